package editor

import "kankan/engine"

// stroke is one press of the pointer. It reaches the text when the pointer lifts, as one step of Undo.
type stroke struct {
	text        string // what it began on
	base, sheet engine.Sheet
	last        *engine.Cell // nil while the pointer is off the board
	begun       bool
}

// current is the stroke under way, unless the text has changed beneath it.
func (e *Editor) current() *stroke {
	if e.stroke == nil || e.stroke.text != e.doc.Text() {
		return nil
	}
	return e.stroke
}

// Press begins a stroke, on the board or beside it.
func (e *Editor) Press(at engine.Cell) {
	e.stroke = nil
	if sheet, readable := e.doc.Sheet(); readable {
		e.stroke = &stroke{text: e.doc.Text(), base: sheet, sheet: sheet}
		e.Drag(at)
	}
}

// Drag carries the stroke on to a cell.
func (e *Editor) Drag(to engine.Cell) {
	s, brush := e.current(), e.form.Brushes[e.brush]
	switch {
	case s == nil:
		return
	case !s.sheet.Grid.Has(to):
		s.last = nil
		return
	case brush.Paint != nil && s.begun:
		// Such a brush is a command, given once a press.
		return
	case brush.Unique:
		// The thing is carried over whatever lies on its way, and put down only where there is room.
		if !s.begun || e.hasRoom(s.base.Grid.At(to), brush) {
			s.sheet = e.form.Paint(s.base, brush, to)
		}
	default:
		for _, at := range walk(s.last, to) {
			s.sheet = e.form.Paint(s.sheet, brush, at)
		}
	}
	e.cursor, s.last, s.begun = to, &to, true
}

// Release ends the stroke and writes it down.
func (e *Editor) Release() {
	s := e.current()
	if e.stroke = nil; s != nil {
		e.doc.Paint(s.sheet)
	}
}

// Cancel drops the stroke, as when it turns out to be half of a pinch.
func (e *Editor) Cancel() { e.stroke = nil }

func (e *Editor) hasRoom(value int, carried engine.Brush) bool {
	for _, brush := range e.form.Brushes {
		if brush.Value == value && brush.Vacant {
			return true
		}
	}
	return value == carried.Value
}

// walk lists the cells after one, side by side, up to another. A fast pointer skips cells.
func walk(from *engine.Cell, to engine.Cell) []engine.Cell {
	if from == nil {
		return []engine.Cell{to}
	}
	var cells []engine.Cell
	for at := *from; at != to; cells = append(cells, at) {
		if down, right := to.Row-at.Row, to.Col-at.Col; down*down > right*right {
			at.Row += min(max(down, -1), 1)
		} else {
			at.Col += min(max(right, -1), 1)
		}
	}
	return cells
}
