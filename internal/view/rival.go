package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/debugger"
	"kankan/internal/view/words"
	"kankan/internal/wire"
)

// rival returns the wrong board that belongs beside the right one, or nil. It marks on both where they differ.
func (s *stage) rival(right *picture) *picture {
	var wrong *picture
	var differing []engine.Cell
	tools := s.session.Desk.Debugger
	switch duel := tools.Mistakes.Duel(); {
	case duel != nil:
		wrong, differing = s.mistakenRun(duel, right)
	case s.shell.Tab() == session.DebugTab && tools.Comparison.Shown():
		wrong, differing = s.wrongPrint(tools.Comparison.Report(), right)
	case s.session.Watch() != nil:
		return s.program(s.session.Watch(), right)
	default:
		return nil
	}
	wrong.tone = "wrong"
	right.mark(engine.Good, engine.Outline, 0, differing...)
	wrong.mark(engine.Bad, engine.Outline, 0, differing...)
	return wrong
}

func (s *stage) mistakenRun(duel *debugger.Duel, right *picture) (wrong *picture, differing []engine.Cell) {
	frame, twin, score := s.session.Player.Frame(), s.session.Player.Twin(), s.session.Desk.Input.Problem.Score
	right.title = s.say(words.WithScore, words.RightRun.With(), score, frame.Score)
	for at, value := range twin.Board.All() {
		if duel.RightPlan == duel.WrongPlan && frame.Board.Has(at) && frame.Board.At(at) != value {
			differing = append(differing, at)
		}
	}
	return &picture{scene: s.twin, drawn: &twin.Scene, title: s.say(words.WithScore, duel.Mistake.Name, score, twin.Score)}, differing
}

func (s *stage) wrongPrint(r *protocol.Report, right *picture) (wrong *picture, differing []engine.Cell) {
	right.title = s.say(words.RightRun)
	plain := &engine.Scene{Rows: r.Expected.Rows, Cols: r.Expected.Cols}
	if !r.Playable {
		right.drawn = plain
		right.scene = s.numbers(r.Expected, strings.Fields(s.session.Desk.Input.Problem.Form.Print(r.Expected)))
	}
	return &picture{scene: s.numbers(r.Expected, r.Printed), drawn: plain, title: s.say(words.YourBoard, r.Checked)}, differingCells(r)
}

func differingCells(r *protocol.Report) []engine.Cell {
	var cells []engine.Cell
	for _, i := range r.Differing {
		cells = append(cells, engine.Cell{Row: i / r.Expected.Cols, Col: i % r.Expected.Cols})
	}
	return cells
}

// numbers draws a board as the text of its cells.
func (s *stage) numbers(shape engine.Grid, cells []string) string {
	if len(cells) != len(shape.Cells) {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	scene := engine.Scene{Rows: shape.Rows, Cols: shape.Cols, Below: s.session.Player.Frame().Scene.Below}
	for at := range shape.All() {
		// Text takes the colour that is readable on its role, here the bare page or cell.
		role := engine.Role("page")
		if cells[shape.Index(at)] == "0" {
			role = "cell"
		}
		scene.Label(role, engine.Solid, at, cells[shape.Index(at)])
	}
	return wire.Scene(scene, stillRun, 0, s.preferences.Locale())
}
