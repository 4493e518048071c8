package instrument

import (
	"fmt"

	"kankan/internal/runner/cpp/syntax"
)

// use is how an item is used, by its name in the runtime.
type use string

const (
	indexed   use = "indexed"   // it must exist
	addressed use = "addressed" // it may be one past the end, as in &a[n]
	whole     use = "whole"     // it may be one past the end if it is a row, as in fill(a[0], a[n], 0)
)

func (w *walker) subscript(n *syntax.Node, how use) {
	array, indexes := n.Get("argument"), n.Get("indices").Inside()
	if w.spared || len(indexes) != 1 || indexes[0].Is("initializer_list") {
		w.expression(array)
		w.expression(n.Get("indices"))
		return
	}
	site := w.site(OutOfBounds, n.Get("indices").Start, w.text(array))
	size, slack, isBySize := w.bounds(array, how)
	if !isBySize {
		w.insert(array.Start, "kankan_::at(")
	}
	switch {
	case !array.Is("subscript_expression"):
		w.expression(array)
	case how == addressed:
		w.subscript(array, addressed)
	default:
		w.subscript(array, indexed)
	}
	if !isBySize {
		w.insert(array.End, ", kankan_::%s, %d, kankan_::best())", how, site)
	}
	w.wrap(indexes[0], "kankan_index((", fmt.Sprintf("), %s, %s, %d)", size, slack, site), isBySize && size != "")
}

// bounds returns an array's length by sizeof, where no template can tell it: in C, and for an array of varying size.
func (w *walker) bounds(array *syntax.Node, how use) (size, slack string, isBySize bool) {
	root, depth := array, 0
	for root.Is("subscript_expression") {
		root, depth = root.Get("argument"), depth+1
	}
	first := w.firstOf(array)
	length := fmt.Sprintf("(long long)(sizeof %s / sizeof %[1]s[0])", first)
	slack = fmt.Sprint(bit(how == addressed))
	sym := w.scope.find(w.text(root))
	switch {
	case w.C && first == "":
		return "", "", true
	case w.C:
		if how == whole {
			slack = isArrayInC(first + "[0]")
		}
		return isArrayInC(first) + " ? " + length + " : -1", slack, true
	case sym != nil && sym.varying && depth < sym.rank():
		if how == whole {
			slack = fmt.Sprint(bit(depth+1 < sym.rank()))
		}
		return length, slack, true
	case sym != nil && !sym.hasSize && depth < len(sym.layers) && w.mayVary(sym.layers[1:]):
		return "", "", true // a pointer to rows of varying size
	}
	return "", "", false
}

// firstOf returns an expression of the same type that has no effects, or "".
func (w *walker) firstOf(n *syntax.Node) string {
	if n.Is("identifier") {
		return w.text(n)
	}
	if !n.Is("subscript_expression", "field_expression") {
		return ""
	}
	switch inner := w.firstOf(n.Get("argument")); {
	case inner == "":
		return ""
	case n.Is("subscript_expression"):
		return inner + "[0]"
	default:
		return inner + n.Get("operator").Kind + w.text(n.Get("field"))
	}
}

// filled checks that a container has the item that a method needs.
func (w *walker) filled(method *syntax.Node) {
	site := w.site(Empty, method.End, w.text(method)+"()")
	w.wrap(method.Get("argument"), "kankan_::filled(", fmt.Sprintf(", %d, kankan_::best())", site), !w.spared)
}

func (w *walker) divisor(n *syntax.Node) {
	if w.spared || w.isConstant(n) {
		w.expression(n)
		return
	}
	site := w.site(ZeroDivisor, n.Start, w.text(n))
	if !w.C {
		w.insert(n.Start, "kankan_::divisor(")
		w.operand(n)
		w.insert(n.End, ", %d)", site)
		return
	}
	const after = "); if (!kankan_by%d && !(__typeof__(kankan_by%[1]d))0.5) kankan_fault(%[1]d, 0, 0); kankan_by%[1]d; })"
	w.wrap(n, fmt.Sprintf("({ __auto_type kankan_by%d = +(", site), fmt.Sprintf(after, site), true)
}

// checkReturn reports a function that comes to its end and owes a value.
func (w *walker) checkReturn(f function) {
	result := w.text(f.result)
	isBuiltIn := f.result.Is("primitive_type", "sized_type_specifier")
	mayBeVoid := f.result == nil || f.result.Is("placeholder_type_specifier", "decltype") || w.inTemplate && !isBuiltIn ||
		result == "void" && !f.returnsPointer
	if w.spared || mayBeVoid || f.name == "main" || w.C && !w.usesResult(f.name) {
		return
	}
	end := f.body.Last().Start
	switch site := w.site(NoReturn, end, f.name); {
	case w.C:
		w.insert(end, "kankan_fault(%d, 0, 0);", site)
	case isBuiltIn && !f.returnsPointer && !w.StrictReturn:
		w.insert(end, "kankan_fault(%d, 0, 0); return 0;", site)
	default:
		w.insert(end, "kankan_halt(%d);", site)
	}
}

// usesResult reports whether a call of a function is more than a statement. In C, only then is a value owed.
func (w *walker) usesResult(name string) bool {
	return w.root.Any(func(n *syntax.Node) bool {
		for _, child := range n.Children {
			if child.Is("call_expression") && w.text(child.Get("function")) == name && !n.Is("expression_statement") {
				return true
			}
		}
		return false
	})
}
