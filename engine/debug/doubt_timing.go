package debug

import (
	"slices"

	"kankan/engine"
)

// mostExtras is how many other boards a program may print between two that are checked.
const mostExtras = 32

// rightOneFollows reports whether a board of the same round comes soon after, so that this one may be an extra.
func (c *comparison) rightOneFollows(r *reading) bool {
	follows := func(want engine.Grid, reach int) bool {
		later := r.layout.boards[r.matched+1:]
		return sameShape(want, r.want) && slices.ContainsFunc(later[:min(reach, len(later))], func(b printed) bool {
			lens := r.lens
			return lens.take(&overlap{got: b.Grid, want: want}) == 0
		})
	}
	if r.distance <= 1 {
		return false
	}
	if r.evidence() >= regular {
		return follows(r.want, 2)
	}
	// Where things take turns in any order, only the last frame of the phase need be printed.
	for s := range c.film(c.in.Puzzle, r.plan()) {
		if s.index >= r.frame && s.endsPhase {
			return follows(r.want, mostExtras) || follows(s.grid(r.lens.view), mostExtras)
		}
	}
	return false
}

// skipsSteps reports whether the board is that of a later step of its phase, as where a loop goes on without printing.
func (c *comparison) skipsSteps(r *reading) bool {
	for s := range c.film(c.in.Puzzle, r.plan()) {
		if s.index < r.frame {
			continue
		}
		if lens, grid := r.lens, s.grid(r.lens.view); sameShape(grid, r.want) && lens.take(&overlap{got: r.suspect().Grid, want: grid}) == 0 {
			return true
		}
		if s.endsPhase {
			break
		}
	}
	return false
}

// fitsMidway reports whether the boards from here on may be from the middle of a phase.
func (c *comparison) fitsMidway(r *reading) bool {
	if r.evidence() >= regular {
		return false
	}
	// One step of a program can span two phases. Among a few labels, that many frames would fit anything.
	stepFrames := 2
	if r.lens.view.amounts {
		stepFrames++
	}
	l, fitted := r.layout, r.matched
	var recent []engine.Grid
	lastRound := r.at.Round // a program that prints in the middle of a phase does so every round
	for s := range c.film(c.in.Puzzle, r.plan()) {
		if s.at.Round > lastRound || s.index > r.frame+c.horizon {
			break
		}
		if grid := s.grid(r.lens.view); sameShape(grid, r.want) {
			recent = append(recent[max(0, len(recent)-stepFrames+1):], grid)
		}
		for s.index > r.rightFrame && fitted < len(l.boards) && r.lens.madeOf(l.boards[fitted].Grid, recent...) {
			fitted++
		}
		if fitted == len(l.boards) || l.changes[fitted] > r.evidence()+regular {
			return true
		}
		if fitted > r.matched && r.lens.madeOf(l.boards[fitted-1].Grid, recent...) {
			lastRound = s.at.Round + 1
		}
	}
	return false
}

// madeOf reports whether each cell of a printed board is that of one of some true boards.
func (l *lens) madeOf(got engine.Grid, sources ...engine.Grid) bool {
	for i, value := range got.Cells {
		if !slices.ContainsFunc(sources, func(g engine.Grid) bool { return l.shows(value, g.Cells[i]) }) {
			return false
		}
	}
	return true
}

// fitsNowAndThen reports whether the boards are right ones in their order, printed under some condition.
func (c *comparison) fitsNowAndThen(r *reading) bool {
	l := r.layout
	loose := []reading{{manner: r.manner, matched: r.gameStart}}
	for _, lens := range c.lenses(l) {
		hasEvidence := lens.spelling == literal || !lens.view.amounts && l.changes[len(l.boards)] >= established
		if r.evidence() < regular && len(lens.view.marks) == 0 && hasEvidence {
			loose = append(loose, reading{manner: manner{layout: l, lens: lens}, matched: r.gameStart})
		}
	}
	for s := range c.film(c.in.Puzzle, r.plan()) {
		if s.index > r.frame+c.horizon {
			// It may be a board from later in a run that is too long to search.
			return r.evidence() < established && !near(r.suspect().Grid, r.want)
		}
		step := &step{shot: s}
		for i := range loose {
			other := &loose[i]
			for !other.complete() && step.shows(other) && step.measure(other, other.matched) == 0 {
				other.matched++
			}
			// A print that is stuck on a right board is no such thing.
			if other.complete() && other.evidence() > r.evidence() {
				return true
			}
		}
	}
	return false
}
