package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// pointer hears the gestures of web/src/board/gestures.js: a word, then a direction, or a cell and its nearest side.
func (s *stage) pointer(e *ui.Event) {
	fields := append(strings.Fields(e.Value), "", "", "")
	gesture, at := fields[0], engine.Cell{Row: atoi(fields[1]), Col: atoi(fields[2])}
	editor, explorer := s.session.Desk.Editor, s.session.Explorer
	paints, picks := editor.On(), s.session.Exploring() && explorer.Picks()
	switch gesture {
	case "leave":
		s.shell.Pointed = nil
	case "swipe":
		s.move(explorer, engine.Direction(at.Row))
	case "up":
		editor.Release()
	case "cancel":
		editor.Cancel()
	default:
		s.shell.Pointed = &at
	}
	switch {
	case gesture == "down" && paints:
		editor.Press(at, engine.Direction(atoi(fields[3])))
	case gesture == "drag" && paints:
		editor.Drag(at)
	case gesture == "down" && picks:
		explorer.Press(at)
	case gesture == "drag" && picks:
		explorer.Drag(at)
	}
}

// tools names the cell that is pointed at and marks it in the picture, and zooms a large board.
func (s *stage) tools(p *picture) *ui.Node {
	const largestPlain = 12
	pointed := ui.T("output#pointed", s.text(s.pointedAt(p))).Set("aria-live", politeness(s.session.Desk.Editor.On()))
	large := max(p.drawn.Rows, p.drawn.Cols) > largestPlain
	pan := iconButton("#pan", iconPan, s.say(words.Pan), func() { s.shell.Panning = !s.shell.Panning })
	zoom := ui.E("span", pressed(pan, s.shell.Panning).If(p.mode != ""),
		iconButton("#zoom-out", iconMinus, s.say(words.ZoomOut), func() { s.screen.Zoom(false) }),
		iconButton("#zoom-in", iconPlus, s.say(words.ZoomIn), func() { s.screen.Zoom(true) }))
	if large && s.shell.Panning {
		p.mode = ""
	}
	return ui.E("div.board-tools", pointed, zoom.If(large))
}

// pointedAt marks the cell under the pointer, and says where it is and what it holds.
func (s *stage) pointedAt(p *picture) engine.Text {
	if s.shell.Pointed == nil {
		return engine.Text{}
	}
	at, onBoard := p.drawn.Locate(*s.shell.Pointed)
	if !onBoard {
		return engine.Text{}
	}
	p.mark(engine.Ink, engine.Soft, at.Layer, at.Cell)
	form := &s.session.Desk.Input.Problem.Form
	var layer, holds engine.Text
	if at.Layer > 0 {
		layer = form.Layers[at.Layer-1].Name
	}
	if at.Layer <= len(p.sheet.Layers) && p.sheet.Layer(at.Layer).Has(at.Cell) {
		holds = form.Describe(p.sheet.Layer(at.Layer).At(at.Cell))
	}
	if at.Layer == 0 && s.session.ShowsRun() && !form.InPlay.IsZero() && !holds.IsZero() {
		holds = form.InPlay.With(p.sheet.Grid.At(at.Cell))
	}
	for i, rows := range p.sheet.Listings {
		listing := &form.Listings[i]
		for row := 0; row < len(rows) && at.Layer == 0 && !listing.Walls && listing.Places() > 0; row++ {
			if listing.Cell(rows[row], 0) == at.Cell {
				holds = listing.Name
			}
		}
	}
	return engine.Join(" ", layer, words.Pair.With(at.Cell, holds))
}
