package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

const (
	chartWidth  = 300
	chartSeries = 8
	gainsAPage  = 8
)

// gains is the explore panel of a problem with one run: what was gained, and when.
func (p *explorePanel) gains() *ui.Node {
	player := p.session.Player
	problem, timeline := player.Input().Problem, player.Timeline()
	events, rounds := timeline.Events(), max(1, timeline.Last().Round)
	if len(events) == 0 {
		return ui.E("div", p.hint(words.NoGains))
	}
	drawn := p.chart.get(p.chartKey(timeline.Len()), func() *ui.Node { return ui.E("div", p.curves(problem, events, rounds)...) })
	curves, legend := drawn.Kids[0], drawn.Kids[1]
	chart := ui.E("svg.chart.tall#chart", curves, ui.E("path.now").Set("d", "M"+itoa(player.Frame().Round*chartWidth/rounds)+" 0v100")).
		Set("viewBox", "0 0 "+itoa(chartWidth)+" 100", "preserveAspectRatio", "none", "role", "img", "aria-label", p.say(words.RunningTotals)).
		On("click", func(click *ui.Event) { player.SeekRound(int(click.Across*float64(rounds) + 0.5)) })
	list := p.pager(session.ExploreList, len(events), gainsAPage, func(i int) *ui.Node {
		event := events[i]
		row := ui.E("button", swatch(engine.Series(event.Series)), ui.T("span", p.text(problem.Round.With(event.Round))),
			ui.T("strong", p.text(problem.Gain.With(event.Gain, event.Series+1))))
		return onClick(row, func() { player.Seek(event.Index) }).Flag("aria-current", event.Index == player.Index())
	})
	return ui.E("div", legend, ui.E("div", chart, axis("0", p.say(words.ClickForRound), itoa(rounds))), list)
}

// curves returns the running totals, and then their legend.
func (p *explorePanel) curves(problem *engine.Problem, events []engine.Event, rounds int) []*ui.Node {
	var totals [chartSeries][chartWidth + 1]int
	highest := 1
	for _, event := range events {
		if event.Series < chartSeries {
			totals[event.Series][event.Round*chartWidth/rounds] += event.Gain
		}
	}
	for series := range totals {
		for x := range chartWidth {
			totals[series][x+1] += totals[series][x]
		}
		highest = max(highest, totals[series][chartWidth])
	}
	curves, legend := ui.E("g"), ui.E("div.legend")
	for series := range totals {
		total := &totals[series]
		if total[chartWidth] == 0 {
			continue
		}
		path, previous := "M0 98", 0
		for x, value := range total {
			if value != previous {
				path, previous = path+"H"+itoa(x)+"V"+itoa(98-96*value/highest), value
			}
		}
		role := engine.Series(series)
		curves.Add(ui.E("path.role-"+string(role)).Set("d", path+"H"+itoa(chartWidth)))
		legend.Add(ui.E("span", swatch(role), ui.T("", p.text(problem.Series.With(series+1))+" "), ui.T("strong", itoa(previous))))
	}
	return []*ui.Node{curves, legend}
}
