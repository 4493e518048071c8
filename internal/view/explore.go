package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/explorer"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

type explorePanel struct {
	*kit
	session *session.Session
	chart   *memo
}

func (p *explorePanel) render() *ui.Node {
	e, desk := p.session.Explorer, p.session.Desk
	switch {
	case desk.Input.Fault() != nil:
		return ui.E("div", p.notice(words.FixFirst))
	case desk.Debugger.Mistakes.Duel() != nil:
		return ui.E("div", (&debugPanel{p.kit, p.session, desk.Debugger, desk.Input}).duel())
	case e.Placements != nil:
		return p.placements(e.Placements)
	case e.Moves != nil:
		return p.moves(e.Moves)
	}
	return p.gains()
}

func (p *explorePanel) busy() *ui.Node {
	return p.task(&p.session.Explorer.Task, words.Working, p.session.Explorer.Retry)
}

// waysBack has the two ways out of the user's own choices.
func (p *explorePanel) waysBack() *ui.Node {
	e := p.session.Explorer
	return ui.E("div.row", usable(button("#take-back", p.say(words.Undo), e.TakeBack), e.CanTakeBack()),
		usable(button("#best", p.say(words.BackToBest), e.BackToBest), p.session.Player.Strayed()))
}

func (k *kit) move(moves *explorer.Moves, to engine.Direction) {
	if !moves.Move(to) {
		k.flash(words.NoMoreMoves)
	}
}

func (p *explorePanel) moves(moves *explorer.Moves) *ui.Node {
	outlook, best := moves.Outlook(), p.session.Player.Best()
	pad := ui.E("div.pad").Set("role", "group", "aria-label", p.say(words.PlayAMove))
	for _, to := range engine.Directions() {
		reach, isBest := "…", false
		if outlook != nil {
			reach = "–"
			if through := outlook.Through[to]; through.Plan != "" {
				reach, isBest = itoa(through.Answer), through.Answer == outlook.Best.Answer && through.Answer > 0
			}
		}
		arrow := onClick(ui.E("button#move-"+to.Letter(), ui.T("span", to.Arrow()), ui.T("strong", reach)), func() { p.move(moves, to) })
		pad.Add(arrow.Set("aria-label", p.text(to.Name())+": "+reach).Flag("data-best", isBest))
	}
	pad.Add(ui.T("span", itoa(len(moves.Played()))+" / "+itoa(moves.Limit())))
	standing := p.say(words.LookingAhead)
	if outlook != nil && best != nil {
		standing = p.say(words.BestFromHere, outlook.Best.Answer, best.Answer)
	}
	finish := button(".primary#finish", p.say(words.Finish), func() {
		if outlook != nil && !moves.Finish() {
			p.flash(words.NoBetterMove)
		}
	})
	return ui.E("div", ui.T("p.lead#standing", standing), pad, p.waysBack().Add(usable(finish, outlook != nil)), p.busy(), p.hint(words.HowToMove))
}
