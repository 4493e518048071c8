package debug

import (
	"slices"

	"kankan/engine"
)

// recognised reports whether a board that disagrees is shown to be of the reading's view, and not some other array.
func (c *comparison) recognised(r *reading) bool {
	if r.evidence() >= established {
		return true
	}
	v, got := r.lens.view, r.lens.translate(r.suspect().Grid)
	if v.amounts && v.oddity == 0 && c.aboutAsMuch(got, r.want) {
		return true
	}
	if !v.isInput {
		known := v.oddity == 0 || r.evidence() > 0
		return known && (near(got, r.want) || sameCensus(got, r.want))
	}
	followsRightOne := r.evidence() > 0 && 2*r.distance <= len(got.Cells)
	return followsRightOne || near(got, r.want) || sameCensus(got, r.want) || keepsLandmarks(got, r.want, c.in.Sheet.Grid)
}

// translate returns a printed board in true values, as far as its labels are known.
func (l *lens) translate(got engine.Grid) engine.Grid {
	grid := got.Clone()
	for i, value := range grid.Cells {
		if at := slices.IndexFunc(l.labels, func(p label) bool { return p.got == value }); at >= 0 {
			grid.Cells[i] = l.labels[at].want
		}
	}
	return grid
}

// near reports whether two boards agree on most of the cells that hold something in either.
func near(a, b engine.Grid) bool {
	same, inA, inB := 0, 0, 0
	for i, value := range a.Cells {
		if value != 0 {
			inA++
		}
		if b.Cells[i] != 0 {
			inB++
		}
		if value != 0 && value == b.Cells[i] {
			same++
		}
	}
	return same > 0 && 5*same >= 3*max(inA, inB)
}

// aboutAsMuch reports whether two boards of amounts are close cell by cell, or share out the same total.
func (c *comparison) aboutAsMuch(got, want engine.Grid) bool {
	gap := 0
	for i, value := range got.Cells {
		if value < 0 != (want.Cells[i] < 0) {
			return false
		}
		gap += min(max(value-want.Cells[i], want.Cells[i]-value), 1<<40)
	}
	all := total(want)
	return all > 0 && (4*gap <= all || total(got) == all && !c.in.Problem.Form.Amount.IsZero())
}

func total(board engine.Grid) (sum int) {
	for _, value := range board.Cells {
		sum += value
	}
	return sum
}

// sameCensus reports whether two boards hold the same values equally often.
func sameCensus(a, b engine.Grid) bool {
	a, b = a.Clone(), b.Clone()
	slices.Sort(a.Cells)
	slices.Sort(b.Cells)
	return a.Equal(b)
}

// keepsLandmarks reports whether a board has the things that still stand as in the input.
// Ones do not count, since any array of visits is full of them.
func keepsLandmarks(got, want, input engine.Grid) bool {
	kept, all := 0, 0
	for i, value := range input.Cells {
		if value != 0 && value != 1 && value == want.Cells[i] {
			if all++; got.Cells[i] == value {
				kept++
			}
		}
	}
	return kept >= 2 && 3*kept >= 2*all
}

// hasStranger reports whether a cell that disagrees holds a value with no known meaning.
func (c *comparison) hasStranger(r *reading) bool {
	got := r.suspect()
	return slices.ContainsFunc(r.cells(), func(at engine.Cell) bool { return c.isStranger(&r.lens, got.At(at), r.want) })
}

func (c *comparison) isStranger(l *lens, value int, want engine.Grid) bool {
	form := &c.in.Problem.Form
	if l.knows(value) {
		return false
	}
	if l.spelling != literal && !l.view.amounts {
		return true
	}
	_, named := form.Names[value]
	anyAmount := l.view.amounts && value > 0 && !form.InPlay.IsZero()
	return value != 0 && !named && !anyAmount && !c.isInputValue(value) && !slices.Contains(want.Cells, value)
}

// keepsMarker reports whether a board differs only in that a marker of the input never moves.
// A program that keeps that place in a variable has no need to touch it.
func (c *comparison) keepsMarker(got engine.Grid, cells []engine.Cell) bool {
	form, input := &c.in.Problem.Form, c.in.Sheet.Grid
	if !sameShape(got, input) {
		return false
	}
	stale := 0
	for _, at := range cells {
		if value := got.At(at); brushOf(form, value).Unique && slices.Equal(got.Find(value), input.Find(value)) {
			stale++
		} else if value != 0 {
			return false
		}
	}
	return stale > 0 && len(cells) <= 2*stale
}

// omitsMarker reports whether a board differs only in that it leaves markers out.
func (c *comparison) omitsMarker(got, want engine.Grid, cells []engine.Cell) bool {
	return !slices.ContainsFunc(cells, func(at engine.Cell) bool {
		return got.At(at) != 0 || !brushOf(&c.in.Problem.Form, want.At(at)).Unique
	})
}
