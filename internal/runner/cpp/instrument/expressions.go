package instrument

import (
	"slices"
	"strings"

	"kankan/internal/runner/cpp/syntax"
)

// expression looks through an expression for lambdas, for the heap, and for what may go wrong.
func (w *walker) expression(n *syntax.Node) {
	if n == nil || n.Broken {
		return
	}
	switch n.Kind {
	case "sizeof_expression", "alignof_expression", "decltype", "template_argument_list", "type_descriptor", "compound_statement":
		// These are not run, or are the inside of a macro such as assert.
	case "lambda_expression":
		w.lambda(n)
	case "subscript_expression":
		w.subscript(n, whole)
	case "pointer_expression":
		w.pointer(n, addressed)
	case "call_expression":
		w.call(n)
	case "binary_expression", "assignment_expression":
		w.binary(n)
	case "new_expression":
		w.allocation(n)
	case "delete_expression":
		w.wrap(n.Last(), "kankan_::gone(", ")", !w.spared)
	default:
		for _, child := range n.Children {
			w.expression(child)
		}
	}
}

func (w *walker) binary(n *syntax.Node) {
	left, operator, right := n.Get("left"), n.Get("operator"), n.Get("right")
	switch {
	case operator.Is("/", "%", "/=", "%="):
		w.operand(left)
		w.divisor(right)
	case operator.Is("+", "-", "*"):
		w.operand(left)
		w.operand(right)
	default:
		w.expression(left)
		w.expression(right)
	}
}

// operand walks one side of some arithmetic.
func (w *walker) operand(n *syntax.Node) {
	method := w.text(n.Get("function").Get("field"))
	isSize := n.Is("call_expression") && (method == "size" || method == "length")
	w.wrap(n, "kankan_::wide(", ")", isSize && w.Narrow && !w.C && !w.spared)
}

// wrap walks an expression, and puts text around it if that is wanted.
func (w *walker) wrap(n *syntax.Node, before, after string, wanted bool) {
	if !wanted {
		w.expression(n)
		return
	}
	w.insert(n.Start, "%s", before)
	w.expression(n)
	w.insert(n.End, "%s", after)
}

func (w *walker) pointer(n *syntax.Node, how use) {
	if argument := n.Get("argument"); n.Get("operator").Is("&") && argument.Is("subscript_expression") {
		w.subscript(argument, how)
	} else {
		w.expression(argument)
	}
}

var (
	heapFunctions = []string{"malloc", "calloc", "realloc", "free"}
	needsAnItem   = []string{"front", "back", "top", "pop", "pop_front", "pop_back"}
)

func (w *walker) call(n *syntax.Node) {
	callee := n.Get("function")
	name := w.text(callee)
	switch {
	case callee.Get("operator").Is(".") && slices.Contains(needsAnItem, w.text(callee.Get("field"))) && !w.C:
		w.filled(callee)
	case slices.Contains(heapFunctions, name) && !w.spared && w.scope.find(name) == nil && !w.defines(name):
		w.insert(callee.Start, "kankan_")
	default:
		w.expression(callee)
	}
	for _, argument := range n.Get("arguments").Parts() {
		if argument.Is("pointer_expression") && strings.Contains(name, "scan") {
			w.pointer(argument, indexed) // scanf writes to the address
		} else {
			w.expression(argument)
		}
	}
}

// defines reports whether the program has a function of its own by a name.
func (w *walker) defines(name string) bool {
	return w.root.Any(func(n *syntax.Node) bool { return n.Is("function_declarator") && w.text(n.Get("declarator")) == name })
}

// allocation tells the runtime of a new block, so that pointers to it can be followed.
func (w *walker) allocation(n *syntax.Node) {
	if w.spared || n.Get("placement") != nil {
		return
	}
	length := n.Get("declarator").Get("length")
	if length == nil {
		w.insert(n.Start, "kankan_::one(")
	} else {
		w.insert(n.Start, "kankan_::many(")
		w.wrap(length, "kankan_::count(", ")", true)
	}
	w.expression(n.Get("arguments"))
	w.insert(n.End, ")")
}
