package debug

import (
	"math/bits"
	"slices"

	"kankan/engine"
)

// rhythm is how a program's prints fall among frames that repeat or are skipped.
type rhythm int

const (
	byFrame rhythm = iota // once for each frame of a phase
	byPhase               // once when a phase is over, even if it had several frames or none
	byRound               // once when a round is over, whichever phase ended it
)

// schedule is when a program prints.
type schedule struct {
	phases      uint // a bit for each phase that it prints after
	start       bool
	changesOnly bool
	rhythm      rhythm
}

// schedules lists the likeliest first: once a round, every phase, then the rest.
func (c *comparison) schedules() []schedule {
	every := uint(1)<<len(c.in.Problem.Phases) - 1
	masks := []uint{every/2 + 1}
	for mask := every; mask > 0; mask-- {
		if mask != masks[0] {
			masks = append(masks, mask)
		}
	}
	var all []schedule
	add := func(phases uint, r rhythm) {
		all = append(all, schedule{phases: phases, rhythm: r}, schedule{phases: phases, start: true, rhythm: r})
	}
	if c.frames != nil {
		add(masks[0], byRound)
	}
	for _, mask := range masks {
		if add(mask, byFrame); c.frames != nil {
			add(mask, byPhase)
		}
	}
	return append(all, schedule{every, false, true, byFrame}, schedule{every, true, true, byFrame})
}

// phaseIndex is -1 for the start.
func phaseIndex(p *engine.Problem, at engine.Position) int {
	return slices.IndexFunc(p.Phases, func(phase engine.Phase) bool { return phase.ID == at.Phase })
}

func phaseBit(p *engine.Problem, at engine.Position) uint {
	if i := phaseIndex(p, at); i >= 0 {
		return 1 << i
	}
	return 0
}

// prints counts how often the board of a frame is printed.
func (c *comparison) prints(s schedule, index int, at engine.Position) int {
	p := c.in.Problem
	own, count := phaseBit(p, at), 0
	if own&s.phases != 0 || own == 0 && s.start {
		count = 1
	}
	if s.rhythm == byFrame || s.rhythm == byRound && own == 0 {
		return count
	}
	var next engine.Position
	if index+1 < len(c.frames) {
		next = c.frames[index+1]
	}
	switch goesOn := next.Round == at.Round; {
	case s.rhythm == byRound && !goesOn:
		return 1
	case s.rhythm == byRound || goesOn && next.Phase == at.Phase:
		return 0
	}
	return count + bits.OnesCount(c.skippedAfter(index, next)&s.phases)
}

// skippedAfter has a bit for each phase that has no frame between one frame and the next.
func (c *comparison) skippedAfter(index int, next engine.Position) uint {
	p, at := c.in.Problem, c.frames[index]
	var played uint
	for i := index; i > 0 && c.frames[i].Round == at.Round; i-- {
		played |= phaseBit(p, c.frames[i])
	}
	var later, earlier uint
	if played != 0 {
		later = ^uint(0) << bits.Len(played)
	}
	if bit := phaseBit(p, next); bit != 0 {
		earlier = bit - 1
	}
	if next.Round == at.Round {
		return later & earlier
	}
	return later | earlier
}

func (s schedule) note(p *engine.Problem, repeats bool) engine.Text {
	var names []engine.Text
	for i, phase := range p.Phases {
		if s.phases>>i&1 == 1 {
			names = append(names, phase.Name)
		}
	}
	when := engine.Say("{0} 단계가 끝날 때마다", "after each {0}", engine.Join(", ", names...))
	switch {
	case s.changesOnly:
		when = engine.Say("격자가 바뀔 때마다", "whenever the board changes")
	case s.rhythm == byRound || !repeats && s.phases == 1<<(len(p.Phases)-1):
		when = engine.Say("매 회차가 끝날 때마다", "at the end of each round")
	case len(names) == len(p.Phases):
		when = engine.Say("단계마다", "after every phase")
	}
	if s.start {
		return engine.Say("처음 격자를 찍은 뒤 {0} 찍은 것으로 읽었습니다.", "Read as printed {0}, with the starting board.", when)
	}
	return engine.Say("처음 격자 없이 {0} 찍은 것으로 읽었습니다.", "Read as printed {0}, without the starting board.", when)
}
