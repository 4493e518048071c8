package debug

import (
	"iter"
	"math/bits"

	"kankan/engine"
)

// shot is a frame, with its place in the run.
type shot struct {
	*frame
	moment
	index int
	at    engine.Position
}

// film plays a plan once, and keeps no frame. A shot is good until the next one.
// It has none if the puzzle refuses the plan, and ends early if the comparison stops.
func (c *comparison) film(puzzle engine.Puzzle, plan string) iter.Seq[shot] {
	return func(yield func(shot) bool) {
		run, err := puzzle.Start(plan)
		if err != nil {
			return
		}
		ahead, behind := run.Clone(), laggard{run: run.Clone()}
		var played uint // the phases of this round so far
		for index := 0; c.proceed(); index++ {
			s := shot{frame: &frame{run: run}, index: index, at: run.Status().Position}
			s.before = func() *frame { return behind.reach(index - 1) }
			var next engine.Position
			if s.endsRun = !ahead.Step(); !s.endsRun {
				next = ahead.Status().Position
			}
			s.phase = phaseBit(c.in.Problem, s.at)
			s.endsRound = s.endsRun || next.Round != s.at.Round
			s.endsPhase = s.endsRound || next.Phase != s.at.Phase
			played |= s.phase
			s.skipped = skippedBetween(played, phaseBit(c.in.Problem, next), s.endsRound)
			if !yield(s) || s.endsRun {
				return
			}
			if run.Step(); s.endsRound {
				played = 0
			}
		}
	}
}

// skippedBetween has a bit for each phase that comes after those played and before the next.
func skippedBetween(played, next uint, endsRound bool) uint {
	var later, earlier uint
	if played != 0 {
		later = ^uint(0) << bits.Len(played)
	}
	if next != 0 {
		earlier = next - 1
	}
	if endsRound {
		return later | earlier
	}
	return later & earlier
}

// laggard is a run that catches up only when it is asked to.
type laggard struct {
	run   engine.Run
	index int
	frame *frame
}

func (l *laggard) reach(index int) *frame {
	for ; l.index < index; l.index++ {
		l.run.Step()
		l.frame = nil
	}
	if l.frame == nil {
		l.frame = &frame{run: l.run}
	}
	return l.frame
}
