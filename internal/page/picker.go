package page

import (
	"strings"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/ui"
	"kankan/internal/wire"
)

// thumbnail draws a frame from early in a problem's first example.
func thumbnail(p *engine.Problem) *ui.Node {
	in, _ := p.Parse(p.Examples[0].Input, nil)
	best, _ := in.Puzzle.Solve(nil)
	run, _ := in.Puzzle.Start(best.Plan)
	timeline := engine.NewTimeline(run)
	timeline.Grow(60)
	return ui.E("k-board").Set("bare", "", "aria-hidden", "true", ".scene", wire.Scene(timeline.Frame(timeline.Len()/4).Scene, 0, 0))
}

// squash lower-cases text and drops spaces, since Korean titles are spaced in many ways.
func squash(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }

func (a *App) pickerView() *ui.Node {
	list, shown := ui.E("div.problems"), 0
	var first func()
	for i, p := range problems.All() {
		if i == len(a.previews) {
			a.previews = append(a.previews, thumbnail(p))
		}
		korean, english := p.Title.In(engine.Locale{}), p.Title.In(engine.Locale{English: true})
		if !strings.Contains(squash(korean+"\n"+english+"\n"+p.Number+"\n"+p.ID), squash(a.query)) {
			list.Add(nil)
			continue
		}
		pick := func() {
			a.dialog, a.query = "", ""
			a.newEntry()
			a.openProblem(p)
			a.save("problem", p.ID)
		}
		if shown++; first == nil {
			first = pick
		}
		list.Add(onClick(ui.E("button#problem-"+p.ID, a.previews[i], ui.T("strong", a.text(p.Title)), ui.T("small", p.Number)), pick).Flag("aria-current", p == a.doc.problem))
	}
	label := a.say("제목이나 번호로 찾기", "Search by title or number")
	search := textField("input#search", &a.query).Set("type", "search", "placeholder", label, "aria-label", label, "autofocus", "").
		On("keydown", func(e *ui.Event) {
			if e.Consumed = e.Key == "Enter" && first != nil; e.Consumed {
				first()
			}
		})
	return ui.E("div.stack", search, list, ui.T("p.hint", a.say("‘{0}’에 맞는 문제가 없습니다.", "No problem matches “{0}”.", a.query)).If(shown == 0))
}
