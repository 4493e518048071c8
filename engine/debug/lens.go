package debug

import (
	"slices"

	"kankan/engine"
)

// spelling is how a print writes the values of a view.
type spelling int

const (
	literal spelling = iota
	renamed          // one label of its own for each value
	merged           // one label may stand for several values, so it shows neither right nor wrong
)

// label is a printed value, and the true one that it stands for.
type label struct{ got, want int }

// lens compares boards with a view, and remembers what each label has turned out to mean.
type lens struct {
	form     *engine.Form
	view     *view
	spelling spelling
	labels   []label
}

func (l *lens) oddity() int { return l.view.oddity + 2*int(l.spelling) }

// mayStandFor holds the rule that amounts are never renamed. Among amounts, only
// a mark and the values that say "nothing here" may be written another way.
func (l *lens) mayStandFor(p label) bool {
	switch {
	case p.got == p.want:
		return true
	case l.spelling == literal:
		return false
	case !l.view.amounts || l.view.isMark(p.want):
		return true
	}
	_, meansAnother := l.form.Names[p.got]
	return p.want <= 0 && (p.got == 0 || p.got < 0 && !meansAnother)
}

// agrees reports whether a label fits those learnt so far, and whether it is one of them.
func (l *lens) agrees(p label) (fits, known bool) {
	if !l.mayStandFor(p) {
		return false, false
	}
	if isAmount := l.view.amounts && p.want > 0; isAmount || l.spelling == literal {
		return true, true
	}
	for _, learnt := range l.labels {
		if learnt.want == p.want {
			return learnt.got == p.got, true
		}
	}
	taken := l.spelling == renamed && l.knows(p.got)
	return !taken, false
}

func (l *lens) knows(got int) bool {
	return slices.ContainsFunc(l.labels, func(p label) bool { return p.got == got })
}

// take returns how many cells disagree. Labels are learnt only from a board that has none.
func (l *lens) take(o *overlap) (cells int) {
	if l.spelling == literal {
		return o.distance()
	}
	pairs, others := o.pairs(l.view)
	before := l.labels
	for _, pair := range pairs {
		if fits, known := l.agrees(pair.label); !fits {
			cells += pair.count
		} else if !known {
			l.labels = append(slices.Clip(l.labels), pair.label)
		}
	}
	if cells += others; cells > 0 {
		l.labels = before
	}
	return cells
}

// differences lists the cells that take counts, and learns nothing.
func (l lens) differences(got, want engine.Grid) []engine.Cell {
	pairs, _ := (&overlap{got: got, want: want}).pairs(l.view)
	for _, pair := range pairs {
		if fits, known := l.agrees(pair.label); fits && !known {
			l.labels = append(slices.Clip(l.labels), pair.label)
		}
	}
	var cells []engine.Cell
	for at, value := range got.All() {
		if fits, known := l.agrees(label{value, want.At(at)}); !fits || !known {
			cells = append(cells, at)
		}
	}
	return cells
}

// shows reports whether a printed value is, or may be, the label of a true one.
func (l *lens) shows(got, want int) bool {
	fits, _ := l.agrees(label{got, want})
	return fits
}

// overlap is a printed board laid on a true one. Many readings share one, and its counts.
type overlap struct {
	got, want engine.Grid

	differing         int
	tallies           []tally
	others            int
	measured, tallied bool
}

type tally struct {
	label
	count int
}

// mostLabels bounds the work on one board. A print with more cannot be read as renamed.
const mostLabels = 64

func (o *overlap) distance() int {
	if !o.measured {
		o.differing, o.measured = distance(o.got, o.want), true
	}
	return o.differing
}

// pairs counts each pairing of values, the commonest first, and the cells that can be in none.
func (o *overlap) pairs(v *view) (tallies []tally, others int) {
	if o.tallied {
		return o.tallies, o.others
	}
	o.tallied = true
	for i, got := range o.got.Cells {
		p := label{got, o.want.Cells[i]}
		if v.amounts && p.want > 0 {
			if p.got != p.want {
				o.others++
			}
			continue
		}
		o.count(p)
	}
	return o.tallies, o.others
}

func (o *overlap) count(p label) {
	for i := range o.tallies {
		if o.tallies[i].label != p {
			continue
		}
		for o.tallies[i].count++; i > 0 && o.tallies[i].count > o.tallies[i-1].count; i-- {
			o.tallies[i], o.tallies[i-1] = o.tallies[i-1], o.tallies[i]
		}
		return
	}
	if len(o.tallies) == mostLabels {
		o.others++
		return
	}
	o.tallies = append(o.tallies, tally{p, 1})
}
