package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/internal/view/words"
	"kankan/internal/wire"
)

type picker struct {
	*kit
	thumbnails []*ui.Node
}

// thumbnail draws a frame from early in a problem's first example.
func thumbnail(p *engine.Problem) *ui.Node {
	in, _ := p.Parse(p.Examples[0].Input, nil)
	best, _ := in.Puzzle.Solve(nil)
	run, _ := in.Puzzle.Start(best.Plan)
	timeline := engine.NewTimeline(run)
	timeline.Grow(60)
	return ui.E("k-board").Set("bare", "", "aria-hidden", "true", ".scene", wire.Scene(timeline.Frame(timeline.Len()/4).Scene, 0, 0, engine.Locale{}))
}

// squash lower-cases text and drops spaces, since Korean titles are spaced in many ways.
func squash(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }

func matches(p *engine.Problem, query string) bool {
	korean, english := p.Title.In(engine.Locale{}), p.Title.In(engine.Locale{English: true})
	return strings.Contains(squash(korean+"\n"+english+"\n"+p.Number+"\n"+p.ID), query)
}

func (p *picker) render(s *session.Session) *ui.Node {
	list, query := ui.E("div.problems"), squash(p.shell.Query)
	var picks []func()
	for i, problem := range s.Setup.Problems {
		if i == len(p.thumbnails) {
			p.thumbnails = append(p.thumbnails, thumbnail(problem))
		}
		if !matches(problem, query) {
			list.Add(nil)
			continue
		}
		pick := func() {
			options, _ := problem.Named(query)
			s.Pick(problem, options)
		}
		picks = append(picks, pick)
		card := ui.E("button#problem-"+problem.ID, p.thumbnails[i], ui.T("strong", p.text(problem.Title)), ui.T("small", problem.Number))
		list.Add(onClick(card, pick).Flag("aria-current", problem == s.Desk.Input.Problem))
	}
	label := p.say(words.Search)
	search := textField("input#search", p.shell.Query, into(&p.shell.Query)).Set("type", "search", "placeholder", label, "aria-label", label, "autofocus", "")
	onEnter(search, func() {
		if len(picks) > 0 {
			picks[0]()
		}
	})
	return ui.E("div.stack", search, list, p.hint(words.NoMatch, p.shell.Query).If(len(picks) == 0))
}
