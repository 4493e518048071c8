package debug

import (
	"slices"

	"kankan/engine"
)

// view is an array that a right program may print, drawn from any frame of a run.
type view struct {
	draw    func(*frame) engine.Grid
	start   engine.Grid   // at the first frame
	amounts bool          // its positive values are sizes, which are never renamed
	isInput bool          // it starts as the input's grid, so every program keeps it
	marks   []engine.Text // what is drawn over it, as firstMark and up
	oddity  int           // 0 for the run's Board, and more the rarer it is
	name    engine.Text   // where it is a variable of the state
	note    engine.Text
}

// firstMark is the value of the first thing that is drawn over a grid.
const firstMark = -99

func (v *view) isMark(value int) bool { return value >= firstMark && value < firstMark+len(v.marks) }

// frame draws the views of a run as it stands, each only once.
type frame struct {
	run      engine.Run
	before   func() *frame
	state    []engine.Var
	reprints []engine.Grid
	drawn    map[*view]engine.Grid
}

func (f *frame) variable(i int) engine.Var {
	if f.state == nil {
		f.state = f.run.(engine.Stater).State()
	}
	return f.state[i]
}

func (f *frame) reprint(i int) engine.Grid {
	if f.reprints == nil {
		f.reprints = f.run.(engine.Reprinter).Reprints()
	}
	return f.reprints[i]
}

// grid returns a copy that outlives the frame. Callers must not change it.
func (f *frame) grid(v *view) engine.Grid {
	grid, ok := f.drawn[v]
	if !ok {
		if f.drawn == nil {
			f.drawn = map[*view]engine.Grid{}
		}
		grid = v.draw(f).Clone()
		f.drawn[v] = grid
	}
	return grid
}

// viewsOf lists the views of a run that stands at its start. The first is its Board.
func viewsOf(in *engine.Input, run engine.Run) []*view {
	var state []engine.Var
	if stater, ok := run.(engine.Stater); ok {
		state = stater.State()
	}
	grids := stateGrids(run.Board(), state)
	board, all := grids[0], slices.Clone(grids)
	if reprinter, ok := run.(engine.Reprinter); ok {
		for i := range reprinter.Reprints() {
			all = append(all, &view{draw: func(f *frame) engine.Grid { return f.reprint(i) }, amounts: board.amounts, oddity: 1, note: readAsReprint})
		}
	}
	start := &frame{run: run}
	start.before = func() *frame { return start }
	for _, v := range all {
		v.isInput = startsAs(start.grid(v), in.Sheet.Grid)
	}
	if !board.amounts {
		all = append(all, occupancy(board, &in.Problem.Form))
	}
	for i, variable := range state {
		if variable.Kind == engine.Piles && variable.Means[len(variable.Means)-1] == engine.ALabel {
			all = append(all, topsOfPiles(board, i, variable.Name))
		}
	}
	for _, grid := range grids[1:] {
		if cells := start.grid(grid).Cells; !grid.amounts && slices.Min(cells) >= 0 && slices.Max(cells) <= 1 {
			all = append(all, shaded(board, grid))
		}
	}
	for _, grid := range grids {
		if !grid.amounts {
			all = append(all, halfway(grid, true), halfway(grid, false))
		}
		all = append(all, markedViews(grid, state)...)
	}
	for _, v := range all {
		v.start = start.grid(v)
	}
	return all
}

// stateGrids returns the Board, and then the state's other grids of its size.
func stateGrids(start engine.Grid, state []engine.Var) []*view {
	board := &view{draw: func(f *frame) engine.Grid { return f.run.Board() }, amounts: true}
	grids, found := []*view{board}, false
	for i, variable := range state {
		if variable.Kind != engine.Cells || !sameShape(variable.Grid, start) {
			continue
		}
		amounts := variable.Means[0] != engine.ALabel
		if !found && variable.Grid.Equal(start) {
			board.amounts, found = amounts, true
			continue
		}
		draw := func(f *frame) engine.Grid { return f.variable(i).Grid }
		grids = append(grids, &view{draw: draw, amounts: amounts, oddity: 1, name: variable.Name, note: readAsGrid.With(variable.Name)})
	}
	return grids
}

// startsAs allows one other cell, for whatever moves over the board.
func startsAs(start, input engine.Grid) bool {
	return sameShape(start, input) && !uniform(input) && distance(start, input) <= 1
}

func distance(a, b engine.Grid) (cells int) {
	for i, value := range a.Cells {
		if value != b.Cells[i] {
			cells++
		}
	}
	return cells
}

// occupancy has 1 wherever a board holds something.
func occupancy(board *view, form *engine.Form) *view {
	return &view{oddity: 2, note: readAsOccupancy, draw: func(f *frame) engine.Grid {
		grid := f.grid(board).Clone()
		for i, value := range grid.Cells {
			if grid.Cells[i] = 1; brushOf(form, value).Vacant {
				grid.Cells[i] = 0
			}
		}
		return grid
	}}
}

// brushOf returns a brush with no name for a value that has none.
func brushOf(form *engine.Form, value int) engine.Brush {
	for i := range form.Brushes {
		if form.Brushes[i].Value == value {
			return form.Brushes[i]
		}
	}
	return engine.Brush{}
}

func topsOfPiles(board *view, variable int, name engine.Text) *view {
	return &view{oddity: 2, note: readAsTops.With(name), draw: func(f *frame) engine.Grid {
		grid := engine.NewGrid(f.grid(board).Rows, f.grid(board).Cols)
		for _, pile := range f.variable(variable).Rows {
			if at := (engine.Cell{Row: pile[0], Col: pile[1]}); grid.Has(at) {
				grid.Set(at, pile[len(pile)-1])
			}
		}
		return grid
	}}
}

// halfway is a grid in the middle of a phase: with the arrivals made but no cell emptied yet, or the other way round.
func halfway(base *view, arrivals bool) *view {
	return &view{oddity: base.oddity + 3, note: sentences(base.note, readAsHalfway), draw: func(f *frame) engine.Grid {
		grid, before := f.grid(base).Clone(), f.before().grid(base)
		for i, value := range grid.Cells {
			if emptied := value == 0; emptied == arrivals && sameShape(grid, before) {
				grid.Cells[i] = before.Cells[i]
			}
		}
		return grid
	}}
}

// markedViews draws one or two of the state's things over a grid, as programs do to see where they are.
func markedViews(base *view, state []engine.Var) []*view {
	var things []int
	for i, variable := range state {
		if variable.Kind != engine.Piles && slices.Contains(variable.Means, engine.ARow) && slices.Contains(variable.Means, engine.AColumn) {
			things = append(things, i)
		}
	}
	var views []*view
	for _, under := range things {
		views = append(views, marked(base, state, under))
		for _, over := range things {
			if over != under {
				views = append(views, marked(base, state, under, over))
			}
		}
	}
	return views
}

func marked(base *view, state []engine.Var, things ...int) *view {
	v := &view{amounts: base.amounts, isInput: base.isInput, oddity: base.oddity + len(things), note: base.note}
	for _, thing := range things {
		v.marks = append(v.marks, state[thing].Name)
	}
	v.draw = func(f *frame) engine.Grid {
		grid := f.grid(base).Clone()
		for i, thing := range things {
			variable := f.variable(thing)
			row, col := slices.Index(variable.Means, engine.ARow), slices.Index(variable.Means, engine.AColumn)
			for _, values := range variable.Rows {
				if at := (engine.Cell{Row: values[row], Col: values[col]}); grid.Has(at) {
					grid.Set(at, firstMark+i)
				}
			}
		}
		return grid
	}
	return v
}

// shaded marks the board wherever another grid holds something.
func shaded(board, other *view) *view {
	v := &view{amounts: board.amounts, isInput: board.isInput, oddity: 1, marks: []engine.Text{other.name}}
	v.draw = func(f *frame) engine.Grid {
		grid := f.grid(board).Clone()
		for i, value := range f.grid(other).Cells {
			if value != 0 && i < len(grid.Cells) {
				grid.Cells[i] = firstMark
			}
		}
		return grid
	}
	return v
}

func sentences(parts ...engine.Text) engine.Text {
	return engine.Join(" ", slices.DeleteFunc(parts, engine.Text.IsZero)...)
}
