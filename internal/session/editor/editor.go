// Package editor paints on a document's boards and places what its listings hold.
// Every edit is written to the text and read back, which is what keeps the two in step.
package editor

import (
	"slices"

	"kankan/engine"
	"kankan/internal/session/drafts"
)

// Editor is the tool in hand, the cursor and the stroke under way.
type Editor struct {
	doc      *drafts.Document
	form     *engine.Form
	tools    []Tool
	tool     int
	amount   int
	on       bool
	cursor   engine.Place
	side     engine.Direction // of the cursor's cell, for a wall
	followed bool
	selected int // a row of the tool's listing
	erasing  bool
	stroke   *stroke
}

// New returns the editor of a document, switched off.
func New(doc *drafts.Document) *Editor {
	e := &Editor{doc: doc, form: &doc.Problem.Form, side: engine.Up}
	e.tools = toolsOf(e.form)
	e.Pick(1)
	return e
}

// On reports whether the board is being edited.
func (e *Editor) On() bool { return e.on }

// Switch begins or ends editing. Either ends a burst of edits.
func (e *Editor) Switch(on bool) {
	e.on, e.stroke, e.followed = on, nil, false
	e.doc.History().Seal()
}

// Sheet is the board to draw: the text's, with the stroke under way.
func (e *Editor) Sheet() engine.Sheet {
	if s := e.current(); s != nil {
		return s.sheet
	}
	sheet, _ := e.doc.Sheet()
	return sheet
}

func (e *Editor) sketch() *engine.Scene {
	scene := e.doc.Problem.Sketch(e.Sheet())
	return &scene
}

// Ready reports whether the text can be read. Painting on any other would replace it with an older board.
func (e *Editor) Ready() bool {
	_, readable := e.doc.Sheet()
	return readable
}

// Cursor is where the keys paint.
func (e *Editor) Cursor() engine.Place {
	sheet, at := e.Sheet(), e.cursor
	grid := sheet.Layer(at.Layer)
	at.Row, at.Col = min(at.Row, grid.Rows-1), min(at.Col, grid.Cols-1)
	return at
}

// CursorCell is where the sketch shows the cursor.
func (e *Editor) CursorCell() engine.Cell {
	at, _ := e.sketch().Show(e.Cursor())
	return at
}

// Side is the side of the cursor's cell on which the keys put a wall.
func (e *Editor) Side() engine.Direction { return e.side }

// Followed reports whether the keys have moved the cursor, which a zoomed board then keeps in sight.
func (e *Editor) Followed() bool { return e.followed }

// Move takes the cursor on to the next cell, across any gap between boards, and reports whether there is one.
func (e *Editor) Move(to engine.Direction) bool {
	scene := e.sketch()
	at, _ := scene.Show(e.Cursor())
	for plane := (engine.Grid{Rows: scene.Rows, Cols: scene.Cols}); plane.Has(at); {
		at = at.Next(to)
		if place, ok := scene.Locate(at); ok {
			e.cursor, e.followed = place, true
			return true
		}
	}
	return false
}

// Dab is a press of the tool under the cursor.
func (e *Editor) Dab() {
	followed := e.followed
	e.Press(e.CursorCell(), e.side)
	e.Release()
	e.followed = followed
}

// Erase empties the cell under the cursor.
func (e *Editor) Erase() {
	tool := e.tool
	e.tool = eraser
	e.Dab()
	e.tool = tool
}

// Clear empties the boards, and keeps their sizes and a border.
func (e *Editor) Clear() {
	sheet := e.Sheet().Clone()
	for i, layer := range sheet.Layers {
		sheet.Layers[i].Cells = slices.Repeat([]int{e.form.Blank(i + 1)}, len(layer.Cells))
	}
	none := func(count int) []int { return slices.Repeat([]int{-1}, count) }
	e.doc.Replace(e.form.Pick(sheet, none(sheet.Grid.Rows), none(sheet.Grid.Cols)))
}

// Resize adds or cuts rows and columns.
func (e *Editor) Resize(rows, cols int) {
	sheet := e.Sheet()
	switch cuts := rows < sheet.Grid.Rows || cols < sheet.Grid.Cols; {
	case !e.Ready():
	case cuts:
		e.doc.Replace(e.form.Resize(sheet, rows, cols))
	default:
		e.doc.Paint(e.form.Resize(sheet, rows, cols))
	}
}

// SetParam changes one of the sheet's params.
func (e *Editor) SetParam(i, value int) {
	if e.form.Layers != nil {
		// It may cut the layers down.
		e.doc.History().Seal()
	}
	e.change(func(s *engine.Sheet) { s.Params[i] = value })
}

func (e *Editor) change(do func(*engine.Sheet)) {
	if e.Ready() {
		sheet := e.Sheet().Clone()
		do(&sheet)
		e.doc.Paint(e.form.Tidied(sheet))
	}
}
