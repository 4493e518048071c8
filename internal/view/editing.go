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
	for i, tool := range e.editor.Tools() {
		pick := func() {
			e.editor.Pick(i)
			e.shell.Panning = false
			// Otherwise Enter would press this button again.
			e.screen.Focus("board")
		}
		brushes.Add(pressed(button("#brush-"+itoa(i), e.text(toolName(tool)), pick), e.editor.Tool() == i && !e.shell.Panning))
	}
	return ui.E("div.toolbar#editing", brushes, e.settings(), e.fields(), ui.E("div.buttons",
		usable(iconButton("#undo", iconUndo, e.say(words.Undo), e.doc.Undo), e.doc.CanUndo()),
		usable(iconButton("#redo", iconRedo, e.say(words.Redo), e.doc.Redo), e.doc.CanRedo()),
		button("#clear", e.say(words.Clear), e.editor.Clear),
		button(".primary#done", e.say(words.Done), done)))
}

func toolName(tool editor.Tool) engine.Text {
	switch {
	case tool.Brush != nil:
		return tool.Brush.Name
	case tool.Amounts != nil:
		return words.AnyAmount.With()
	}
	return tool.Listing.Name
}

// settings is what the tool in hand writes: an amount, or the numbers of the selected row.
// It is there as long as the tool is, so that selecting does not resize the board under the pointer.
func (e *editing) settings() *ui.Node {
	tool := e.editor.Tools()[e.editor.Tool()]
	selected, has := e.editor.Selected()
	var content *ui.Node
	switch {
	case tool.Amounts != nil:
		content = e.numberField("amount", tool.Amounts, e.editor.Amount(), e.editor.SetAmount)
	case tool.Listing == nil || tool.Listing.Walls || len(tool.Listing.Columns) == 2*tool.Listing.Places():
		return nil
	case has && e.editor.Ready():
		content = e.listed("selected", selected, false)
	default:
		content = e.hint(words.NoneSelected)
	}
	return ui.E("div.settings", content)
}

// howTo tells what a press does with the tool in hand.
func howTo(e *editor.Editor) engine.Text {
	switch listing := e.Tools()[e.Tool()].Listing; {
	case listing == nil:
		return words.HowToPaint.With()
	case listing.Walls:
		return words.HowToWall.With()
	case !listing.Counted():
		return words.HowToMoveIt.With(listing.Name)
	case listing.Heading(listing.NewRow()) != 0:
		return engine.Join(" ", words.HowToPut.With(listing.Name), words.HowToTurn.With())
	default:
		return words.HowToPut.With(listing.Name)
	}
}

// fields has the board's size, and the params that are the user's to set.
func (e *editing) fields() *ui.Node {
	form, sheet := &e.doc.Problem.Form, e.editor.Sheet()
	rows, cols := sheet.Grid.Rows, sheet.Grid.Cols
	row := ui.E("div.row.fields").Flag("inert", !e.editor.Ready())
	add := func(field *engine.Field, value int, set func(int)) {
		row.Add(e.numberField("field-"+field.Name, field, value, set).If(field.HardMin < field.HardMax))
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
