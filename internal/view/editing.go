package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/drafts"
	"kankan/internal/session/editor"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// editing is the editor's controls.
type editing struct {
	*kit
	doc    *drafts.Document
	editor *editor.Editor
}

func (k *kit) toggleEditor(s *session.Session) {
	s.Edit(!s.Desk.Editor.On())
	k.screen.Focus("board")
	k.screen.Reveal("controls")
}

func (e *editing) toolbar(done func()) *ui.Node {
	brushes := ui.E("div.brushes").Set("role", "group", "aria-label", e.say(words.Brushes))
	for i, brush := range e.doc.Problem.Form.Brushes {
		pick := func() {
			e.editor.Pick(i)
			e.shell.Panning = false
			// Otherwise Enter would press this button again.
			e.screen.Focus("board")
		}
		brushes.Add(pressed(button("#brush-"+itoa(i), e.text(brush.Name), pick), e.editor.Brush() == i && !e.shell.Panning))
	}
	return ui.E("div.toolbar#editing", brushes, e.fields(), ui.E("div.buttons",
		usable(iconButton("#undo", iconUndo, e.say(words.Undo), e.doc.Undo), e.doc.CanUndo()),
		usable(iconButton("#redo", iconRedo, e.say(words.Redo), e.doc.Redo), e.doc.CanRedo()),
		button("#clear", e.say(words.Clear), e.editor.Clear),
		button(".primary#done", e.say(words.Done), done)))
}

// fields has the board's size, and the params that are the user's to set.
func (e *editing) fields() *ui.Node {
	form, sheet := &e.doc.Problem.Form, e.editor.Sheet()
	rows, cols := sheet.Grid.Rows, sheet.Grid.Cols
	row := ui.E("div.row.fields").Flag("inert", !e.editor.Ready())
	add := func(field *engine.Field, value int, set func(int)) {
		row.Add(e.numberField("field-"+field.Name, field, value, set))
	}
	if form.Square() {
		add(&form.Rows, rows, func(side int) { e.editor.Resize(side, side) })
	} else {
		add(&form.Rows, rows, func(rows int) { e.editor.Resize(rows, cols) })
		add(&form.Cols, cols, func(cols int) { e.editor.Resize(rows, cols) })
	}
	for i := range form.Params {
		if field := &form.Params[i]; field.Default == 0 && !field.Derived {
			add(field, sheet.Params[i], func(value int) { e.editor.SetParam(i, value) })
		}
	}
	return row
}

// list edits the sheet's list, where it has one.
func (e *editing) list() *ui.Node {
	const name, rowsAPage = "rows", 5
	fields := &e.doc.Problem.Form.List
	if !e.editor.On() || !e.editor.Ready() || fields[0].Name == "" {
		return nil
	}
	list := e.editor.Sheet().List
	rows := e.pager(name, len(list), rowsAPage, func(i int) *ui.Node {
		row := ui.E("div.row")
		for column := range fields {
			set := func(value int) { e.editor.SetInList(i, column, value) }
			row.Add(e.numberField("list-"+itoa(i)+"-"+itoa(column), &fields[column], list[i][column], set))
		}
		return row.Add(iconButton("", iconClose, e.say(words.DropRow), func() { e.editor.RemoveRow(i) }))
	})
	return rows.Add(button("#add-row", e.say(words.AddRow), func() {
		e.editor.AddRow()
		e.shell.TurnTo(name, len(list))
	}))
}
