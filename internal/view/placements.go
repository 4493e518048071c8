package view

import (
	"slices"

	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/explorer"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

const placementsAPage = 8

func (p *explorePanel) placements(placements *explorer.Placements) *ui.Node {
	player, ranked := p.session.Player, placements.Ranked()
	if ranked == nil || player.Timeline() == nil {
		return ui.E("div", p.busy(), p.hint(words.HowToPlace))
	}
	best, score := ranked[0].Score, player.Timeline().Last().Score
	list := p.pager(session.ExploreList, len(ranked), placementsAPage, func(i int) *ui.Node {
		plan, points := ranked[i].Plan, ranked[i].Score
		row := ui.E("button", ui.T("small", itoa(placements.Above(points)+1)), ui.T("span", p.planName(plan)),
			ui.E("meter").Set("max", itoa(max(best, 1)), "value", itoa(points), "aria-hidden", "true"), ui.T("strong", itoa(points)))
		return onClick(row, func() {
			if placements.Try(plan); !p.session.Setup.ReducedMotion {
				player.Resume()
			}
		}).Flag("aria-current", plan == player.Plan())
	})
	standing := p.say(words.Standing, p.planName(player.Plan()), score, best, player.Input().Problem.Score)
	spread := p.chart.get(p.chartKey(score), func() *ui.Node { return p.spread(placements, score) })
	return ui.E("div", ui.T("p.lead#standing", standing), p.waysBack(), spread, list, p.hint(words.HowToPlace))
}

// chartKey changes with the run, the language and one figure that a chart shows.
func (p *explorePanel) chartKey(figure int) string {
	return itoa(p.session.Player.Take()) + p.say(words.Language) + itoa(figure)
}

// planName shows a plan's slots as the board numbers them.
func (p *explorePanel) planName(plan string) string {
	var slots []engine.Text
	for _, slot := range explorer.Slots(plan) {
		slots = append(slots, words.Alone.With(engine.Index(slot-1)))
	}
	return p.text(engine.Join(", ", slots...))
}

// spread charts how many plans get each score. A click turns the list to that score.
func (p *explorePanel) spread(placements *explorer.Placements, current int) *ui.Node {
	ranked := placements.Ranked()
	low, high := ranked[len(ranked)-1].Score, ranked[0].Score
	counts := make([]int, high-low+1)
	for _, placement := range ranked {
		counts[placement.Score-low]++
	}
	chart := ui.E("svg.chart").Set("viewBox", "0 0 "+itoa(10*len(counts))+" 100", "preserveAspectRatio", "none",
		"role", "img", "aria-label", p.say(words.ByScore))
	for i, count := range counts {
		height := min(count, 3) + 97*count/slices.Max(counts)
		chart.Add(ui.E("rect", ui.T("title", itoa(low+i)+": "+itoa(count))).
			Set("x", itoa(10*i+1), "y", itoa(100-height), "width", "8", "height", itoa(height)).Flag("data-lit", low+i == current))
	}
	chart.On("click", func(click *ui.Event) {
		score := low + int(click.Across*float64(len(counts)))
		p.shell.TurnTo(session.ExploreList, placements.Above(score)/placementsAPage)
	})
	return ui.E("div", chart, axis(itoa(low), p.say(words.Spread, len(ranked), p.session.Player.Input().Problem.Score), itoa(high)))
}
