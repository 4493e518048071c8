package debug

import (
	"slices"

	"kankan/engine"
)

// explorer draws small inputs without end: generated ones, narrow ones, extreme ones, and
// mutations of those that made the true rules do something rare. It never sees the
// program, so a seed gives every program the same inputs.
type explorer struct {
	t *tester
	*mutator
	count int
	made  map[string]bool
	seats map[sign]*seat
	order []*seat
}

// seat keeps an input for one kind of behaviour.
type seat struct {
	sheet    engine.Sheet
	hits     int // how many inputs have shown it
	lightest int // the least burden among them
	mistake  *engine.Mistake
}

const (
	// opening is how many plain inputs come first. They find most bugs, on boards that are easy to read.
	opening = 40
	// attempts bounds the tries at a new legal input.
	attempts = 30
)

func (t *tester) explorer(stream uint64) *explorer {
	return &explorer{t: t, mutator: t.mutator(stream), made: map[string]bool{}, seats: map[sign]*seat{}}
}

func (e *explorer) next() *engine.Input {
	if e.count++; e.count == opening {
		mistakes := e.t.Problem.Mistakes
		for _, in := range e.t.known() {
			if isSmall(in.Sheet.Grid) {
				trap := slices.IndexFunc(mistakes, func(m engine.Mistake) bool { return m.Trap == in.Text() })
				e.study(in, mistakes[max(trap, 0):trap+1])
			}
		}
	}
	way := e.way()
	for range attempts {
		in, suspects := way()
		if in == nil {
			continue
		}
		if text := in.Text(); !e.made[text] {
			// Studying costs more than a fast program's run, so only some get it.
			if e.made[text] = true; e.count <= 5*opening || e.count%3 == 0 {
				e.study(in, suspects)
			}
			return in
		}
	}
	return nil
}

// way picks how to make the next input. The result also says which mistakes that input may well show.
func (e *explorer) way() func() (*engine.Input, []engine.Mistake) {
	draw := e.random.IntN(100)
	switch {
	case e.count <= opening || draw < 30 || len(e.order) == 0:
		return e.plain
	case draw < 36:
		return e.extreme
	case draw < 48 && e.canNarrow():
		return e.narrow
	}
	return e.mutant
}

func (e *explorer) fresh() engine.Sheet {
	further := 0
	if e.count > opening && e.chance(30) {
		further = 3
	}
	return e.t.generate(e.mutator, e.t.smallSize(e.random.IntN(1<<16), further))
}

func (e *explorer) plain() (*engine.Input, []engine.Mistake) { return e.t.legal(e.fresh()), nil }

func (e *explorer) extreme() (*engine.Input, []engine.Mistake) {
	return e.t.derive(e.pushed(e.fresh())), nil
}

func (e *explorer) narrow() (*engine.Input, []engine.Mistake) {
	// Long sides cost time, so most stop at a few times small.
	longest := e.form.Scale().Max
	size := min(e.between(small+1, 3*small), longest)
	if e.chance(15) {
		size = longest
	}
	sheet := e.t.generate(e.mutator, size)
	if e.chance(40) {
		sheet = e.pushed(sheet)
	}
	if e.chance(50) {
		e.clearBand(&sheet)
	}
	for range attempts {
		if in := e.t.derive(e.narrowed(sheet)); in != nil {
			return in, nil
		}
	}
	return nil, nil
}

func (e *explorer) mutant() (*engine.Input, []engine.Mistake) {
	// The rarest of a few, so that rare behaviour gets the most children.
	parent := oneOf(e.mutator, e.order)
	for range 3 {
		if other := oneOf(e.mutator, e.order); other.hits < parent.hits {
			parent = other
		}
	}
	in := e.t.derive(e.mutated(parent.sheet))
	if parent.mistake == nil {
		return in, nil
	}
	return in, []engine.Mistake{*parent.mistake}
}

// study seats an input for each kind of behaviour that it shows.
func (e *explorer) study(in *engine.Input, mistakes []engine.Mistake) {
	const largestStudied, slack = 4 * small * small, 2000
	if len(in.Sheet.Grid.Cells) > largestStudied {
		return
	}
	b := behaviourOf(in)
	take := func(s sign) *seat {
		place := e.seats[s]
		if place == nil {
			place = &seat{lightest: b.burden}
			e.seats[s], e.order = place, append(e.order, place)
		}
		place.hits, place.lightest = place.hits+1, min(place.lightest, b.burden)
		// The newest takes the seat, so that children keep differing, unless that would make them slow.
		if b.burden <= 2*place.lightest+slack {
			place.sheet = in.Sheet
		}
		return place
	}
	for _, s := range b.signs {
		take(s)
	}
	for i := range mistakes {
		wrong, ok := mistakes[i].Apply(in.Puzzle).Solve(bounded(quickSolve / 8))
		if ok && b.answer != "" && wrong.Text() != b.answer {
			take(signOf("mistake").withText(mistakes[i].ID)).mistake = &mistakes[i]
		}
	}
}
