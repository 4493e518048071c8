package instrument

import (
	"cmp"
	"fmt"

	"kankan/internal/runner/cpp/syntax"
)

// block walks a block in the current scope. The variables above a level end with it.
func (w *walker) block(n *syntax.Node, level int) {
	for _, child := range n.Inside() {
		w.statement(child)
	}
	if w.level > level {
		w.insert(n.Last().Start, "kankan_close(%d);", w.level)
	}
}

// arm walks a statement that stands alone, as after an if.
func (w *walker) arm(n *syntax.Node) {
	if n == nil {
		return
	}
	defer w.nest()()
	w.insert(n.Start, "{")
	w.statement(n)
	w.insert(n.End, "}")
}

// step marks the start of a statement. The heads are the parts of it that run before the next point.
func (w *walker) step(kind byte, n *syntax.Node, heads ...*syntax.Node) int {
	id, end := w.point(kind, n), n.End
	if inner := cmp.Or(n.Get("body"), n.Get("consequence")); inner != nil && !n.Is("do_statement") {
		end = inner.Start
	}
	w.consider(n.Start, end)
	w.insert(n.Start, "kankan_step(%d, %d, %d);", id, w.level, bit(w.writes(heads...)))
	return id
}

func (w *walker) statement(n *syntax.Node) {
	switch n.Kind {
	case "compound_statement":
		defer w.nest()()
		w.block(n, w.level)
	case "expression_statement", "throw_statement":
		if !n.Children[0].Is(";") {
			w.step('s', n, n)
			w.expression(n)
		}
	case "declaration":
		w.step('s', n, n)
		w.declaration(n)
	case "return_statement", "break_statement", "goto_statement":
		w.step('j', n, n)
		w.expression(n)
	case "continue_statement":
		if w.step('j', n); w.endOfTurn != "" {
			w.insert(n.Start, "%s", w.endOfTurn)
		}
	case "labeled_statement", "case_statement":
		w.labelled(n)
	case "if_statement", "switch_statement", "try_statement":
		w.branch(n)
	case "for_statement", "for_range_loop", "while_statement", "do_statement":
		w.loop(n)
	case "attributed_statement":
		if n.Last().Is("compound_statement") {
			w.statement(n.Last())
		}
	case "function_definition":
		// No function is defined inside another, so this was misread.
	default:
		w.definition(n)
	}
}

func (w *walker) labelled(n *syntax.Node) {
	isPastLabel := false
	for _, child := range n.Children {
		if isPastLabel {
			w.statement(child)
		}
		isPastLabel = isPastLabel || child.Is(":")
	}
}

func (w *walker) branch(n *syntax.Node) {
	defer w.nest()()
	w.parent = w.step('b', n, n.Get("condition"))
	if n.Find("constexpr") == nil {
		w.condition(n.Get("condition"))
	}
	w.arm(n.Get("consequence"))
	w.arm(n.Get("alternative").Last())
	for _, child := range n.Children {
		if child.Field == "body" {
			w.statement(child)
		} else if child.Is("catch_clause") {
			w.statement(child.Get("body"))
		}
	}
}

// condition walks what stands in the brackets of an if, a switch or a while. Its variables are not watched.
func (w *walker) condition(n *syntax.Node) {
	for _, part := range n.Inside() {
		if part.Is("init_statement") {
			part = part.Children[0]
		}
		if part.Is("declaration") {
			w.declare(part)
		} else {
			w.expression(part)
		}
	}
}

func (w *walker) loop(n *syntax.Node) {
	defer w.nest()()
	body, condition, update := n.Get("body"), n.Get("condition"), n.Get("update")
	if body == nil {
		return
	}
	w.parent = w.step('l', n, n.Get("initializer"), n.Get("right"), condition)
	w.parent = w.point('t', n)

	// A loop's own variables can be named only inside it, so each turn has them watched.
	var watches string
	if first := n.Get("initializer"); first.Is("declaration") {
		for _, sym := range w.declare(first) {
			watches += w.local(sym)
		}
	} else if n.Is("for_statement") {
		w.expression(first)
	}
	w.endOfTurn = fmt.Sprintf("kankan_turned(%d, %d, %d);", w.parent, w.level, bit(w.writes(condition, update)))
	if n.Is("for_range_loop") {
		w.expression(n.Get("right"))
		for _, sym := range w.symbols(n, n.Get("declarator")) {
			watches += w.local(sym)
		}
	}
	if n.Is("while_statement") {
		w.condition(condition)
	} else {
		w.expression(condition)
	}
	w.expression(update)

	w.insert(body.Start, "{ %s kankan_step(%d, %d, 0);", watches, w.parent, w.level)
	w.arm(body)
	if n.Is("for_range_loop") {
		w.insert(body.End, "kankan_close(%d);", w.level)
	}
	w.insert(body.End, "%s }", w.endOfTurn)
}
