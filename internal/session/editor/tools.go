package editor

import "kankan/engine"

// Tool is what a press on the board does. Just one of its fields is set.
type Tool struct {
	Brush   *engine.Brush
	Amounts *engine.Field   // it writes the amount that the user has set
	Listing *engine.Listing // it places, drags and turns rows, or walls
	listing int
}

// eraser is the index of the empty cell's brush.
const eraser = 0

func toolsOf(form *engine.Form) []Tool {
	var tools []Tool
	for i := range form.Brushes {
		tools = append(tools, Tool{Brush: &form.Brushes[i]})
	}
	for layer := range 1 + len(form.Layers) {
		if amounts := form.Amounts(layer); amounts.Name != "" {
			tools = append(tools, Tool{Amounts: amounts})
			break
		}
	}
	for i := range form.Listings {
		if form.Listings[i].Places() > 0 {
			tools = append(tools, Tool{Listing: &form.Listings[i], listing: i})
		}
	}
	return tools
}

// Tools lists the form's brushes, and then the rest. Callers must not change it.
func (e *Editor) Tools() []Tool { return e.tools }

// Tool is the index of the tool in hand.
func (e *Editor) Tool() int { return e.tool }

// Pick takes a tool, or the last one if there are fewer.
func (e *Editor) Pick(tool int) {
	e.tool, e.selected = min(tool, len(e.tools)-1), noRow
	if amounts := e.tools[e.tool].Amounts; amounts != nil && e.amount == 0 {
		e.amount = min(amounts.Min+1, amounts.Max)
	}
}

// Amount is what the tool for amounts writes.
func (e *Editor) Amount() int { return e.amount }

// SetAmount takes a value within that tool's hard limits.
func (e *Editor) SetAmount(value int) { e.amount = value }

// brushOn returns the tool in hand as a brush for one of the sheet's grids.
func (e *Editor) brushOn(layer int) engine.Brush {
	switch tool, amounts := e.tools[e.tool], e.form.Amounts(layer); {
	case e.tool == eraser && layer > 0:
		return engine.Brush{Value: e.form.Blank(layer), Layers: []int{layer}}
	case tool.Brush != nil:
		return *tool.Brush
	case amounts.Name != "" && amounts.Takes(e.amount):
		return engine.Brush{Value: e.amount, Layers: []int{layer}}
	}
	return engine.Brush{Layers: []int{}}
}
