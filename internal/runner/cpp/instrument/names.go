package instrument

import "kankan/internal/runner/cpp/syntax"

// scope holds the names that a block declares.
type scope struct {
	outer *scope
	names map[string]*symbol
}

// symbol is a declared name: a variable, an enumerator, a typedef or, with its keyword, a struct.
type symbol struct {
	name     string
	base     *syntax.Node   // the type before the declarator
	layers   []*syntax.Node // the arrays, pointers, references and functions around it, from the name outwards
	isType   bool
	constant bool
	hasSize  bool // it is an array that was not passed as a pointer
	varying  bool // it is an array whose size may be known only as the program runs
}

func (s *scope) add(sym *symbol) {
	if s.names == nil {
		s.names = map[string]*symbol{}
	}
	s.names[sym.name] = sym
}

func (s *scope) find(name string) *symbol {
	for ; s != nil; s = s.outer {
		if sym := s.names[name]; sym != nil {
			return sym
		}
	}
	return nil
}

// rank counts the dimensions that the declarator itself gives an array.
func (s *symbol) rank() int {
	for i, layer := range s.layers {
		if !layer.Is("array_declarator") {
			return i
		}
	}
	return len(s.layers)
}

// isNumber reports whether the variable is surely a number, and no reference to one.
func (s *symbol) isNumber() bool {
	return s != nil && len(s.layers) == 0 && s.base.Is("primitive_type", "sized_type_specifier")
}

// unwrap returns what a declarator names, and its layers.
func unwrap(declarator *syntax.Node) (name *syntax.Node, layers []*syntax.Node) {
	for n := declarator; ; {
		switch {
		case n.Is("init_declarator"):
			n = n.Get("declarator")
		case n.Is("parenthesized_declarator"):
			n = n.Children[len(n.Children)-2]
		case n.Is("attributed_declarator"):
			n = n.Children[0]
		case n.Is("reference_declarator"):
			layers, n = append([]*syntax.Node{n}, layers...), n.Last()
		case n.Is("array_declarator", "pointer_declarator", "function_declarator"):
			layers, n = append([]*syntax.Node{n}, layers...), n.Get("declarator")
		default:
			return n, layers
		}
	}
}

// symbols returns what one declarator of a declaration names.
func (w *walker) symbols(declaration, declarator *syntax.Node) []*symbol {
	name, layers := unwrap(declarator)
	if name.Is("structured_binding_declarator") {
		var bound []*symbol
		for _, part := range name.Inside() {
			if part.Is("identifier") {
				bound = append(bound, &symbol{name: w.text(part)})
			}
		}
		return bound
	}
	if len(layers) > 0 && layers[0].Is("function_declarator") {
		if !w.constructs(declaration, layers[0]) {
			return nil
		}
		layers = layers[1:]
	}
	if !name.Is("identifier", "field_identifier", "type_identifier", "primitive_type", "qualified_identifier") {
		return nil
	}
	return []*symbol{{
		name: w.text(name), base: declaration.Get("type"), layers: layers,
		constant: w.says(declaration, "const") || w.says(declaration, "constexpr"),
	}}
}

// constructs reports whether what was parsed as a function, such as `vector<int> a(n)`, is a variable.
func (w *walker) constructs(declaration, function *syntax.Node) bool {
	arguments := function.Get("parameters").Inside()
	if w.C || len(arguments) == 0 || !declaration.Is("declaration") || w.text(declaration.Get("type")) == "void" {
		return false
	}
	first := arguments[0].Get("type")
	if !first.Is("type_identifier") {
		return false
	}
	sym := w.scope.find(w.text(first))
	if sym == nil {
		return w.inClass && w.function != 0 // a member, which may be declared further down
	}
	return !sym.isType
}

// says reports whether a declaration has a keyword such as static.
func (w *walker) says(declaration *syntax.Node, keyword string) bool {
	for _, part := range declaration.Parts() {
		if part.Is("storage_class_specifier", "type_qualifier") && w.text(part) == keyword {
			return true
		}
	}
	return false
}

// hasNamedSize reports whether a dimension depends on a name.
func hasNamedSize(layers []*syntax.Node) bool {
	for _, layer := range layers {
		if layer.Get("size").Any(func(n *syntax.Node) bool { return n.Is("identifier", "field_expression") }) {
			return true
		}
	}
	return false
}
