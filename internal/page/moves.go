package page

import (
	"strings"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// played is the part of a Mover's plan up to the frame on screen.
func (a *App) played() string {
	plan := strings.ToUpper(strings.TrimPrefix(a.player.plan, engine.NoMoves))
	return plan[:min(a.player.frame.Round, len(plan))]
}

func (a *App) lookAhead() {
	e, played := &a.explorer, a.played()
	if e.outlooks[played] != nil || e.asked != nil && *e.asked == played {
		return
	}
	e.asked = &played
	a.search(&e.work, "outlook", []string{played}, func(reply []string) { e.outlooks[played] = reply })
}

// move plays on from the frame on screen, in place of whatever followed it.
func (a *App) move(to engine.Direction) {
	plan := a.played() + to.Letter()
	if _, err := a.player.input.Puzzle.Start(plan); err != nil {
		a.flash(engine.Say("더 움직일 수 없습니다. 되돌리거나 앞 단계에서 이어 가세요.", "No more moves can follow. Undo, or play on from an earlier frame."))
		return
	}
	a.mark()
	phases := a.doc.problem.Phases
	a.branch(plan, engine.Position{Round: len(plan), Phase: phases[len(phases)-1].ID})
}

func (a *App) movesView(busy *ui.Node) *ui.Node {
	p, played := &a.player, a.played()
	outlook := a.explorer.outlooks[played]
	pad := ui.E("div.pad").Set("role", "group", "aria-label", a.say("직접 움직이기", "Play a move"))
	for _, to := range engine.Directions() {
		reach := "…"
		if outlook != nil {
			if reach = outlook[2*to]; reach == "" {
				reach = "–"
			}
		}
		pad.Add(onClick(ui.E("button#move-"+to.Letter(), ui.T("span", to.Arrow()), ui.T("strong", reach)), func() { a.move(to) }).
			Set("aria-label", a.text(to.Name())+": "+reach).Flag("data-best", outlook != nil && reach == outlook[0] && jobs.Int(reach) > 0))
	}
	pad.Add(ui.T("span", itoa(len(played))+" / "+itoa(p.input.Puzzle.(engine.Mover).Limit())))
	standing := a.say("여기서 얻을 수 있는 최선을 찾는 중입니다.", "Working out the best from here.")
	if outlook != nil && p.best != nil {
		standing = a.say("여기서부터의 최선 {0} · 전체 정답 {1}", "Best from here {0} · the answer {1}", outlook[0], p.best.Answer)
	}
	finish := func() {
		if outlook == nil {
			return
		}
		if len(strings.TrimPrefix(outlook[1], engine.NoMoves)) <= len(played) {
			a.flash(engine.Say("더 움직여도 나아지지 않습니다.", "No further move improves on this."))
			return
		}
		a.mark()
		a.branch(outlook[1], p.frame.Position)
		a.togglePlay()
		a.tell("reveal", "boards")
	}
	return ui.E("div", ui.T("p.lead#standing", standing), pad,
		ui.E("div.row", button("#take-back", a.say("되돌리기", "Undo"), a.takeBack).Flag("aria-disabled", len(a.explorer.history) == 0),
			button(".primary#finish", a.say("최선으로 마무리", "Finish optimally"), finish).Flag("aria-disabled", outlook == nil)),
		busy, ui.T("p.hint", a.say("화살표 아래 수는 그쪽으로 갔을 때 아직 얻을 수 있는 최선입니다. 이 탭에서는 방향키와 스와이프로 직접 움직이고, 한 단계씩 보려면 쉼표와 마침표 키를 씁니다.",
			"The number under an arrow is the best still reachable through it. In this tab the arrow keys and swipes play moves; comma and full stop step.")))
}
