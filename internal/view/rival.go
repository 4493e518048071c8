package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/hash"
	"kankan/internal/protocol"
	"kankan/internal/session/debugger"
	"kankan/internal/view/words"
	"kankan/internal/wire"
)

// rival returns the wrong board that belongs beside the right one, or nil. It marks on both where they differ.
func (s *stage) rival(right *picture) *picture {
	var wrong *picture
	var differing []engine.Cell
	switch duel, report := s.session.Desk.Debugger.Mistakes.Duel(), s.session.ComparedPrint(); {
	case duel != nil:
		wrong, differing = s.mistakenRun(duel, right)
	case report != nil:
		wrong, differing = s.wrongPrint(report, right)
	case s.session.Watch() != nil:
		return s.program(s.session.Watch(), right)
	case s.session.Still() != nil:
		return s.linkedBoard(s.session.Still(), right)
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
	printed, plain := s.session.PrintedBoard(r), &engine.Scene{Rows: r.Expected.Rows, Cols: r.Expected.Cols}
	if !r.Playable {
		cells := strings.Fields(s.session.Desk.Input.Problem.Form.Print(r.Expected))
		right.drawn, right.scene = plain, s.still(debugger.Numbers(r.Expected, cells, printed.Scene.Below))
	}
	return &picture{scene: s.still(printed.Scene), drawn: plain, title: s.say(words.YourBoard, r.Checked)}, printed.Marks
}

// linkedBoard is a program's board that came in a link. Where it has the frame's size, it has its shape too.
func (s *stage) linkedBoard(still *hash.Still, right *picture) *picture {
	scene, frame := still.Scene, right.drawn
	if scene.Rows == frame.Rows && scene.Cols == frame.Cols {
		scene.Boards, scene.Round, scene.Focus, scene.Follow = frame.Boards, frame.Round, frame.Focus, frame.Follow
	}
	right.title = s.say(words.RightRun)
	wrong := &picture{scene: s.still(scene), drawn: &scene, title: s.say(words.WrongProgram), tone: "wrong"}
	for _, at := range still.Marks {
		right.highlight(engine.Good, at)
		wrong.highlight(engine.Bad, at)
	}
	return wrong
}

func (s *stage) still(scene engine.Scene) string {
	return wire.Scene(scene, stillRun, 0, s.preferences.Locale())
}
