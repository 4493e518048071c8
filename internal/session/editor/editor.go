// Package editor paints on a document's board. Every edit is written to the
// text and read back, which is what keeps the two in step.
package editor

import (
	"slices"

	"kankan/engine"
	"kankan/internal/session/drafts"
)

// Editor is the brush, the cursor and the stroke under way.
type Editor struct {
	doc      *drafts.Document
	form     *engine.Form
	on       bool
	brush    int
	cursor   engine.Cell
	followed *engine.Cell
	stroke   *stroke
}

// New returns the editor of a document, switched off.
func New(doc *drafts.Document) *Editor { return &Editor{doc: doc, form: &doc.Problem.Form, brush: 1} }

// On reports whether the board is being edited.
func (e *Editor) On() bool { return e.on }

// Switch begins or ends editing.
func (e *Editor) Switch(on bool) { e.on, e.stroke, e.followed = on, nil, nil }

// Brush is an index into the form's brushes.
func (e *Editor) Brush() int { return e.brush }

// Pick takes a brush, or the last one if there are fewer.
func (e *Editor) Pick(brush int) { e.brush = min(brush, len(e.form.Brushes)-1) }

// Sheet is the board to draw: the text's, with the stroke under way.
func (e *Editor) Sheet() engine.Sheet {
	if s := e.current(); s != nil {
		return s.sheet
	}
	sheet, _ := e.doc.Sheet()
	return sheet
}

// Ready reports whether the text can be read. Painting on any other would replace it with an older board.
func (e *Editor) Ready() bool {
	_, readable := e.doc.Sheet()
	return readable
}

// Cursor is where the keys paint.
func (e *Editor) Cursor() engine.Cell {
	grid := e.Sheet().Grid
	return engine.Cell{Row: min(e.cursor.Row, grid.Rows-1), Col: min(e.cursor.Col, grid.Cols-1)}
}

// Followed is where the keys last took the cursor, which a zoomed board keeps in sight, or nil.
func (e *Editor) Followed() *engine.Cell { return e.followed }

// Move takes the cursor one cell on, and reports whether there is such a cell.
func (e *Editor) Move(to engine.Direction) bool {
	next := e.Cursor().Next(to)
	if !e.Sheet().Grid.Has(next) {
		return false
	}
	e.cursor, e.followed = next, &next
	return true
}

// Dab paints the cell under the cursor.
func (e *Editor) Dab() { e.dab(e.brush) }

// Erase empties the cell under the cursor.
func (e *Editor) Erase() { e.dab(0) }

func (e *Editor) dab(brush int) {
	if e.Ready() {
		e.doc.Paint(e.form.Paint(e.Sheet(), e.form.Brushes[brush], e.Cursor()))
	}
}

// Clear empties the board, and keeps its size and its border.
func (e *Editor) Clear() {
	sheet := e.Sheet()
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
func (e *Editor) SetParam(i, value int) { e.change(func(s *engine.Sheet) { s.Params[i] = value }) }

// SetInList changes one number of the sheet's list.
func (e *Editor) SetInList(row, column, value int) {
	e.change(func(s *engine.Sheet) { s.List[row][column] = value })
}

// RemoveRow takes a row out of the list.
func (e *Editor) RemoveRow(row int) {
	e.change(func(s *engine.Sheet) { s.List = append(s.List[:row], s.List[row+1:]...) })
}

// AddRow appends a row to the list, just after the last.
func (e *Editor) AddRow() {
	e.change(func(s *engine.Sheet) {
		first := e.form.List[0]
		next := [2]int{first.Min, 0}
		if len(s.List) > 0 {
			next[0] = min(s.List[len(s.List)-1][0]+1, first.HardMax)
		}
		s.List = append(s.List, next)
	})
}

func (e *Editor) change(do func(*engine.Sheet)) {
	if e.Ready() {
		sheet := e.Sheet().Clone()
		do(&sheet)
		e.doc.Paint(sheet)
	}
}
