package debug

import (
	"math/bits"

	"kankan/engine"
)

// schedule is when a program prints.
type schedule struct {
	phases      uint // a bit for each phase that it prints after
	start       bool
	changesOnly bool
}

// schedules lists the likeliest first: once a round, every phase, then the rest.
func schedules(p *engine.Problem) []schedule {
	every := uint(1)<<len(p.Phases) - 1
	masks := []uint{every/2 + 1}
	for mask := every; mask > 0; mask-- {
		if mask != masks[0] {
			masks = append(masks, mask)
		}
	}
	var all []schedule
	for _, mask := range masks {
		all = append(all, schedule{phases: mask}, schedule{phases: mask, start: true})
	}
	return append(all, schedule{every, false, true}, schedule{every, true, true})
}

func (s schedule) prints(p *engine.Problem, at engine.Position) bool {
	for i, phase := range p.Phases {
		if phase.ID == at.Phase {
			return s.phases>>i&1 == 1
		}
	}
	return s.start
}

func (s schedule) note(p *engine.Problem) engine.Text {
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
	case s.phases == 1<<(len(p.Phases)-1):
		when = engine.Say("매 회차가 끝날 때마다", "at the end of each round")
	case len(names) == len(p.Phases):
		when = engine.Say("단계마다", "after every phase")
	}
	if s.start {
		return engine.Say("처음 격자를 찍은 뒤 {0} 찍은 것으로 읽었습니다.", "Read as printed {0}, with the starting board.", when)
	}
	return engine.Say("처음 격자 없이 {0} 찍은 것으로 읽었습니다.", "Read as printed {0}, without the starting board.", when)
}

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
		for more := true; more; more = run.Step() {
			if !a.schedule.prints(c.in.Problem, run.Status().Position) {
				continue
			}
			want := a.lens.want(run)
			if a.schedule.changesOnly && want.Equal(previous) {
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
		}
		a.whole, a.at, last = true, run.Status().Position, a.lens.want(run)
		// A loop of a fixed length goes on printing the last board.
		for ; !a.complete(); count++ {
			if count >= (last.Rows+1)*bits.OnesCount(a.schedule.phases) && spare > 0 || !a.take(last) {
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
