package page

import (
	"kankan/engine"
	"kankan/internal/ui"
)

var arrows = [...]string{engine.Up: "ArrowUp", engine.Right: "ArrowRight", engine.Down: "ArrowDown", engine.Left: "ArrowLeft"}

// Key handles a key pressed anywhere. The arrows act on the board while editing
// or exploring, and step otherwise; the comma and full stop always step.
func (a *App) Key(e *ui.Event) {
	if e.Typing || a.dialog != "" || a.player.input == nil || e.OnControl && (e.Key == " " || e.Key == "Enter") {
		return
	}
	var arrow engine.Direction
	for _, d := range engine.Directions() {
		if arrows[d] == e.Key {
			arrow = d
		}
	}
	if e.Ctrl {
		e.Consumed = !a.setup.Embed && a.historyKey(e)
		return
	}
	e.Consumed = a.editor.on && a.editKey(e, arrow) || a.exploring() && a.exploreKey(e, arrow) || a.playerKey(e.Key) || !a.setup.Embed && a.pageKey(e.Key)
}

func (a *App) historyKey(e *ui.Event) bool {
	switch {
	case e.Key == "z" && a.exploring():
		a.takeBack()
	case e.Key == "y", e.Key == "z" && e.Shift:
		a.redo()
	case e.Key == "z":
		a.undo()
	default:
		return false
	}
	return true
}

func (a *App) playerKey(key string) bool {
	switch key {
	case " ":
		a.togglePlay()
	case "ArrowLeft", ",":
		a.step(-1)
	case "ArrowRight", ".":
		a.step(1)
	case "Home":
		a.goTo(0)
	case "End":
		a.goTo(a.length())
	case "[":
		a.goToEvent(-1)
	case "]":
		a.goToEvent(1)
	case "-":
		a.setSpeed(a.player.speed - 1)
	case "+", "=":
		a.setSpeed(a.player.speed + 1)
	case "i":
		a.tell("zoom", "in")
	case "o":
		a.tell("zoom", "out")
	default:
		return false
	}
	return true
}

func (a *App) pageKey(key string) bool {
	switch key {
	case "g":
		a.tell("focus", "round")
	case "e":
		a.toggleEditor()
	case "p":
		a.dialog = "picker"
	case "s":
		a.openShare()
	case "?":
		a.dialog = "keys"
	default:
		return false
	}
	return true
}

func (a *App) keysView() *ui.Node {
	list := ui.E("dl.keys")
	for _, key := range [...][3]string{
		{"Space", "재생, 멈춤", "Play or pause"},
		{"← →", "한 단계 앞뒤로. 편집·탐색 중에는 격자를 조작", "Step. While editing or exploring, act on the board"},
		{", .", "언제나 한 단계 앞뒤로", "Step, in any mode"},
		{"Home End", "처음, 끝", "First and last frame"},
		{"[ ]", "이전, 다음 득점", "Previous and next scoring frame"},
		{"- +", "느리게, 빠르게", "Slower and faster"},
		{"G", "원하는 회차로 이동", "Go to a round"},
		{"I O", "확대, 축소", "Zoom in and out"},
		{"E", "편집 시작, 끝", "Edit the board"},
		{"Enter", "편집 중: 칠하기. Shift와 방향키로 이어 칠하기", "Editing: paint. Shift with an arrow paints on"},
		{"0–9", "편집 중: 붓 고르기", "Editing: pick a brush"},
		{"Ctrl+Z Ctrl+Y", "되돌리기, 다시 하기", "Undo and redo"},
		{"P", "문제 고르기", "Pick a problem"},
		{"S", "공유", "Share"},
		{"?", "이 목록", "This list"},
	} {
		list.Add(ui.E("dt", ui.T("kbd", key[0])), ui.T("dd", a.say(key[1], key[2])))
	}
	return list
}
