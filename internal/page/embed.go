package page

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/link"
	"kankan/engine/problems"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

func (a *App) startEmbed() {
	params := a.setup.Params
	if lang := params["lang"]; lang != "" {
		a.locale.English = !strings.HasPrefix(lang, "ko")
	}
	if theme := params["theme"]; theme == "light" || theme == "dark" {
		a.theme = theme
	}
	a.locale.ZeroBased = a.switchedOn("zero-based")
	l, err := a.embedded()
	from, _, ok := a.rounds()
	if err == nil && !ok {
		err = engine.Refuse(engine.Say("rounds는 2-5처럼 써야 하는데 ‘{0}’{이} 있습니다.", "Expected rounds such as 2-5, found “{0}”.", params["rounds"]))
	}
	if err != nil {
		a.alert = engine.AsError(err).Text()
		return
	}
	if params["rounds"] != "" {
		l.At = engine.Position{Round: from}
	}
	a.openLink(l)
	a.player.playing = a.switchedOn("autoplay") && !a.setup.ReducedMotion
}

// switchedOn reads an option as HTML reads a bare attribute.
func (a *App) switchedOn(name string) bool {
	value, given := a.setup.Params[name]
	return given && value != "0" && value != "false"
}

// embedded is the board of an embed: a link, or the attributes and text of a <kankan-board>.
func (a *App) embedded() (link.Link, error) {
	params := a.setup.Params
	if a.setup.Hash != "" {
		return link.Decode(a.setup.Hash)
	}
	p, err := problems.Find(params["problem"])
	if err != nil {
		return link.Link{}, err
	}
	options := engine.Options{}
	for _, field := range p.Form.Params {
		if text, given := params[field.Name]; given && field.Default != 0 {
			if options[field.Name], err = strconv.Atoi(text); err != nil {
				return link.Link{}, engine.Refuse(field.Refusal(engine.Plain(text)))
			}
		}
	}
	l := link.Link{Plan: params["plan"], At: engine.Position{Round: jobs.Int(params["round"]), Phase: params["phase"]}}
	if l.Input, err = p.Parse(a.setup.Text, options); err == nil && l.Plan != "" {
		_, err = l.Input.Puzzle.Start(l.Plan)
	}
	return l, err
}

// rounds reads the range to loop: "2-5", or "3" for one round.
func (a *App) rounds() (from, to int, ok bool) {
	text := a.setup.Params["rounds"]
	if text == "" {
		return 0, 0, true
	}
	first, last, found := strings.Cut(text, "-")
	if !found {
		last = first
	}
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	return from, to, errFrom == nil && errTo == nil && from <= to
}

func (a *App) loops() bool { return a.setup.Params["rounds"] != "" || a.switchedOn("autoplay") }

func (a *App) playRange() (first, last int) {
	if from, to, _ := a.rounds(); a.setup.Params["rounds"] != "" && a.player.timeline != nil {
		return a.framesOf(from, to)
	}
	return 0, a.length() - 1
}

// framesOf gives the frames of some rounds, starting with the board that the first of them finds.
func (a *App) framesOf(from, to int) (first, last int) {
	t := a.player.timeline
	first, last = max(0, t.Find(engine.Position{Round: from})-1), t.Len()-1
	if to < t.Last().Round {
		last = t.Find(engine.Position{Round: to + 1}) - 1
	}
	return first, max(first, last)
}

func (a *App) embedView() *ui.Node {
	open := func(href string) *ui.Node {
		return ui.T("a.open", a.say("칸칸에서 열기 ↗", "Open in kankan ↗")).Set("href", href, "target", "_blank", "rel", "noopener")
	}
	if a.player.input == nil {
		return ui.E("main.embed.broken", ui.T("h1", a.say("칸칸", "kankan")), ui.T("p", a.text(a.alert)).Set("role", "alert"), ui.T("pre", a.setup.Text).If(a.setup.Text != ""), open(a.setup.Base))
	}
	p := &a.player
	score := a.text(p.input.Problem.Score) + " " + itoa(p.frame.Score)
	return ui.E("main.embed",
		ui.E("header", ui.T("h1", a.text(p.input.Problem.Title)), ui.T("span.score", score), open(a.Link())),
		a.alertView(), a.boardsView(), a.captionView(), a.workView(&p.search, a.say("탐색 중", "Searching"), a.solve), a.transportView())
}
