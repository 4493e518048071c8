package debug

import (
	"slices"

	"kankan/engine"
)

// The most oddity that a reading may have.
const (
	usual   = 1 // tried first, since most right prints end the search there
	unusual = 4 // held against the known mistakes
	rarest  = 9
)

// readings lists the ways to read the print as the games of some plans.
func (c *comparison) readings(plans []string, oddest int) (all []*reading) {
	for _, l := range c.found {
		evenGames := len(plans) > 1 && len(l.boards)%len(plans) == 0
		mayBeFinal := len(l.boards) <= 2*len(plans) && !l.blank()
		for _, lens := range c.lenses(l) {
			for _, when := range c.schedules {
				if lens.oddity()+when.oddity > oddest || when.rhythm == byRun && !mayBeFinal {
					continue
				}
				m := manner{layout: l, lens: lens, when: when, plans: plans}
				if all = append(all, &reading{manner: m}); evenGames && !when.stutters {
					m.stride = len(l.boards) / len(plans)
					all = append(all, &reading{manner: m})
				}
			}
		}
	}
	return all
}

func (c *comparison) lenses(l *layout) []lens {
	if known, ok := c.lensesOf[l]; ok {
		return known
	}
	// A program marks things with values that the input does not use.
	hasMarks := l.holds(func(value int) bool { return value != 0 && !c.isInputValue(value) })
	blank := l.blank()
	var lenses []lens
	for _, v := range c.views {
		// Blank boards would pass for any view that happens to be empty.
		if len(v.marks) == 0 && (!blank || v.oddity == 0) {
			lenses = append(lenses, lens{form: &c.in.Problem.Form, view: v})
		}
		if !blank && (len(v.marks) == 0 || hasMarks) {
			lenses = append(lenses, lens{form: &c.in.Problem.Form, view: v, spelling: renamed})
		}
	}
	c.lensesOf[l] = lenses
	return lenses
}

func (c *comparison) isInputValue(value int) bool {
	form := &c.in.Problem.Form
	return value > 0 && !form.Amount.IsZero() || !brushOf(form, value).Name.IsZero()
}

// tried follows the readings of some plans, and returns those that came to a result.
func (c *comparison) tried(puzzle engine.Puzzle, plans []string, oddest int) []*reading {
	all := c.readings(plans, oddest)
	c.follow(puzzle, all)
	return slices.DeleteFunc(all, func(r *reading) bool {
		// With no board to learn them from, labels would be made up to suit the wrong one.
		guessed := r.evidence() == 0 && r.lens.spelling != literal
		// Nor does one board show that a print is of a rare view.
		rare := len(r.lens.view.marks) > 0 || r.lens.view.oddity > usual
		guessed = guessed || rare && !r.complete() && r.evidence() < established
		// A wrong first board is held against a phase: nobody gets the start wrong.
		atStart := r.matched == 0 && r.when.start
		return !r.ended || guessed || atStart || !r.complete() && r.want.Cells == nil
	})
}

// contenders returns the readings of the plan that fits best, and those of all plans in order.
func (c *comparison) contenders(plans []string) []*reading {
	var best, inOrder []*reading
	var leader *reading
	for _, oddest := range [...]int{usual, rarest} {
		if len(plans) > 1 {
			inOrder = c.tried(c.in.Puzzle, plans, oddest)
			if slices.ContainsFunc(inOrder, isWhole) {
				return inOrder
			}
		}
		leader = nil
		for i := 0; i < len(plans) && c.proceed(); i++ {
			own := c.tried(c.in.Puzzle, plans[i:i+1], oddest)
			if first := c.leader(own); first != nil && (leader == nil || betterPlan(first, leader)) {
				best, leader = own, first
			}
			if leader != nil && (leader.whole || leader.beyondDoubt()) {
				return append(best, inOrder...)
			}
		}
	}
	return append(best, inOrder...)
}

// beyondDoubt reports whether a usual reading fits so many boards that no other is worth trying.
func (r *reading) beyondDoubt() bool {
	return r.complete() && r.oddity() <= usual && r.evidence() >= 8*regular
}

func isWhole(r *reading) bool { return r.whole }

func betterPlan(r, other *reading) bool {
	switch {
	case r.evidence() != other.evidence():
		return r.evidence() > other.evidence()
	case r.complete() != other.complete():
		return r.complete()
	case r.complete():
		return r.whole && !other.whole || r.oddity() < other.oddity()
	case r.matched != other.matched:
		return r.matched > other.matched
	}
	// The wrong board is poor evidence for a plan, so it counts only where there is no other.
	return r.matched == 0 && r.distance < other.distance
}

// leader returns the reading that holds furthest, or nil if there is none.
func (c *comparison) leader(readings []*reading) *reading {
	var strict, loose *reading
	for _, r := range readings {
		best := &strict
		if r.when.stutters {
			best = &loose
		}
		if *best == nil || c.beats(r, *best) {
			*best = r
		}
	}
	if loose == nil || strict == nil {
		return strict
	}
	// A board that fails to change passes as a stutter, so that reading has to earn its place.
	lead := loose.evidence() - strict.evidence()
	if finishes := loose.whole && lead == 0 && !strict.complete(); finishes || lead > 1 || lead == 1 && loose.complete() {
		return loose
	}
	return strict
}

// aboutAsWrong reports whether neither of two readings finds a board far more wrong than the other does.
func aboutAsWrong(r, other *reading) bool {
	return max(r.distance, other.distance) <= 2*min(r.distance, other.distance)+2
}

func (r *reading) looksLike(other *reading) bool {
	return r.layout == other.layout && r.lens.view == other.lens.view && r.lens.spelling == other.lens.spelling
}

func (c *comparison) beats(r, other *reading) bool {
	sameLook := r.looksLike(other)
	switch {
	case r.evidence() != other.evidence():
		return r.evidence() > other.evidence()
	case r.complete() != other.complete():
		return r.complete()
	case r.matched != other.matched:
		return r.matched > other.matched
	case r.layout.strays != other.layout.strays:
		return r.layout.strays < other.layout.strays
	case r.complete() && r.whole != other.whole && r.lens.view == other.lens.view:
		return r.whole
	case r.complete() && r.exact() != other.exact() && sameLook:
		return r.exact()
	case r.complete():
		return r.oddity() < other.oddity()
	case r.overrun != other.overrun:
		return other.overrun
	case r.lens.spelling != other.lens.spelling:
		return r.lens.spelling < other.lens.spelling
	case sameLook && aboutAsWrong(r, other) && c.countFits(r) != c.countFits(other):
		return c.countFits(r)
	case r.distance != other.distance:
		return r.distance < other.distance
	}
	return r.oddity() < other.oddity()
}
