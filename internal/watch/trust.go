package watch

import "kankan/engine"

// tally is the evidence on a binding from all runs.
type tally struct {
	bits, near float64
	answers    bool // the variable ends as the printed answer, and the aspect is the score
	insisted   bool // the user chose it
	stretches  int
	started    int
	followed   int // stretches in which it matched a change

	// Of the passing runs:
	telling    int // stretches in which it matched a change or had a fault
	passFaults [faults]int
	surpluses  map[int]int
}

func (t *tally) add(w *watched, over sample, c course) {
	t.bits, t.near = t.bits+c.bits, t.near+c.near
	t.stretches++
	t.started += count(c.started)
	t.followed += count(c.news > 0)
	if !w.Passed {
		return
	}
	t.telling += count(c.news > 0 || c.fault != noFault)
	t.passFaults[c.fault]++
	if over.closed && w.plays[0].whole && len(w.plays) == 1 {
		if t.surpluses == nil {
			t.surpluses = map[int]int{}
		}
		t.surpluses[c.surplus]++
	}
}

const (
	answerBits   = 24
	passMissCost = 3
	// Among the thousands of bindings that are tried, chance gives the best about ten bits.
	enoughBits   = 20
	plentyOfBits = 40
	enoughRuns   = 3
)

func (t *tally) score() float64 {
	return t.bits + answerBits*float64(count(t.answers)+count(t.insisted)) - passMissCost*float64(t.passFaults[differs])
}

// ofAmounts reports whether there was no freedom in reading a board, so that a difference is one in the program.
func (b *binding) ofAmounts() bool { return b.aspect.rich() && b.aspect.means == engine.AnAmount }

func (s *Study) trusts(b *binding) bool {
	if b.insisted {
		return true
	}
	if b.score() < enoughBits || !b.tolerates(differs) {
		return false
	}
	if b.aspect.rich() {
		return b.followed > 0 || b.near > 0 || b.ofAmounts() && b.started == b.stretches
	}
	return b.followed >= enoughRuns || b.answers
}

// tolerates reports whether a kind of fault is rare enough in passing runs to mean something.
// A wrong state often gives the right answer, but one that is wrong in most passing runs is a way of writing.
func (b *binding) tolerates(kind fault) bool {
	seen := b.passFaults[kind]
	switch {
	case seen == 0:
		return true
	case kind == stopsShort || kind == goesOn:
		return false
	case b.ofAmounts() && kind == differs:
		return true
	case b.aspect.rich():
		return 2*seen <= b.telling
	}
	return b.score() >= plentyOfBits && kind == differs && 3*seen <= b.telling
}

// spotless reports whether it was right throughout every passing run.
func (b *binding) spotless() bool { return b.passFaults[differs] == 0 }

// usualSurplus is how many more visits than frames every passing run had, if they agree on that.
func (b *binding) usualSurplus() (int, bool) {
	for surplus, runs := range b.surpluses {
		return surplus, len(b.surpluses) == 1 && runs >= enoughRuns && !b.loose
	}
	return 0, false
}

// usuallyStarts reports whether the variable holds the starting state before the first round.
func (b *binding) usuallyStarts() bool { return 2*b.started > b.stretches }
