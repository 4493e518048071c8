package view

import (
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

func (v *View) embed() *ui.Node {
	s, k := v.session, v.kit
	open := func(href string) *ui.Node {
		return ui.T("a.open", k.say(words.OpenInSite)).Set("href", href, "target", "_blank", "rel", "noopener")
	}
	if s.Desk == nil {
		return ui.E("main.embed.broken", ui.T("h1", k.say(words.Name)), ui.T("p", k.text(s.Shell.Alert)).Set("role", "alert"),
			ui.T("pre", s.Setup.Text).If(s.Setup.Text != ""), open(s.Setup.Base))
	}
	problem := s.Desk.Input.Problem
	score := k.say(words.Pair, problem.Score, s.Player.Frame().Score)
	return ui.E("main.embed",
		ui.E("header", ui.T("h1", k.text(problem.Title)), ui.T("span.score", score), open(s.URL())),
		v.alert(), k.travel(s, false), v.stage.boards(), (&status{k, s}).caption(),
		k.task(&s.Player.Search, words.Searching, s.Player.Solve), v.stage.controls())
}
