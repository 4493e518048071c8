// Package portrait draws what was read of a user's program in the problem's
// own picture, and says where that differs from the true run.
package portrait

import (
	"slices"

	"kankan/engine"
	"kankan/internal/watch"
)

// Sitter is a program's state, as far as it has been read.
type Sitter struct {
	form *engine.Form
	last map[string]reading
}

type reading struct {
	engine.Var
	frame int
}

// New returns the state of a program of which nothing has been read yet.
func New(form *engine.Form) *Sitter { return &Sitter{form, map[string]reading{}} }

// Read takes in what was read at a frame. Other variables keep their last values.
func (s *Sitter) Read(frame int, vars ...engine.Var) {
	for _, v := range vars {
		s.last[v.ID] = reading{v, frame}
	}
}

// Portrait is the program's state at one frame.
type Portrait struct {
	Scene engine.Scene
	// Marks are the cells of the plane at which what was read at this frame differs from the true run.
	Marks []engine.Cell
	Parts []Part // in the order of State
}

// Part is one variable that has been read.
type Part struct {
	ID        string
	Frame     int  // at which it was last read
	Same      bool // as the true run has it now
	Drawn     bool
	Got, Want engine.Text
}

// part is a variable of the program with its true twin, made alike in order and in what is unknown.
type part struct {
	got, want   engine.Var
	frame       int
	fresh, same bool
}

// Draw portrays the program beside a run that stands at a frame. It takes any values.
// Where several variables tell the same thing, the one with the leading ID is drawn.
func (s *Sitter) Draw(run engine.Run, frame int, leading string) Portrait {
	parts := s.parts(run, frame)
	e := &easel{run: run, parts: ranked(parts, leading), drawn: map[string]bool{}}
	portrait := Portrait{Scene: e.paint(func(p *part) engine.Var { return p.got })}
	portrait.Marks = e.marks(&portrait.Scene)
	for _, p := range parts {
		got, want := s.spell(p)
		portrait.Parts = append(portrait.Parts, Part{p.want.ID, p.frame, p.same, e.drawn[p.want.ID], got, want})
	}
	return portrait
}

func (s *Sitter) parts(run engine.Run, frame int) []*part {
	stater, ok := run.(engine.Stater)
	if !ok {
		return nil
	}
	var parts []*part
	for _, truth := range stater.State() {
		if r, read := s.last[truth.ID]; read {
			got, want := alike(r.Var, truth)
			same := got.Grid.Equal(want.Grid) && slices.EqualFunc(got.Rows, want.Rows, slices.Equal)
			parts = append(parts, &part{got, want, r.frame, r.frame == frame, same})
		}
	}
	return parts
}

func (p *part) wrong() bool { return p.fresh && !p.same }

// nowhere reports whether the part is of things whose places the program does not hold.
func (p *part) nowhere() bool {
	return len(p.got.Rows) > 0 && !slices.ContainsFunc(p.got.Rows, func(row []int) bool {
		at, named := placeIn(p.got, row)
		return !named || at.Row != watch.Unknown && at.Col != watch.Unknown
	})
}

// rank orders the parts that could stand for one thing: a fault must show, and old values mislead.
type rank struct {
	*part
	order int
}

func ranked(parts []*part, leading string) map[string]rank {
	ranks := map[string]rank{}
	for _, p := range parts {
		order := 3
		switch {
		case p.nowhere():
			order = 4
		case p.wrong() && p.want.ID == leading:
			order = 0
		case p.wrong():
			order = 1
		case p.same:
			order = 2
		}
		ranks[p.want.ID] = rank{p, order}
	}
	return ranks
}

// alike gives a program's variable the true one's description and whole rows. It hides in
// the true one what the program does not hold, and sorts both where the order is free.
func alike(read, truth engine.Var) (got, want engine.Var) {
	got, want = truth, truth
	got.Grid, got.Rows, want.Rows = engine.Grid{}, nil, nil
	if truth.Kind == engine.Cells {
		if g := read.Grid; g.Rows > 0 && g.Cols > 0 && len(g.Cells) == g.Rows*g.Cols {
			got.Grid = g
		}
		want.Grid = truth.Grid.Clone()
		for at, value := range got.Grid.All() {
			if value == watch.Unknown && want.Grid.Has(at) {
				want.Grid.Set(at, value)
			}
		}
		return got, want
	}
	for _, row := range read.Rows {
		got.Rows = append(got.Rows, whole(row, truth))
	}
	for _, row := range truth.Rows {
		want.Rows = append(want.Rows, slices.Clone(row))
	}
	hideUnknown(got, want)
	sortRows(got)
	sortRows(want)
	return got, want
}

// whole returns a copy of a row with a number for each meaning.
func whole(row []int, v engine.Var) []int {
	row = slices.Clone(row)
	for len(row) < len(v.Means) {
		row = append(row, watch.Unknown)
	}
	if v.Kind == engine.Piles {
		return row
	}
	return row[:len(v.Means)]
}

func hideUnknown(got, want engine.Var) {
	for column := range want.Means {
		held := len(got.Rows) == 0 || slices.ContainsFunc(got.Rows, func(row []int) bool { return row[column] != watch.Unknown })
		for i, row := range want.Rows {
			twinLacksIt := want.Ordered && want.Kind == engine.Many && i < len(got.Rows) && got.Rows[i][column] == watch.Unknown
			if (!held || twinLacksIt) && column < len(row) {
				row[column] = watch.Unknown
			}
		}
	}
}

func sortRows(v engine.Var) {
	if v.Kind == engine.Piles && !v.Ordered {
		for _, row := range v.Rows {
			slices.Sort(row[2:])
		}
	}
	if v.Kind == engine.Piles || !v.Ordered {
		slices.SortFunc(v.Rows, slices.Compare)
	}
}
