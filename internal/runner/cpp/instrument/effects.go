package instrument

import (
	"slices"

	"kankan/internal/runner/cpp/syntax"
)

// Calls that change nothing. Where the program defines one of them itself, its own points tell what it changes.
var (
	readingFunctions = []string{"abs", "min", "max"}
	readingMethods   = []string{"size", "length", "empty", "front", "back", "top", "count", "find", "begin", "end"}
)

// writes reports whether the parts may change anything but variables that are plain numbers.
// Where they do not, the runtime need not read every array again.
func (w *walker) writes(parts ...*syntax.Node) bool {
	return slices.ContainsFunc(parts, func(part *syntax.Node) bool { return part.Any(w.mayWrite) })
}

func (w *walker) mayWrite(n *syntax.Node) bool {
	switch n.Kind {
	case "assignment_expression":
		return !w.scope.find(w.text(n.Get("left"))).isNumber()
	case "update_expression":
		return !w.scope.find(w.text(n.Get("argument"))).isNumber()
	case "call_expression":
		callee := n.Get("function")
		return !slices.Contains(readingFunctions, w.text(callee)) && !slices.Contains(readingMethods, w.text(callee.Get("field")))
	case "binary_expression":
		return n.Get("operator").Is(">>")
	}
	return n.Is("new_expression", "delete_expression", "ERROR")
}
