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
	status := &status{k, s}
	var table *ui.Node
	if s.Setup.Table {
		table = ui.E("div.rows", k.table(&s.Player.Frame().Scene.Table)).Set("role", "group", "tabindex", "0", "aria-label", k.say(words.Details))
	}
	return ui.E("main.embed",
		ui.E("header", ui.T("h1", k.text(problem.Title)), ui.T("span.score", score), open(s.URL())),
		v.alert(), k.travel(s, false), v.stage.boards(), status.caption().Set("tabindex", "0"),
		k.task(&s.Player.Search, words.Searching, s.Player.Solve), v.stage.controls(), table)
}
