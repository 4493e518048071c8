package page

import (
	"strings"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/jobs"
	"kankan/internal/ui"
	"kankan/internal/wire"
)

// rival is a wrong board, shown beside the right one.
type rival struct {
	title, rightTitle string
	scene, rightScene string // rightScene is set where the player cannot show the right board
	differing         []engine.Cell
}

func (a *App) rival() *rival {
	p, right := &a.player, a.say("올바른 진행", "Right")
	if d := a.debugger.duel; d != nil {
		score := func(f engine.Frame) string { return " · " + a.text(a.doc.problem.Score) + " " + itoa(f.Score) }
		r := &rival{title: a.text(d.mistake.Name) + score(d.frame), rightTitle: right + score(p.frame), scene: d.scene}
		for at, value := range d.frame.Board.All() {
			if p.frame.Board.Has(at) && p.frame.Board.At(at) != value && d.RightPlan == d.WrongPlan {
				r.differing = append(r.differing, at)
			}
		}
		return r
	}
	report := a.debugger.report
	if report == nil || report.Match || a.tab != "debug" || report.Playable && (p.plan != report.Plan || p.frame.Position != report.At) {
		return nil
	}
	r := &rival{title: a.say("내 출력의 {0}번째 격자", "Your board {0}", report.Checked), rightTitle: right, differing: report.Cells}
	r.scene = a.numbers(report.Expected, report.Printed)
	if !report.Playable {
		r.rightScene = a.numbers(report.Expected, strings.Fields(a.doc.problem.Form.Print(report.Expected)))
	}
	return r
}

// numbers draws a board as the text of its cells.
func (a *App) numbers(shape engine.Grid, cells []string) string {
	if len(cells) != len(shape.Cells) {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	scene := engine.Scene{Rows: shape.Rows, Cols: shape.Cols, Below: a.player.frame.Scene.Below}
	for at := range shape.All() {
		// Text takes the colour that is readable on its role, here the bare page or cell.
		role := engine.Role("page")
		if cells[shape.Index(at)] == "0" {
			role = "cell"
		}
		scene.Label(role, engine.Solid, at, cells[shape.Index(at)])
	}
	return wire.Scene(scene, -1, 0)
}

// duel is a mistaken run that plays in step with the player.
type duel struct {
	debug.Duel
	mistake  engine.Mistake
	timeline *engine.Timeline
	frame    engine.Frame
	scene    string
}

func (d *duel) show(index, run int) {
	d.frame = d.timeline.Frame(index)
	d.scene = wire.Scene(d.frame.Scene, run, d.frame.Index)
}

func (a *App) contrast(m engine.Mistake) {
	a.editor.on, a.player.playing = false, false
	a.job(&a.debugger.contrasting, "contrast", []string{m.ID}, func(reply []string) {
		figures := jobs.Ints(reply[0])
		d := &duel{mistake: m, Duel: debug.Duel{RightAnswer: figures[0], WrongAnswer: figures[1], Index: figures[2], RightPlan: reply[1], WrongPlan: reply[2], Forbidden: reply[3] == "true"}}
		run, _ := m.Apply(a.player.input.Puzzle).Start(d.WrongPlan)
		d.timeline = engine.NewTimeline(run)
		a.setPlan(d.RightPlan, engine.Position{})
		a.debugger.duel = d
		a.seek(0)
		a.growDuel(d, true)
		a.tell("reveal", "duel", "boards")
	})
}

func (a *App) growDuel(d *duel, heading bool) {
	if a.debugger.duel != d {
		return
	}
	complete := a.growFor(d.timeline) && a.player.complete
	if heading && (complete || min(d.timeline.Len(), a.player.timeline.Len()) > d.Index) {
		a.seek(d.Index)
		heading = false
	}
	if !complete {
		a.after(0, func() { a.growDuel(d, heading) })
	}
}

func (a *App) duelView() *ui.Node {
	d := a.debugger.duel
	if d == nil {
		return nil
	}
	return ui.E("div.result.wrong#duel", ui.T("strong", a.text(d.mistake.Name)), ui.T("p", a.text(d.Summary(d.mistake))).Set("role", "status"), ui.T("p", a.text(d.mistake.Why)),
		ui.E("div.row", button("#first-difference", a.say("처음 달라지는 곳", "First difference"), func() { a.goTo(d.Index) }).If(d.Index >= 0),
			button("#end-duel", a.say("나란히 보기 끝내기", "Close"), func() { a.debugger.duel = nil; a.seek(a.player.index) })))
}
