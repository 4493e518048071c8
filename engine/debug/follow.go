package debug

import (
	"math/bits"

	"kankan/engine"
)

// attempt is how far one reading of a print gets.
type attempt struct {
	layout  *layout
	matched int
	whole   bool // the print reaches the end of the run
	overrun bool // the wrong board comes after the end of the run

	plan  string
	at    engine.Position
	want  engine.Grid
	wrong []engine.Cell

	lens     lens
	schedule schedule
	games    int
	how      engine.Text // replaces the schedule, for a search over moves
}

func (a *attempt) complete() bool { return a.matched == len(a.layout.boards) }

func (a *attempt) beats(other *attempt) bool {
	switch {
	case other == nil:
		return true
	case a.matched != other.matched:
		return a.matched > other.matched
	case a.layout.strays != other.layout.strays:
		return a.layout.strays < other.layout.strays
	case a.complete() != other.complete():
		return a.complete()
	case a.complete():
		return a.whole && !other.whole
	case a.overrun != other.overrun:
		return other.overrun
	case a.plan != other.plan && a.matched > 0:
		// The wrong board is poor evidence for a placement, so the earlier one stays.
		return false
	}
	return len(a.wrong) < len(other.wrong)
}

// take holds the next printed board against a true one, and moves on if they agree.
func (a *attempt) take(want engine.Grid) bool {
	a.want, a.wrong = want, a.lens.differences(a.layout.boards[a.matched].Grid, want)
	if len(a.wrong) == 0 {
		a.matched++
	}
	return len(a.wrong) == 0
}

// follow holds the print against the games of some plans, one after another.
// Each printed board has one frame that it must equal, so none can pass by
// equalling a later one.
func (c *comparison) follow(a *attempt, plans []string) {
	var spare int // boards taken as padding, which an uneventful game may also claim
	var last engine.Grid
	for _, plan := range plans {
		run, _ := c.in.Puzzle.Start(plan)
		a.plan, a.whole, a.overrun = plan, false, false
		a.games++
		previous, count := engine.Grid{}, 0
		for index, more := 0, true; more; index, more = index+1, run.Step() {
			times := c.prints(a.schedule, index, run.Status().Position)
			if times == 0 {
				continue
			}
			// Only boards of the starting size are looked for in the print.
			want := a.lens.want(run)
			if !sameShape(want, a.layout.boards[0].Grid) || a.schedule.changesOnly && want.Equal(previous) {
				continue
			}
			repeated := len(plans) > 1 && want.Equal(previous)
			previous = want.Clone()
			if count++; spare > 0 && want.Equal(last) {
				spare--
				continue
			}
			spare = 0
			if a.complete() || !c.proceed() {
				return
			}
			a.at = run.Status().Position
			if !a.take(previous) && (!repeated || !a.settled(run, previous)) {
				return
			}
			for ; times > 1 && !a.complete(); times-- {
				if !a.take(previous) {
					return
				}
			}
		}
		a.whole, a.at, last = true, run.Status().Position, a.lens.want(run)
		if !sameShape(last, a.layout.boards[0].Grid) {
			last = previous
		}
		// A loop of a fixed length goes on printing the last board.
		for ; !a.complete(); count++ {
			nextGame := count >= (last.Rows+1)*bits.OnesCount(a.schedule.phases) && spare > 0 && c.frames == nil
			if nextGame || last.Cells == nil || !a.take(last) {
				break
			}
			spare++
		}
		if a.complete() {
			return
		}
		a.overrun, a.want = true, last
	}
}

// settled reports whether the board stays as it is to the end of the run, so
// that a program may have stopped printing this game already.
func (a *attempt) settled(run engine.Run, board engine.Grid) bool {
	for run = run.Clone(); run.Step(); {
		if !a.lens.want(run).Equal(board) {
			return false
		}
	}
	return true
}
