package player

import (
	"math"

	"kankan/engine"
)

// goal is where a jump leads. It waits until the run has been worked out that far.
type goal struct {
	index int
	at    *engine.Position // the index counts from there
	gain  bool             // the first scoring frame past the index
	asked bool             // the user named the round, and is told if there is none
}

// seek is behind every control that moves through the run.
func (p *Player) seek(to goal) {
	p.Pause()
	p.goal, p.overshot = &to, false
	p.pursue()
}

func (p *Player) pursue() {
	if p.goal == nil || p.main == nil || p.Searching() {
		return
	}
	index, known := p.locate(p.goal)
	if !known || !p.main.has(index) || !p.twin.has(index) {
		return
	}
	p.overshot = p.goal.asked && p.goal.at.Round > p.main.timeline.Last().Round
	p.goal = nil
	p.show(index)
}

func (p *Player) locate(g *goal) (index int, known bool) {
	t := p.main.timeline
	switch {
	case g.at != nil && (p.main.complete || t.Last().Round > g.at.Round):
		return t.Find(*g.at) + g.index, true
	case g.at != nil:
		return 0, false
	case g.gain:
		for _, event := range t.Events() {
			if event.Index > g.index {
				return event.Index, true
			}
		}
		return g.index, p.main.complete
	}
	return g.index, true
}

// Seek pauses at a frame, or at the nearest that exists.
func (p *Player) Seek(index int) { p.seek(goal{index: index}) }

// Step pauses some frames on, or back.
func (p *Player) Step(frames int) { p.Seek(p.index + frames) }

// SeekEnd pauses at the last frame.
func (p *Player) SeekEnd() { p.Seek(math.MaxInt32) }

// SeekRound pauses at the start of a round, or at the end of a run that is shorter.
func (p *Player) SeekRound(round int) { p.seek(goal{at: &engine.Position{Round: round}, asked: true}) }

// SeekNextGain pauses at the next scoring frame, if there is one.
func (p *Player) SeekNextGain() { p.seek(goal{index: p.index, gain: true}) }

// SeekLastGain pauses at the scoring frame before this one, if there is one.
func (p *Player) SeekLastGain() {
	index := p.index
	if p.main != nil {
		for _, event := range p.main.timeline.Events() {
			if event.Index < p.index {
				index = event.Index
			}
		}
	}
	p.Seek(index)
}

// Jumping reports whether a jump is waiting for work that is under way.
func (p *Player) Jumping() bool {
	return p.goal != nil && (p.growth.Running() || p.Search.Running())
}

// Overshot reports whether the last jump was to a round past the end.
func (p *Player) Overshot() bool { return p.overshot }

// Position is the frame on screen, or the one that a jump is on its way to.
func (p *Player) Position() engine.Position {
	if p.goal != nil && p.goal.at != nil {
		return *p.goal.at
	}
	return p.Frame().Position
}

// FramesOf gives the frames of some rounds, starting with the board that the first of them finds.
func (p *Player) FramesOf(from, to int) (first, last int) {
	t := p.main.timeline
	first, last = max(0, t.Find(engine.Position{Round: from})-1), p.Len()-1
	if to < t.Last().Round {
		last = t.Find(engine.Position{Round: to + 1}) - 1
	}
	return first, max(first, last)
}
