package debug

import (
	"slices"
	"time"

	"kankan/engine"
)

const (
	// A rival is tested on up to telling inputs on which it is wrong, found among some candidates.
	telling, candidates = 16, 600
	// firstLook is how many runs every rival is held against, before those that remain are tested.
	firstLook = 40
	// lastLook bounds the further runs that those are held against.
	lastLook = 300
	// patientSolve bounds a rival's search on the counterexample, without which it is never named.
	patientSolve = 60_000
	mostNear     = 3
)

// match names the known mistakes, and the other options, that do what the program did.
func (t *tester) match(found *trial) {
	t.say(matchingText)
	rivals := append(t.mistakeRivals(), optionRivals(found.Input)...)
	lasts := max(t.Budget/40, time.Second/2)
	t.begin(2*lasts, 0)
	counterexample := *found
	counterexample.shrunk = true
	for _, r := range rivals {
		r.explainsFailure = r.check(&counterexample, patientSolve, t.inTime)
	}

	// The earliest runs are the traps, each of which can rule its mistake out.
	runs := slices.DeleteFunc(slices.Clone(t.history), func(a *trial) bool { return a.Input == found.Input })
	early := min(len(runs), firstLook)
	t.begin(lasts, 0)
	rivals = t.weigh(rivals, runs[:early], true)
	rivals = withFirstOption(rivals)

	// Most inputs hide most mistakes, so agreeing on them says little.
	before := len(t.history)
	for _, r := range rivals {
		if r.promising() {
			t.begin(2*lasts/time.Duration(len(rivals)), telling/2)
			t.first(drawn(t.tellingInputs(r), candidates), never)
		}
	}
	t.begin(lasts, 0)
	rivals = t.weigh(rivals, t.history[before:], true)

	// Wrong answers come first, being the likeliest to show a second mistake.
	runs = runs[early:]
	wrongFirst(runs)
	t.begin(lasts, 0)
	found.name(t.weigh(rivals, runs[:min(len(runs), lastLook)], false))
}

// withFirstOption keeps one of the other options that still fit. Small inputs hardly tell the rest from it.
func withFirstOption(rivals []*rival) []*rival {
	kept := false
	return slices.DeleteFunc(rivals, func(r *rival) bool {
		if r.mistake != nil || r.edition {
			return false
		}
		drop := kept
		kept = true
		return drop
	})
}

// wrongFirst brings failures forward, to every other place. Passes keep the rest, or the counts would mislead.
func wrongFirst(runs []*trial) {
	next := 0
	for i, a := range runs {
		if a.failed() && i > next {
			runs[i], runs[next] = runs[next], runs[i]
			next += 2
		}
	}
}

// inTime is a watch that lasts as long as the stage can.
func (t *tester) inTime(p engine.Progress) bool { return t.goesOn(p) && time.Now().Before(t.stage.end) }

// weigh holds rivals against runs, and returns those that may still fit.
func (t *tester) weigh(rivals []*rival, runs []*trial, thorough bool) []*rival {
	for _, a := range runs {
		if t.fail(t.interruption()); t.err != nil || time.Now().After(t.stage.end) || !thorough && t.late() {
			break
		}
		for _, r := range rivals {
			r.check(a, 4*quickSolve, t.inTime)
		}
		rivals = slices.DeleteFunc(rivals, (*rival).hopeless)
	}
	return rivals
}

// tellingInputs draws inputs on which a rival changes the answer, and nil for each on which it does not.
func (t *tester) tellingInputs(r *rival) func() *engine.Input {
	m, i, found := t.mutator(tellingStream), 0, 0
	var last *engine.Input
	if r.mistake != nil {
		last = t.parse(r.mistake.Trap)
	}
	return func() (in *engine.Input) {
		if i++; found == telling {
			return nil
		}
		// A mistake that seldom shows is easier to find near where it did.
		if rare := i > candidates/10; rare && last != nil && i%2 == 0 {
			in = t.derive(m.mutated(last.Sheet))
		} else {
			in = t.legal(t.generate(m, t.smallSize(i/2, 1)))
		}
		if in == nil {
			return nil
		}
		right, solved := in.Puzzle.Solve(bounded(quickSolve))
		if answer, ok := r.answer(in, 4*quickSolve, t.inTime); !solved || !ok || sameWords(answer, right.Text()) {
			return nil
		}
		found, last = found+1, in
		return in
	}
}

// name reports the rivals that fit exactly or, failing those, the mistakes that nearly do.
func (f *Failure) name(rivals []*rival) {
	var near []*rival
	var option *rival
	for _, r := range rivals {
		switch {
		case !r.proven():
			if r.near() {
				near = append(near, r)
			}
		case r.mistake != nil:
			if f.Suspects = append(f.Suspects, *r.mistake); f.checked == 0 || r.checked < f.checked {
				f.checked = r.checked
			}
		case option == nil && (r.edition || len(f.Suspects) == 0):
			option = r
			f.remark = optionFitsText.With(r.option, r.checked)
		}
	}
	if len(f.Suspects) == 0 && option == nil {
		f.nameNear(near)
	}
}

func (f *Failure) nameNear(near []*rival) {
	slices.SortStableFunc(near, func(a, b *rival) int { return len(b.explained)*a.shown - len(a.explained)*b.shown })
	var counts []engine.Text
	accounted := map[*trial]bool{}
	for _, r := range near {
		// A mistake much like a better one explains little that the other has not.
		fresh := 0
		for _, a := range r.explained {
			if !accounted[a] {
				fresh++
			}
		}
		if 2*fresh <= len(r.explained) || len(f.Near) == mostNear {
			continue
		}
		for _, a := range r.explained {
			accounted[a] = true
		}
		f.Near, counts = append(f.Near, *r.mistake), append(counts, nearCountText.With(r.mistake.Name, r.shown, len(r.explained)))
	}
	f.nearCounts = engine.Join(" ", counts...)
}
