package editor

import "kankan/engine"

// stroke is one press of the pointer. It reaches the text when the pointer lifts, as one step of Undo.
type stroke struct {
	text        string // what it began on
	scene       *engine.Scene
	base, sheet engine.Sheet
	last        *engine.Cell // nil while the pointer is off the boards
	begun       bool

	side  engine.Direction // of the first cell, where the press was nearest
	carry carry
	walls walls
}

// current is the stroke under way, unless the text has changed beneath it.
func (e *Editor) current() *stroke {
	if e.stroke == nil || e.stroke.text != e.doc.Text() {
		return nil
	}
	return e.stroke
}

// Press begins a stroke at a cell of the sketch, on a board or beside it, nearest to one of its sides.
func (e *Editor) Press(at engine.Cell, side engine.Direction) {
	e.stroke, e.followed = nil, false
	if sheet, readable := e.doc.Sheet(); readable {
		e.stroke = &stroke{text: e.doc.Text(), scene: e.sketch(), base: sheet, sheet: sheet.Clone(), side: side}
		e.Drag(at)
	}
}

// Drag carries the stroke on to a cell of the sketch.
func (e *Editor) Drag(to engine.Cell) {
	s := e.current()
	if s == nil {
		return
	}
	place, onBoard := s.scene.Locate(to)
	switch listing := e.tools[e.tool].Listing; {
	case !onBoard || listing != nil && place.Layer != 0:
		s.last = nil
		return
	case listing == nil:
		e.paint(s, to, place)
	case listing.Walls:
		e.drawWalls(s, place.Cell)
	default:
		e.carryRow(s, place.Cell)
	}
	e.cursor, s.last, s.begun = place, &to, true
}

func (e *Editor) paint(s *stroke, to engine.Cell, place engine.Place) {
	switch brush := e.brushOn(place.Layer); {
	case brush.Paint != nil && s.begun:
		// Such a brush is a command, given once a press.
	case brush.Unique:
		// The thing is carried over whatever lies on its way, and put down only where there is room.
		if brush.Suits(place.Layer) && (!s.begun || e.hasRoom(s.base.Layer(place.Layer).At(place.Cell), brush)) {
			s.sheet = e.form.PaintAt(s.base, brush, place)
		}
	default:
		for _, at := range walk(s.last, to) {
			if place, onBoard := s.scene.Locate(at); onBoard {
				s.sheet = e.form.PaintAt(s.sheet, e.brushOn(place.Layer), place)
				e.eraseRows(s, place)
			}
		}
	}
}

// Release ends the stroke and writes it down.
func (e *Editor) Release() {
	s := e.current()
	if e.stroke = nil; s == nil {
		return
	}
	if s.carry.turns {
		turn(e.tools[e.tool].Listing, s.sheet.Listings[e.tools[e.tool].listing][e.selected])
	}
	// What the eraser takes stays in the history, as it stood before the first of its strokes.
	write, erases := e.doc.Paint, e.tool == eraser
	if erases && !e.erasing {
		write = e.doc.Replace
	}
	e.erasing = erases
	write(e.form.Tidied(s.sheet))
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
