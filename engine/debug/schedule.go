package debug

import (
	"math/bits"
	"slices"

	"kankan/engine"
)

// rhythm is how a program's prints fall among frames that repeat or are skipped.
type rhythm int

const (
	byRound rhythm = iota // once when a round is over, whichever phase ended it
	byFrame               // once for each frame of a phase
	byPhase               // once when a phase is over, even if it had several frames or none
	byRun                 // once when the run is over
)

// schedule is when a program prints.
type schedule struct {
	rhythm   rhythm
	phases   uint // a bit for each phase that it prints after
	start    bool
	stutters bool // how often it prints a board that has not changed is its own affair
	index    int  // in the list of all
	oddity   int  // 0 for the end of each round, and more the rarer it is
}

// Past this many phases, only prints after a few of them, or after nearly all, are considered.
const mostPhasesToMix = 6

// schedules lists the likeliest first.
func schedules(p *engine.Problem) []schedule {
	every := uint(1)<<len(p.Phases) - 1
	all := []schedule{{rhythm: byRound}, {rhythm: byFrame, phases: every, oddity: 1}, {rhythm: byPhase, phases: every, oddity: 1}}
	for mask := every - 1; mask > 0; mask-- {
		count := bits.OnesCount(mask)
		if len(p.Phases) <= mostPhasesToMix || count <= 3 || count >= len(p.Phases)-1 {
			all = append(all, schedule{rhythm: byFrame, phases: mask, oddity: 2}, schedule{rhythm: byPhase, phases: mask, oddity: 2})
		}
	}
	for _, s := range all {
		if s.rhythm != byPhase || bits.OnesCount(s.phases) == 1 {
			s.stutters, s.oddity = true, s.oddity+3
			all = append(all, s)
		}
	}
	all = append(all, schedule{rhythm: byRun, oddity: 2})
	for _, s := range all {
		s.start = true
		all = append(all, s)
	}
	for i := range all {
		all[i].index = i
	}
	return all
}

// moment is what ends with a frame.
type moment struct {
	phase                         uint // its bit, or 0 at the start
	skipped                       uint // the phases with no frame between this one and the next
	endsPhase, endsRound, endsRun bool
}

// prints counts how often the board of a frame is printed.
func (s *schedule) prints(m moment) (times int) {
	if s.rhythm == byPhase {
		times = bits.OnesCount(m.skipped & s.phases)
	}
	var own bool
	switch {
	case m.phase == 0:
		own = s.start
	case s.rhythm == byRound:
		own = m.endsRound
	case s.rhythm == byRun:
		own = m.endsRun
	default:
		own = m.phase&s.phases != 0 && (s.rhythm == byFrame || m.endsPhase)
	}
	if own {
		times++
	}
	return times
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
