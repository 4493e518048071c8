package debug

import (
	"slices"

	"kankan/engine"
)

// How many new boards must agree to show something about a print.
const (
	established = 2 // which array it is
	regular     = 4 // that it is made between phases, and has nothing else mixed in
)

// doubt returns the reason not to call a reading's first disagreeing board wrong, if there is one.
// Each is a way in which a right program could have printed that board. None of them can clear it.
func (c *comparison) doubt(r *reading) error {
	board, where := r.suspect(), c.in.Problem.Where(r.at)
	about := func(why engine.Text) engine.Text {
		return sentences(rightSoFar(r.matched), why.With(r.matched+1, board.line, where))
	}
	switch cells := r.cells(); {
	case r.overrun:
		return cannotTell(about(pastTheEnd), tryEndTest)
	case board.unsure:
		return cannotTell(about(spareRows), tryBlankLine)
	case !c.recognised(r):
		return cannotTell(about(unlikeTheBoard), tryOneArray)
	case c.hasStranger(r) || c.keepsMarker(board.Grid, cells) || c.omitsMarker(board.Grid, r.want, cells) || r.marksOtherThings(cells):
		return cannotTell(about(ownMarks), tryPlainValues)
	case r.when.rhythm == byRun && !r.lens.view.isInput:
		// A right program may go on for a while after its answer is settled.
		return cannotTell(about(otherTime), tryEveryPhase)
	case c.guessedPlan:
		return cannotTell(about(otherPlan), tryOnePlan)
	case c.isOneOff(r):
		return nil
	case c.fitsMerged(r):
		return cannotTell(about(ownMarks), tryPlainValues)
	case r.game > 0 && c.fitsAnotherPlan(r):
		return cannotTell(about(otherPlan), tryOnePlan)
	case c.rightOneFollows(r):
		return cannotTell(about(extraBoard), tryOneArray)
	case c.skipsSteps(r) || c.fitsMidway(r) || c.fitsNowAndThen(r):
		return cannotTell(about(otherTime), tryEveryPhase)
	}
	return nil
}

// marksOtherThings reports whether a board only has marks to spare, or only lacks some.
// What a mark stands for is a guess, and it may be for more or fewer things.
func (r *reading) marksOtherThings(cells []engine.Cell) bool {
	v, got := r.lens.view, r.lens.translate(r.suspect().Grid)
	onlyIn := func(marked, other engine.Grid) bool {
		return !slices.ContainsFunc(cells, func(at engine.Cell) bool { return !v.isMark(marked.At(at)) || v.isMark(other.At(at)) })
	}
	return onlyIn(got, r.want) || onlyIn(r.want, got)
}

// isOneOff reports whether the print goes on as it should after the board. A habit of printing would recur.
func (c *comparison) isOneOff(r *reading) bool {
	excused := r.again()
	excused.excuse = r.matched + 1
	c.follow(c.in.Puzzle, []*reading{excused})
	// Two of the changes are only the way into the board and out of it.
	return excused.complete() && excused.evidence()-r.evidence() >= 2+established
}

// fitsMerged reports whether the print is right but for writing several values alike.
func (c *comparison) fitsMerged(r *reading) bool {
	var all []*reading
	for _, when := range c.schedules {
		coarse := r.again()
		coarse.lens.spelling, coarse.when = merged, when
		if when.rhythm != byRun || when == r.when {
			all = append(all, coarse)
		}
	}
	c.follow(c.in.Puzzle, all)
	return slices.ContainsFunc(all, func(coarse *reading) bool {
		return coarse.complete() && coarse.evidence() > r.evidence()
	})
}

// fitsAnotherPlan reports whether the game is a right one, of a program that tries plans in another order.
func (c *comparison) fitsAnotherPlan(r *reading) bool {
	rest := &layout{boards: r.layout.boards[r.gameStart:]}
	rest.countChanges()
	for i := 0; i < len(r.plans) && c.proceed(); i++ {
		other := &reading{manner: manner{layout: rest, lens: r.lens, when: r.when, plans: r.plans[i : i+1]}}
		c.follow(c.in.Puzzle, []*reading{other})
		if played := other.overrun || other.complete(); played && r.gameStart+other.matched > r.matched {
			return true
		}
	}
	return false
}
