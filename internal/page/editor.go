package page

import (
	"slices"

	"kankan/engine"
	"kankan/internal/ui"
)

// editor is the state of painting on the board. Every edit is written to the
// text and read back, which is what keeps the two in step.
type editor struct {
	on      bool
	brush   int
	cursor  engine.Cell
	stroked bool // the current stroke already has its undo step
	pointed *engine.Cell
	page    int
	random  randomSettings
}

func (a *App) toggleEditor() {
	a.editor.on = !a.editor.on
	if a.editor.on {
		a.tab, a.player.playing = "input", false
		a.tell("focus", "board")
	}
}

func (a *App) edit(sheet engine.Sheet, undoStep bool) bool {
	text := a.doc.problem.Write(sheet)
	if text == a.doc.problem.Write(a.doc.sheet) {
		return false
	}
	if undoStep {
		a.doc.remember()
	}
	a.write(version{text, a.doc.options})
	// Some half-drawn boards have no spelling that reads back, and must not be lost for it.
	a.doc.sheet = sheet
	return true
}

// stroke paints up to a cell. A fast pointer skips cells, so it walks there side by side.
func (a *App) stroke(to engine.Cell, begins bool) {
	e, form, sheet := &a.editor, &a.doc.problem.Form, a.doc.sheet
	brush := form.Brushes[e.brush]
	if !sheet.Grid.Has(to) || !begins && (brush.Paint != nil || !sheet.Grid.Has(e.cursor)) {
		return
	}
	if begins {
		e.cursor, e.stroked = to, false
		sheet = form.Paint(sheet, brush, to)
	}
	for at := &e.cursor; *at != to; sheet = form.Paint(sheet, brush, *at) {
		if down, right := to.Row-at.Row, to.Col-at.Col; down*down > right*right {
			at.Row += min(max(down, -1), 1)
		} else {
			at.Col += min(max(right, -1), 1)
		}
	}
	e.stroked = a.edit(sheet, !e.stroked) || e.stroked
}

func (a *App) editKey(e *ui.Event, arrow engine.Direction) bool {
	ed, grid := &a.editor, a.doc.sheet.Grid
	if !grid.Has(ed.cursor) {
		ed.cursor = engine.Cell{}
	}
	switch {
	case arrow != 0:
		if next := ed.cursor.Next(arrow); e.Shift {
			a.stroke(next, true)
		} else if grid.Has(next) {
			ed.cursor = next
		}
	case e.Key == "Enter" || e.Key == " ":
		a.stroke(ed.cursor, true)
	case e.Key == "Delete" || e.Key == "Backspace":
		form := &a.doc.problem.Form
		a.edit(form.Paint(a.doc.sheet, form.Brushes[0], ed.cursor), true)
	case len(e.Key) == 1 && e.Key[0] >= '0' && e.Key[0] <= '9':
		ed.brush = min(int(e.Key[0]-'0'), len(a.doc.problem.Form.Brushes)-1)
	case e.Key == "Escape":
		ed.on = false
	default:
		return false
	}
	at := ed.cursor
	ed.pointed = &at
	return true
}

func (a *App) editorOverlay() []engine.Fill {
	var fills []engine.Fill
	if a.doc.fault != nil {
		fills = outline(engine.Bad, engine.Dashed, a.doc.fault.Cells...)
	}
	if a.doc.sheet.Grid.Has(a.editor.cursor) {
		fills = append(fills, outline(engine.Accent, engine.Outline, a.editor.cursor)...)
	}
	return fills
}

func (a *App) brushesView() *ui.Node {
	brushes := ui.E("div.brushes").Set("role", "group", "aria-label", a.say("붓", "Brushes"))
	for i, brush := range a.doc.problem.Form.Brushes {
		brushes.Add(pressed(button("#brush-"+itoa(i), a.text(brush.Name), func() { a.editor.brush = i }), a.editor.brush == i))
	}
	return ui.E("div.transport#editing", brushes, ui.E("div.buttons",
		iconButton("#undo", iconUndo, a.say("되돌리기", "Undo"), a.undo).Flag("aria-disabled", len(a.doc.undo) == 0),
		iconButton("#redo", iconRedo, a.say("다시 하기", "Redo"), a.redo).Flag("aria-disabled", len(a.doc.redo) == 0),
		button(".primary#done", a.say("완료", "Done"), a.toggleEditor)))
}

// fieldsView shows the options, and while editing also the size, the params and the list.
func (a *App) fieldsView() *ui.Node {
	form, sheet := &a.doc.problem.Form, a.doc.sheet
	row := ui.E("div.row.fields")
	add := func(field engine.Field, value int, set func(int)) {
		row.Add(labelled(a.text(field.Title()), a.numberField("field-"+field.Name, field, value, set)))
	}
	if a.editor.on {
		add(form.Rows, sheet.Grid.Rows, func(rows int) {
			cols := sheet.Grid.Cols
			if form.Square() {
				cols = rows
			}
			a.edit(form.Resize(sheet, rows, cols), true)
		})
		if !form.Square() {
			add(form.Cols, sheet.Grid.Cols, func(cols int) { a.edit(form.Resize(sheet, sheet.Grid.Rows, cols), true) })
		}
	}
	for i, field := range form.Params {
		if field.Default != 0 {
			value, chosen := a.doc.options[field.Name]
			if !chosen {
				value = field.Default
			}
			add(field, value, func(v int) { a.setOption(field.Name, v) })
		} else if a.editor.on && !field.Derived {
			add(field, sheet.Params[i], func(v int) { a.change(func(s *engine.Sheet) { s.Params[i] = v }) })
		}
	}
	if a.editor.on && form.List[0].Name != "" {
		return ui.E("div.stack", row, a.listView(form.List, sheet.List))
	}
	return row.If(len(row.Kids) > 0)
}

func (a *App) change(do func(*engine.Sheet)) {
	sheet := a.doc.sheet.Clone()
	do(&sheet)
	a.edit(sheet, true)
}

func (a *App) listView(fields [2]engine.Field, list [][2]int) *ui.Node {
	rows := a.pager(&a.editor.page, len(list), 5, func(i int) *ui.Node {
		row := ui.E("div.row")
		for column, field := range fields {
			row.Add(labelled(a.text(field.Title()), a.numberField("list-"+itoa(i)+"-"+itoa(column), field, list[i][column], func(v int) {
				a.change(func(s *engine.Sheet) { s.List[i][column] = v })
			})))
		}
		return row.Add(iconButton("", iconClose, a.say("이 줄 지우기", "Remove this row"), func() {
			a.change(func(s *engine.Sheet) { s.List = slices.Delete(s.List, i, i+1) })
		}))
	})
	return rows.Add(button("#add-row", a.say("줄 추가", "Add a row"), func() {
		next := [2]int{fields[0].Min, 0}
		if len(list) > 0 {
			next[0] = list[len(list)-1][0] + 1
		}
		a.editor.page = len(list)
		a.change(func(s *engine.Sheet) { s.List = append(s.List, next) })
	}))
}
