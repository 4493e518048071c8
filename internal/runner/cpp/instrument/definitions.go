package instrument

import (
	"fmt"
	"strings"

	"kankan/internal/runner/cpp/syntax"
)

// definitions walks what stands outside functions and classes.
func (w *walker) definitions(n *syntax.Node) {
	switch n.Kind {
	case "translation_unit", "declaration_list", "namespace_definition", "linkage_specification", "ERROR":
		for _, child := range n.Children {
			w.definitions(child)
		}
	case "declaration":
		w.consider(n.Start, n.End)
		w.declaration(n)
	default:
		w.definition(n)
	}
}

// definition walks a function or a type, wherever it stands.
func (w *walker) definition(n *syntax.Node) {
	if n == nil {
		return
	}
	switch n.Kind {
	case "function_definition":
		w.functionDefinition(n)
	case "friend_declaration":
		defer w.nest()()
		w.inClass = false
		w.definition(n.Find("function_definition"))
	case "template_declaration":
		outer := w.inTemplate
		w.inTemplate = true
		w.definition(n.Find("function_definition", "struct_specifier", "class_specifier", "friend_declaration", "template_declaration"))
		w.inTemplate = outer
	case "struct_specifier", "class_specifier":
		w.class(n)
	case "enum_specifier":
		for _, enumerator := range n.Get("body").Parts() {
			if enumerator.Is("enumerator") {
				w.scope.add(&symbol{name: w.text(enumerator.Get("name")), constant: true})
			}
		}
	case "alias_declaration":
		w.scope.add(&symbol{name: w.text(n.Get("name")), isType: true})
	case "type_definition":
		w.definition(n.Get("type"))
		for _, declarator := range n.All("declarator") {
			for _, sym := range w.symbols(n, declarator) {
				sym.isType = true
				w.scope.add(sym)
			}
		}
	}
}

// class walks a class's methods, and gives it one that lists its fields.
func (w *walker) class(n *syntax.Node) {
	body, name := n.Get("body"), w.text(n.Get("name"))
	if body == nil {
		return
	}
	w.scope.add(&symbol{name: "struct " + name, base: n, isType: true})
	w.private[name] = n.Is("class_specifier") || body.Find("access_specifier") != nil
	if w.C {
		for _, member := range body.Inside() {
			w.definition(member.Get("type"))
		}
		return
	}
	defer w.nest()()
	w.place = place{inClass: true, inTemplate: w.inTemplate}
	var fields strings.Builder
	for _, base := range n.Find("base_class_clause").Parts() {
		if base.Is("type_identifier", "template_type", "qualified_identifier") {
			fmt.Fprintf(&fields, "kankan_::base<%s >(*this, kankan_::best()); ", w.text(base))
		}
	}
	for _, field := range w.fields(body) {
		w.scope.add(&symbol{name: field.name, constant: field.constant})
		fmt.Fprintf(&fields, "kankan_::field(%q, this->%[1]s); ", field.name)
	}
	for _, member := range body.Inside() {
		isAnonymous := member.Get("declarator") == nil && member.Get("type").Get("name") == nil
		if !member.Is("field_declaration") {
			w.definition(member)
		} else if !isAnonymous {
			w.definition(member.Get("type"))
		}
	}
	if w.consider(body.Last().Start, body.End); body.Broken || w.spared {
		fields.Reset()
	}
	w.insert(body.Last().Start, "public: void kankan_fields() const { %s}", fields.String())
}

// fields returns the data that each object of a class holds.
func (w *walker) fields(body *syntax.Node) []*symbol {
	var fields []*symbol
	for _, member := range body.Inside() {
		hasNoAddress := w.C && member.Find("bitfield_clause") != nil
		if !member.Is("field_declaration") || w.says(member, "static") || hasNoAddress {
			continue
		}
		for _, declarator := range member.All("declarator") {
			for _, field := range w.symbols(member, declarator) {
				if isOpenEnded := field.rank() > 0 && field.layers[0].Get("size") == nil; !isOpenEnded {
					fields = append(fields, field)
				}
			}
		}
	}
	return fields
}

func (w *walker) functionDefinition(n *syntax.Node) {
	w.definition(n.Get("type"))
	name, layers := unwrap(n.Get("declarator"))
	body := n.Get("body")
	mustStayConstant := w.says(n, "constexpr") || w.says(n, "consteval")
	if !body.Is("compound_statement") || len(body.Inside()) == 0 || len(layers) == 0 || mustStayConstant || (n.Broken && w.OnlyPoints) {
		return
	}
	parameters := layers[0].Get("parameters")
	if w.copiesOrDestroys(n, name, parameters) {
		w.insert(body.Start+1, "kankan_::muted kankan_muted;")
	}
	f := function{node: n, body: body, parameters: parameters, role: "kankan_function", name: w.text(name)}
	f.result, f.returnsPointer = n.Get("type"), len(layers) > 1
	if trailing := layers[0].Find("trailing_return_type"); trailing != nil {
		f.result, f.returnsPointer = resultOf(trailing)
	}
	f.hasThis = w.inClass && w.function == 0 && !w.says(n, "static") || name.Is("qualified_identifier") && w.isMethod(name)
	w.body(f)
}

// copiesOrDestroys reports whether containers call a method while they are rearranging themselves.
func (w *walker) copiesOrDestroys(n, name, parameters *syntax.Node) bool {
	if w.C {
		return false
	}
	for name.Is("qualified_identifier") {
		name = name.Get("name")
	}
	text := strings.ReplaceAll(w.text(name), " ", "")
	only := parameters.Inside()
	copies := n.Get("type") == nil && len(only) == 1 && strings.HasPrefix(w.text(only[0].Get("type")), text)
	return copies || name.Is("destructor_name") || text == "operator="
}

// isMethod reports whether Class::name is declared in its class, and not as static.
func (w *walker) isMethod(name *syntax.Node) bool {
	class := w.scope.find("struct " + w.text(name.Get("scope")))
	if class == nil {
		return false
	}
	for _, member := range class.base.Get("body").Inside() {
		if declared, _ := unwrap(member.Get("declarator")); w.text(declared) == w.text(name.Get("name")) && w.says(member, "static") {
			return false
		}
	}
	return true
}

func resultOf(trailing *syntax.Node) (result *syntax.Node, isPointer bool) {
	descriptor := trailing.Last()
	return descriptor.Get("type"), descriptor.Get("declarator") != nil
}

func (w *walker) lambda(n *syntax.Node) {
	body, declarator := n.Get("body"), n.Get("declarator")
	if len(body.Inside()) == 0 {
		return
	}
	defer func(spared bool) { w.spared = spared }(w.spared)
	f := function{node: n, body: body, parameters: declarator.Get("parameters"), role: "kankan_lambda", name: "lambda"}
	if trailing := declarator.Find("trailing_return_type"); trailing != nil {
		f.result, f.returnsPointer = resultOf(trailing)
	}
	w.body(f)
}

// function is what functions, methods and lambdas have in common.
type function struct {
	node, body, parameters *syntax.Node
	result                 *syntax.Node
	returnsPointer         bool // or a reference
	role, name             string
	hasThis                bool
}

func (w *walker) body(f function) {
	defer w.nest()()
	w.place = place{inClass: w.inClass || f.hasThis, inTemplate: w.inTemplate}
	w.function = w.point('f', f.node)
	w.parent = w.function
	start := f.body.Start + 1
	w.consider(f.node.Start, start)
	if w.C {
		w.insert(start, "int kankan_call __attribute__((cleanup(kankan_leave))) = kankan_enter(%d, %s);", w.function, f.role)
	} else {
		w.insert(start, "kankan_::call kankan_call(%d, %s);", w.function, f.role)
	}
	if f.hasThis {
		w.insert(start, "%s", w.local(&symbol{name: "this"}))
	}
	for _, parameter := range f.parameters.Inside() {
		if parameter.Is("parameter_declaration", "optional_parameter_declaration") {
			for _, sym := range w.symbols(parameter, parameter.Get("declarator")) {
				w.insert(start, "%s", w.local(sym))
			}
		}
	}
	w.block(f.body, 0)
	w.consider(f.body.Last().Start, f.body.End)
	w.checkReturn(f)
}
