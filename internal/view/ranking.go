package view

import (
	"slices"

	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/explorer"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

const choicesAPage = 8

// ranking lists a fork's choices from the best to the worst.
func (p *explorePanel) ranking(fork *explorer.Fork) *ui.Node {
	if len(fork.Ranked) == 0 {
		return nil
	}
	e := p.session.Explorer
	current, highest := e.Current(), itoa(max(slices.Max(fork.Answers), 1))
	return p.pager(session.ExploreList, len(fork.Ranked), choicesAPage, func(rank int) *ui.Node {
		i := fork.Ranked[rank]
		choice, answer := &fork.Choices[i], fork.Answers[i]
		row := ui.E("button", ui.T("small", itoa(fork.Ahead(answer)+1)), ui.T("span", p.text(e.Name(choice.Plan))),
			ui.E("meter").Set("max", highest, "value", itoa(answer), "aria-hidden", "true"), ui.T("strong", itoa(answer)))
		return onClick(row, func() {
			if e.Choose(choice, engine.Position{}); !e.Stepwise() && !p.session.Setup.ReducedMotion {
				p.session.Player.Resume()
			}
		}).Flag("aria-current", i == current)
	})
}

// chartKey changes with the run, the language and one figure that a chart shows.
func (p *explorePanel) chartKey(figure int) string {
	return itoa(p.session.Player.Take()) + p.say(words.Language) + itoa(figure)
}

// spread charts how many whole plans get each answer. A click turns the list to that answer.
func (p *explorePanel) spread(fork *explorer.Fork) *ui.Node {
	e := p.session.Explorer
	current := e.Current()
	if fork.Best == nil || e.Stepwise() || current < 0 {
		return nil
	}
	return p.chart.get(p.chartKey(current), func() *ui.Node {
		low, high := slices.Min(fork.Answers), slices.Max(fork.Answers)
		chart := p.bars(fork, low, high, fork.Answers[current])
		caption := words.PlanSpread
		if e.Picks() {
			caption = words.Spread
		}
		return ui.E("div", chart, axis(itoa(low), p.say(caption, len(fork.Answers), e.Input().Problem.Score), itoa(high)))
	})
}

func (p *explorePanel) bars(fork *explorer.Fork, low, high, lit int) *ui.Node {
	const mostBars = 100
	width := (high-low)/mostBars + 1
	counts := make([]int, (high-low)/width+1)
	for _, answer := range fork.Answers {
		counts[(answer-low)/width]++
	}
	chart := ui.E("svg.chart").Set("viewBox", "0 0 "+itoa(10*len(counts))+" 100", "preserveAspectRatio", "none",
		"role", "img", "aria-label", p.say(words.ByScore))
	for i, count := range counts {
		height := min(count, 3) + 97*count/slices.Max(counts)
		chart.Add(ui.E("rect", ui.T("title", itoa(low+i*width)+": "+itoa(count))).
			Set("x", itoa(10*i+1), "y", itoa(100-height), "width", "8", "height", itoa(height)).Flag("data-lit", i == (lit-low)/width))
	}
	return chart.On("click", func(click *ui.Event) {
		answer := low + int(click.Across*float64(len(counts)))*width
		p.shell.TurnTo(session.ExploreList, fork.Ahead(answer)/choicesAPage)
	})
}
