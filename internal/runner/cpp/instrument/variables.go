package instrument

import (
	"fmt"
	"strings"

	"kankan/internal/runner/cpp/syntax"
)

// declaration walks a declaration that is a statement or a global, and has its variables watched from its end on.
func (w *walker) declaration(n *syntax.Node) {
	isGlobal := w.function == 0
	isStatic := isGlobal || w.says(n, "static") || w.says(n, "thread_local")
	for _, sym := range w.declare(n) {
		class, _, isMember := strings.Cut(sym.name, "::")
		isOutOfReach := isMember && w.private[class]
		switch {
		case n.Broken || w.says(n, "extern") || isOutOfReach:
		case !isStatic:
			w.insert(n.End, "%s", w.local(sym))
		case !isGlobal:
			w.insert(n.End, "%s", w.watch(sym, 0, 0))
		case w.C:
			w.insert(n.End, "__attribute__((constructor)) static void kankan_global%d(void) { %s }", len(w.edits), w.watch(sym, 0, 0))
		case !w.spared:
			w.insert(n.End, "static int kankan_global%d = %s", len(w.edits), w.watch(sym, 0, 0))
		}
	}
}

// declare walks the type and the values of a declaration, and returns its variables.
func (w *walker) declare(n *syntax.Node) []*symbol {
	w.definition(n.Get("type"))
	isAutomatic := w.function != 0 && !w.says(n, "static")
	mayBeConstant := w.says(n, "constexpr") || w.C && !isAutomatic
	var declared []*symbol
	for _, declarator := range n.All("declarator") {
		for _, sym := range w.symbols(n, declarator) {
			sym.hasSize = sym.rank() > 0
			sym.varying = isAutomatic && hasNamedSize(sym.layers[:sym.rank()])
			w.scope.add(sym)
			declared = append(declared, sym)
		}
		if !mayBeConstant && !n.Broken {
			w.expression(declarator.Get("value"))
		}
	}
	return declared
}

// local brings a variable into scope, and returns the statement that has it watched.
func (w *walker) local(sym *symbol) string {
	w.scope.add(sym)
	w.level++
	return w.watch(sym, w.function, w.level)
}

// watch returns the statement that has a variable watched.
func (w *walker) watch(sym *symbol, function, level int) string {
	pointsToVarying := !sym.hasSize && len(sym.layers) > 1 && w.mayVary(sym.layers[1:])
	if w.spared || pointsToVarying {
		return ""
	}
	w.program.Variables = append(w.program.Variables, Variable{function, strings.ReplaceAll(sym.name, " ", "")})
	id, name := len(w.program.Variables), sym.name
	switch {
	case w.C:
		return w.watchC(sym, id, level)
	case sym.varying:
		item, sizes := dimensions(name, sym.rank())
		return fmt.Sprintf("kankan_grid(%d, %d, %s, kankan_::type_of(%s), %d%s);", id, level, name, item, sym.rank(), sizes)
	case name == "this":
		name = "*this"
	}
	return fmt.Sprintf("kankan_::variable(%d, %d, %s);", id, level, name)
}

// mayVary reports whether a dimension depends on something other than constants.
func (w *walker) mayVary(layers []*syntax.Node) bool {
	for _, layer := range layers {
		if size := layer.Get("size"); size != nil && !w.isConstant(size) {
			return true
		}
	}
	return false
}

func (w *walker) isConstant(n *syntax.Node) bool {
	return !n.Any(func(part *syntax.Node) bool {
		if !part.Is("identifier") {
			return part.Is("field_expression", "call_expression")
		}
		sym := w.scope.find(w.text(part))
		// In C a const variable is no constant, but an enumerator is.
		return sym == nil || !sym.constant || w.C && sym.base != nil
	})
}

// dimensions returns an array's first item, and the sizes of the array and its rows as further arguments.
func dimensions(array string, rank int) (item, sizes string) {
	for range rank {
		sizes += ", sizeof " + array
		array += "[0]"
	}
	return array, sizes
}
