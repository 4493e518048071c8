package view

import (
	"strconv"

	"kankan/engine"
	"kankan/internal/ui"
)

// Icons are strokes on a 24×24 box.
const (
	iconFirst    = "M6 5v14M18 6l-8 6 8 6z"
	iconBack     = "M15 6l-6 6 6 6"
	iconForward  = "M9 6l6 6-6 6"
	iconLast     = "M18 5v14M6 6l8 6-8 6z"
	iconPlay     = "M8 5l11 7-11 7z"
	iconPause    = "M8 5v14h1V5zM15 5v14h1V5z"
	iconDown     = "M7 10l5 5 5-5"
	iconClose    = "M6 6l12 12M18 6L6 18"
	iconPlus     = "M12 6v12M6 12h12"
	iconMinus    = "M6 12h12"
	iconPan      = "M12 4v16M4 12h16M10 6l2-2 2 2M10 18l2 2 2-2M6 10l-2 2 2 2M18 10l2 2-2 2"
	iconUndo     = "M9 6L4 11l5 5M4 11h10a5 5 0 0 1 5 5v2"
	iconRedo     = "M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2"
	iconHalf     = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6M12 12h8M12 16h6"
	iconSun      = "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1M12 20v1M3 12h1M20 12h1M5.500 5.500l1 1M17.500 17.500l1 1M5.500 18.500l1-1M17.500 6.500l1-1"
	iconMoon     = "M20 14.500A8 8 0 1 1 9.500 4 7 7 0 0 0 20 14.500z"
	iconQuestion = "M9 9a3 3 0 1 1 4.500 2.600c-1 .6-1.500 1.200-1.500 2.400M12 18v.1"
)

func itoa(value int) string { return strconv.Itoa(value) }

// atoi reads a number that the page itself has written.
func atoi(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func icon(path string) *ui.Node {
	return ui.E("svg.icon", ui.E("path").Set("d", path)).Set("viewBox", "0 0 24 24", "aria-hidden", "true")
}

func onClick(n *ui.Node, do func()) *ui.Node {
	return n.Set("type", "button").On("click", func(*ui.Event) { do() })
}

func onValue(n *ui.Node, event string, do func(value string)) *ui.Node {
	return n.On(event, func(e *ui.Event) { do(e.Value) })
}

func onEnter(n *ui.Node, do func()) *ui.Node {
	return n.On("keydown", func(e *ui.Event) {
		if e.Consumed = e.Key == "Enter"; e.Consumed {
			do()
		}
	})
}

// button takes the classes and ID of ui.E.
func button(spec, label string, do func()) *ui.Node { return onClick(ui.T("button"+spec, label), do) }

func iconButton(spec, path, label string, do func()) *ui.Node {
	return onClick(ui.E("button.round"+spec, icon(path)), do).Set("aria-label", label, "title", label)
}

func boolean(value bool) string { return strconv.FormatBool(value) }

func pressed(n *ui.Node, on bool) *ui.Node { return n.Set("aria-pressed", boolean(on)) }

// usable dims a button that would do nothing. It keeps the focus, as a disabled one would not.
func usable(n *ui.Node, can bool) *ui.Node { return n.Flag("aria-disabled", !can) }

// choice is one entry of a switcher or a menu.
type choice struct{ value, label string }

// switcher is a row of buttons of which one is pressed.
func switcher(name, label, current string, pick func(string), choices ...choice) *ui.Node {
	row := ui.E("div.switcher."+name).Set("role", "group", "aria-label", label)
	for _, c := range choices {
		row.Add(pressed(button("#"+name+"-"+c.value, c.label, func() { pick(c.value) }), current == c.value))
	}
	return row
}

func menu(id, current string, pick func(string), choices ...choice) *ui.Node {
	n := ui.E("select#" + id)
	for _, c := range choices {
		n.Add(ui.T("option", c.label).Set("value", c.value))
	}
	return onValue(n.Set(".value", current), "change", pick)
}

// into returns the handler of a control whose value nothing else follows.
func into(field *string) func(string) { return func(value string) { *field = value } }

func labelled(label string, control *ui.Node) *ui.Node {
	return ui.E("label.field", ui.T("span", label), control)
}

func textField(spec, value string, typed func(string)) *ui.Node {
	return onValue(ui.E(spec).Set(".value", value, "autocomplete", "off", "spellcheck", "false"), "input", typed)
}

func swatch(role engine.Role) *ui.Node { return ui.E("i.swatch.role-" + string(role)).If(role != "") }

func axis(low, title, high string) *ui.Node {
	return ui.E("div.axis", ui.T("span", low), ui.T("span", title), ui.T("span", high))
}
