package explorer

import (
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
)

// Placements ranks the plans of an engine.Placer, and moves its pieces from slot to slot.
type Placements struct {
	explorer *Explorer
	puzzle   engine.Placer
	ranked   []Placement
	held     int // the slot of the piece in hand
	dragging bool
}

// Placement is a plan with its score.
type Placement struct {
	Plan  string
	Score int
}

// Ranked lists every plan from the best to the worst, or none until they are known. Callers must not change it.
func (p *Placements) Ranked() []Placement { return p.ranked }

// Above counts the plans that score more.
func (p *Placements) Above(score int) int {
	count, _ := slices.BinarySearchFunc(p.ranked, score, func(placement Placement, score int) int { return score - placement.Score })
	return count
}

func (p *Placements) rank() {
	e := p.explorer
	if p.ranked != nil || e.Task.Running() || e.Task.Failure() != nil {
		return
	}
	var ranking protocol.Ranking
	e.Task.Start(e.runner, &protocol.Rank{Input: protocol.InputOf(e.input)}, &ranking, func() {
		byScore := make([][]Placement, slices.Max(ranking.Scores)+1)
		for i, plan := range p.puzzle.Plans() {
			score := ranking.Scores[i]
			byScore[score] = append(byScore[score], Placement{plan, score})
		}
		for score := len(byScore) - 1; score >= 0; score-- {
			p.ranked = append(p.ranked, byScore[score]...)
		}
	})
}

// Try goes to the start of a plan's run.
func (p *Placements) Try(plan string) {
	p.explorer.mark()
	p.explorer.player.Choose(plan, engine.Position{})
}

// Slots lists the slots of a plan, counted from 1.
func Slots(plan string) []int {
	var slots []int
	for word := range strings.SplitSeq(plan, ",") {
		if slot, err := strconv.Atoi(strings.TrimSpace(word)); err == nil {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (p *Placements) taken() []int { return Slots(p.explorer.player.Plan()) }

// Held is the cell of the piece that the keys move, if a plan plays.
func (p *Placements) Held() (engine.Cell, bool) {
	taken := p.taken()
	if len(taken) == 0 {
		return engine.Cell{}, false
	}
	return p.puzzle.Slots()[p.inHand(taken)-1], true
}

func (p *Placements) inHand(taken []int) int {
	if slices.Contains(taken, p.held) {
		return p.held
	}
	return taken[0]
}

// Press picks up what stands on a slot, or brings the nearest piece to a free one.
func (p *Placements) Press(at engine.Cell) {
	taken := p.taken()
	if p.dragging = len(taken) > 0 && slices.Contains(p.puzzle.Slots(), at); p.dragging {
		p.held = p.nearest(taken, at)
		p.Drag(at)
	}
}

// Drag takes the piece that was picked up to the slot nearest to a cell.
func (p *Placements) Drag(at engine.Cell) {
	all := make([]int, len(p.puzzle.Slots()))
	for i := range all {
		all[i] = i + 1
	}
	if taken, to := p.taken(), p.nearest(all, at); p.dragging && !slices.Contains(taken, to) {
		p.place(taken, to)
	}
}

// Nudge moves the piece in hand left or right to the next free slot. Up and down take another.
func (p *Placements) Nudge(arrow engine.Direction) {
	taken := p.taken()
	if len(taken) == 0 {
		return
	}
	to, way := p.inHand(taken), engine.Cell{}.Next(arrow)
	if way.Row != 0 {
		p.held = taken[(slices.Index(taken, to)+way.Row+len(taken))%len(taken)]
		return
	}
	for slices.Contains(taken, to) {
		to += way.Col
	}
	if to >= 1 && to <= len(p.puzzle.Slots()) {
		p.place(taken, to)
	}
}

func (p *Placements) nearest(slots []int, at engine.Cell) int {
	cells := p.puzzle.Slots()
	away := func(slot int) int {
		down, right := cells[slot-1].Row-at.Row, cells[slot-1].Col-at.Col
		return down*down + right*right
	}
	return slices.MinFunc(slots, func(a, b int) int { return away(a) - away(b) })
}

func (p *Placements) place(taken []int, to int) {
	taken[slices.Index(taken, p.inHand(taken))], p.held = to, to
	var words []string
	for i := range p.puzzle.Slots() {
		if slices.Contains(taken, i+1) {
			words = append(words, strconv.Itoa(i+1))
		}
	}
	e := p.explorer
	e.mark()
	e.player.Choose(strings.Join(words, ","), e.player.Position())
}
