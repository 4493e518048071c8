package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/drafts"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

var arrows = [...]string{engine.Up: "ArrowUp", engine.Right: "ArrowRight", engine.Down: "ArrowDown", engine.Left: "ArrowLeft"}

// Key handles a key pressed anywhere. The arrows act on the board while editing
// or exploring, and step otherwise; the comma and full stop always step.
func (v *View) Key(e *ui.Event) {
	s := v.session
	pressesControl := e.OnControl && (e.Key == " " || e.Key == "Enter")
	if e.Typing || pressesControl || s.Shell.Dialog != "" || s.Desk == nil {
		return
	}
	if e.Ctrl {
		e.Consumed = !s.Setup.Embed && v.undoKey(e)
		return
	}
	var arrow engine.Direction
	for _, d := range engine.Directions() {
		if arrows[d] == e.Key {
			arrow = d
		}
	}
	switch {
	case s.Desk.Editor.On() && v.editKey(e, arrow):
	case s.Exploring() && v.exploreKey(e.Key, arrow):
	case s.ShowsRun() && v.playerKey(e.Key):
	case e.Key == "i" || e.Key == "o":
		v.kit.screen.Zoom(e.Key == "i")
	case !s.Setup.Embed && v.pageKey(e.Key):
	default:
		return
	}
	e.Consumed = true
}

// undoStep is what a key does to a document, or nil.
func undoStep(e *ui.Event, doc *drafts.Document) func() {
	switch {
	case e.Ctrl && (e.Key == "y" || e.Key == "z" && e.Shift):
		return doc.Redo
	case e.Ctrl && e.Key == "z":
		return doc.Undo
	}
	return nil
}

// undoKey acts only on what the open panel shows.
func (v *View) undoKey(e *ui.Event) bool {
	s := v.session
	switch step := undoStep(e, s.Desk.Input); {
	case e.Key == "z" && !e.Shift && s.Exploring():
		s.Explorer.TakeBack()
	case step != nil && s.Shell.Tab() == session.InputTab:
		step()
	default:
		return false
	}
	return true
}

func (v *View) editKey(e *ui.Event, arrow engine.Direction) bool {
	editor := v.session.Desk.Editor
	switch {
	case arrow != 0:
		if editor.Move(arrow) && e.Shift {
			editor.Dab()
		}
	case e.Key == "Enter" || e.Key == " ":
		editor.Dab()
	case e.Key == "Delete" || e.Key == "Backspace":
		editor.Erase()
	case len(e.Key) == 1 && e.Key[0] >= '0' && e.Key[0] <= '9':
		editor.Pick(atoi(e.Key))
	case e.Key == "r":
		editor.Turn()
	case e.Key == "Escape":
		v.session.Edit(false)
	default:
		return false
	}
	at := editor.CursorCell()
	v.session.Shell.Pointed = &at
	return true
}

func (v *View) exploreKey(key string, arrow engine.Direction) bool {
	switch explorer := v.session.Explorer; {
	case arrow != 0 && explorer.Steers():
		v.kit.move(explorer, arrow)
	case arrow != 0 && explorer.Picks():
		explorer.Nudge(arrow)
	case key == "Backspace":
		explorer.TakeBack()
	default:
		return false
	}
	return true
}

func (v *View) playerKey(key string) bool {
	switch p := v.session.Player; key {
	case " ":
		p.Toggle()
	case "ArrowLeft", ",":
		p.Step(-1)
	case "ArrowRight", ".":
		p.Step(1)
	case "Home":
		p.Seek(0)
	case "End":
		p.SeekEnd()
	case "[":
		p.SeekLastGain()
	case "]":
		p.SeekNextGain()
	case "-":
		p.SetSpeed(p.Speed() - 1)
	case "+", "=":
		p.SetSpeed(p.Speed() + 1)
	default:
		return false
	}
	return true
}

func (v *View) pageKey(key string) bool {
	switch key {
	case "g":
		v.kit.screen.Focus("round")
	case "e":
		v.kit.toggleEditor(v.session)
	case "p":
		v.session.Shell.Dialog = session.PickerDialog
	case "s":
		v.openShare()
	case "?":
		v.session.Shell.Dialog = session.KeysDialog
	default:
		return false
	}
	return true
}

func (k *kit) keyList() *ui.Node {
	list := ui.E("dl.keys")
	for i := range words.KeyList {
		key := &words.KeyList[i]
		list.Add(ui.E("dt", ui.T("kbd", key.Key)), ui.T("dd", k.say(&key.Does)))
	}
	return list
}
