package page

import (
	"kankan/engine"
	"kankan/internal/ui"
)

const (
	chartWidth  = 300
	chartSeries = 8
)

// eventsView is the explore panel of a problem with one run: what was gained, and when.
func (a *App) eventsView() *ui.Node {
	p, e, problem := &a.player, &a.explorer, a.doc.problem
	events, rounds := p.timeline.Events(), max(1, p.timeline.Last().Round)
	if len(events) == 0 {
		return ui.E("div", ui.T("p.hint", a.say("이 입력에서는 표시할 사건이 없습니다.", "Nothing is gained in this run.")))
	}
	drawn := e.chart.get(itoa(p.timeline.Len())+a.say("ko", "en"), func() *ui.Node { return a.gainCurves(events, rounds) })
	chart := ui.E("svg.chart.tall#chart", drawn.Kids[0], ui.E("path.now").Set("d", "M"+itoa(p.frame.Round*chartWidth/rounds)+" 0v100")).
		Set("viewBox", "0 0 "+itoa(chartWidth)+" 100", "preserveAspectRatio", "none", "role", "img", "aria-label", a.say("회차별 누적", "Running totals by round")).
		On("click", func(click *ui.Event) { a.goToRound(int(click.Across*float64(rounds) + 0.5)) })
	list := a.pager(&e.page, len(events), 8, func(i int) *ui.Node {
		event := events[i]
		return onClick(ui.E("button", swatch(engine.Series(event.Series)), ui.T("span", a.text(problem.Round.With(event.Round))),
			ui.T("strong", a.text(problem.Gain.With(event.Gain, event.Series+1)))), func() { a.goTo(event.Index); a.tell("reveal", "boards") }).Flag("aria-current", event.Index == p.index)
	})
	return ui.E("div", drawn.Kids[1], ui.E("div", chart, axis("0", a.say("누르면 그 회차로 갑니다", "Click to go to a round"), itoa(rounds))), list)
}

// gainCurves returns a holder of the curves and their legend.
func (a *App) gainCurves(events []engine.Event, rounds int) *ui.Node {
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
	for series, total := range totals {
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
		legend.Add(ui.E("span", swatch(role), ui.T("", a.text(a.doc.problem.Series.With(series+1))+" "), ui.T("strong", itoa(previous))))
	}
	return ui.E("div", curves, legend)
}
