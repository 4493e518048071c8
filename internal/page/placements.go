package page

import (
	"slices"
	"strings"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

const placementsAPage = 8

func (a *App) rankPlacements(puzzle engine.Placer) {
	e := &a.explorer
	if e.asked != nil {
		return
	}
	e.asked = new(string)
	a.search(&e.work, "scores", nil, func(reply []string) {
		e.plans, e.scores = puzzle.Plans(), jobs.Ints(reply[0])
		byScore := make([][]int, slices.Max(e.scores)+1)
		for i, score := range e.scores {
			byScore[score] = append(byScore[score], i)
		}
		slices.Reverse(byScore)
		e.ranked = slices.Concat(byScore...)
	})
}

// slots lists the slots of the plan on screen, counted from 1.
func (a *App) slots() []int { return slotsOf(a.player.plan) }

func slotsOf(plan string) []int { return jobs.Ints(strings.ReplaceAll(plan, ",", " ")) }

func (a *App) heldSlot(slots []int) int {
	if !slices.Contains(slots, a.explorer.held) {
		return slots[0]
	}
	return a.explorer.held
}

func (a *App) place(slots []int, from, to int) {
	slots[slices.Index(slots, from)], a.explorer.held = to, to
	slices.Sort(slots)
	words := make([]string, len(slots))
	for i, slot := range slots {
		words[i] = itoa(slot)
	}
	a.mark()
	a.setPlan(strings.Join(words, ","), a.player.frame.Position)
}

// dragSlot picks up what stands on a slot, or brings the nearest to a free one. A drag follows the nearest slot.
func (a *App) dragSlot(at engine.Cell, begins bool) {
	puzzle, ok := a.player.input.Puzzle.(engine.Placer)
	slots := a.slots()
	if !ok || len(slots) == 0 {
		return
	}
	cells := puzzle.Slots()
	away := func(slot int) int {
		c := cells[slot-1]
		return (c.Row-at.Row)*(c.Row-at.Row) + (c.Col-at.Col)*(c.Col-at.Col)
	}
	to := 1
	for slot := range cells {
		if away(slot+1) < away(to) {
			to = slot + 1
		}
	}
	if begins {
		if a.explorer.held = 0; away(to) > 0 {
			return
		}
		a.explorer.held = slices.MinFunc(slots, func(x, y int) int { return away(x) - away(y) })
	}
	if slices.Contains(slots, a.explorer.held) && !slices.Contains(slots, to) {
		a.place(slots, a.explorer.held, to)
	}
}

// nudgeSlot moves the held piece left or right to the next free slot. Up and down hold another.
func (a *App) nudgeSlot(arrow engine.Direction) {
	slots := a.slots()
	if len(slots) == 0 {
		return
	}
	held, way := a.heldSlot(slots), engine.Cell{}.Next(arrow)
	if way.Row != 0 {
		a.explorer.held = slots[(slices.Index(slots, held)+way.Row+len(slots))%len(slots)]
		return
	}
	to := held
	for slices.Contains(slots, to) {
		to += way.Col
	}
	if to >= 1 && to <= len(a.player.input.Puzzle.(engine.Placer).Slots()) {
		a.place(slots, held, to)
	}
}

func (a *App) placementsView(busy *ui.Node) *ui.Node {
	e, p := &a.explorer, &a.player
	hint := ui.T("p.hint", a.say("격자에서 자리를 누르거나 끌어서 옮기세요. 키보드로는 ↑↓로 고르고 ←→로 옮깁니다. 한 단계씩 보려면 쉼표와 마침표 키를 쓰세요.",
		"Click or drag on the board to move a piece. With keys, ↑↓ picks one and ←→ moves it; comma and full stop step."))
	if e.ranked == nil || p.timeline == nil {
		return ui.E("div", busy, hint)
	}
	best, score := e.scores[e.ranked[0]], p.timeline.Last().Score
	list := a.pager(&e.page, len(e.ranked), placementsAPage, func(i int) *ui.Node {
		plan, points := e.plans[e.ranked[i]], e.scores[e.ranked[i]]
		return onClick(ui.E("button", ui.T("small", itoa(a.rankOf(points)+1)), ui.T("span", a.planName(plan)),
			ui.E("meter").Set("max", itoa(max(best, 1)), "value", itoa(points), "aria-hidden", "true"), ui.T("strong", itoa(points))), func() {
			a.mark()
			a.setPlan(plan, engine.Position{})
			p.playing = !a.setup.ReducedMotion
			a.tell("reveal", "boards")
		}).Flag("aria-current", plan == p.plan)
	})
	return ui.E("div", busy,
		ui.T("p.lead#standing", a.say("배치 {0}: {3} {1} (최고 {2})", "Placement {0}: {1} of the best {2}", a.planName(p.plan), score, best, a.doc.problem.Score)),
		e.chart.get(itoa(score)+a.say("ko", "en"), func() *ui.Node { return a.spreadView(score) }), list, hint)
}

// planName shows a plan's slots as the board numbers them.
func (a *App) planName(plan string) string {
	var slots []engine.Text
	for _, slot := range slotsOf(plan) {
		slots = append(slots, engine.Say("{0}", "{0}", engine.Index(slot-1)))
	}
	return a.text(engine.Join(", ", slots...))
}

// rankOf is how many plans score more.
func (a *App) rankOf(score int) int {
	e := &a.explorer
	rank, _ := slices.BinarySearchFunc(e.ranked, score, func(plan, score int) int { return score - e.scores[plan] })
	return rank
}

// spreadView charts how many plans get each score. A click turns the list to that score.
func (a *App) spreadView(current int) *ui.Node {
	e := &a.explorer
	low, high := e.scores[e.ranked[len(e.ranked)-1]], e.scores[e.ranked[0]]
	counts := make([]int, high-low+1)
	for _, score := range e.scores {
		counts[score-low]++
	}
	chart := ui.E("svg.chart").Set("viewBox", "0 0 "+itoa(10*len(counts))+" 100", "preserveAspectRatio", "none", "role", "img",
		"aria-label", a.say("점수별 배치의 수", "Placements by score"))
	for i, count := range counts {
		height := min(count, 3) + 97*count/slices.Max(counts)
		chart.Add(ui.E("rect", ui.T("title", itoa(low+i)+": "+itoa(count))).
			Set("x", itoa(10*i+1), "y", itoa(100-height), "width", "8", "height", itoa(height)).Flag("data-lit", low+i == current))
	}
	chart.On("click", func(click *ui.Event) {
		e.page = a.rankOf(low+int(click.Across*float64(len(counts)))) / placementsAPage
	})
	return ui.E("div", chart, axis(itoa(low), a.say("배치 {0}가지의 {1} 분포", "{1} over {0} {0|placement|placements}", len(e.scores), a.doc.problem.Score), itoa(high)))
}

func axis(low, title, high string) *ui.Node {
	return ui.E("div.axis", ui.T("span", low), ui.T("span", title), ui.T("span", high))
}
