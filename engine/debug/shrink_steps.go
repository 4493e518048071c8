package debug

import (
	"slices"

	"kankan/engine"
)

// shrinker offers the simpler forms of one sheet.
type shrinker struct {
	form        *engine.Form
	sheet       engine.Sheet
	take        func(engine.Sheet) bool
	place, from int // how many changes there have been, and the first that is offered
	done        bool
}

// weigh orders sheets from simple to complex. Each step must lower it, so shrinking ends.
func (s *shrinker) weigh(sheet engine.Sheet) []int {
	params, filled, occupied, sum := 0, 0, 0, 0
	for _, value := range sheet.Params {
		params += value
	}
	for _, row := range sheet.List {
		params += row[0]
	}
	for _, value := range sheet.Grid.Cells {
		if value != s.form.Brushes[0].Value {
			filled, sum = filled+1, sum+value
		}
		if !slices.ContainsFunc(s.form.Brushes, func(b engine.Brush) bool { return b.Vacant && b.Value == value }) {
			occupied++
		}
	}
	rows, numbers := weighListings(s.form, sheet)
	return []int{len(sheet.Grid.Cells), len(sheet.List) + rows, params, filled, occupied, sum, weighLayers(s.form, sheet), numbers}
}

func (s *shrinker) offer(change func(*engine.Sheet)) {
	if s.place++; s.done || s.place <= s.from {
		return
	}
	candidate := s.sheet.Clone()
	change(&candidate)
	s.done = !s.take(s.form.Tidied(candidate))
}

func (s *shrinker) pick(rows, cols []int) {
	if len(rows) == 0 || len(cols) == 0 {
		return
	}
	s.offer(func(c *engine.Sheet) { *c = s.form.Pick(*c, rows, cols) })
}

// lower lists values on the way from least up to value, the boldest first.
func lower(value, least int) []int {
	var values []int
	for gap := value - least; gap > 0; gap /= 2 {
		values = append(values, value-gap)
	}
	return values
}

func (s *shrinker) lowerParams() {
	for i, field := range s.form.Params {
		if field.Default != 0 || field.Derived {
			continue
		}
		for _, value := range lower(s.sheet.Params[i], field.Min) {
			s.offer(func(c *engine.Sheet) { c.Params[i] = value })
		}
	}
}

func (s *shrinker) dropRows() {
	for i, row := range s.sheet.List {
		s.offer(func(c *engine.Sheet) { c.List = c.List[:i] })
		s.offer(func(c *engine.Sheet) { c.List = slices.Delete(c.List, i, i+1) })
		for _, value := range lower(row[0], 1) {
			s.offer(func(c *engine.Sheet) { c.List[i][0] = value })
		}
	}
}

// without lists the indexes below size, less count of them starting at from.
func without(size, from, count int) []int {
	var kept []int
	for i := range size {
		if i < from || i >= from+count {
			kept = append(kept, i)
		}
	}
	return kept
}

// crop cuts large pieces off the sides, inside any border.
func (s *shrinker) crop() {
	g, inset := s.sheet.Grid, min(s.form.Border, 1)
	for cut := max(g.Rows, g.Cols) / 2; cut > 0; cut /= 2 {
		for _, top := range [...]int{g.Rows - cut - inset, inset} {
			for _, left := range [...]int{g.Cols - cut - inset, inset} {
				if cut < min(g.Rows, g.Cols) {
					s.pick(without(g.Rows, top, cut), without(g.Cols, left, cut))
				}
			}
		}
	}
}

func (s *shrinker) dropLines() {
	g := s.sheet.Grid
	if s.form.Square() {
		step := max(s.form.Rows.Step, 1)
		starts := g.Rows - step + 1
		for i := 0; i < starts*starts && starts > 1; i++ {
			s.pick(without(g.Rows, i%starts, step), without(g.Cols, (i+i/starts)%starts, step))
		}
		return
	}
	for row := range g.Rows {
		s.pick(without(g.Rows, row, 1), without(g.Cols, 0, 0))
	}
	// A side that goes in steps, such as a multiple of 4, loses a whole step.
	step := max(s.form.Cols.Step, 1)
	for col := 0; col+step <= g.Cols; col++ {
		s.pick(without(g.Rows, 0, 0), without(g.Cols, col, step))
	}
}

// clearRegions empties each connected group of cells, such as a track with its team.
func (s *shrinker) clearRegions() {
	blank, rest := s.form.Brushes[0].Value, s.sheet.Grid.Clone()
	for start, value := range rest.All() {
		if value == blank {
			continue
		}
		rest.Set(start, blank)
		region := []engine.Cell{start}
		for i := 0; i < len(region); i++ {
			for _, d := range engine.Directions() {
				if next := region[i].Next(d); rest.Has(next) && rest.At(next) != blank {
					rest.Set(next, blank)
					region = append(region, next)
				}
			}
		}
		s.offer(func(c *engine.Sheet) {
			for _, at := range region {
				c.Grid.Set(at, blank)
			}
		})
	}
}

// clearStretches empties runs of cells, the longest first.
func (s *shrinker) clearStretches() {
	const shortest = 6
	size := len(s.sheet.Grid.Cells)
	for count := size / 2; count >= shortest; count /= 2 {
		for from := 0; from < size; from += count {
			s.offer(func(c *engine.Sheet) {
				for i := from; i < min(from+count, size); i++ {
					clearCell(s.form, c.Grid, engine.Cell{Row: i / c.Grid.Cols, Col: i % c.Grid.Cols})
				}
			})
		}
	}
}

func (s *shrinker) simplifyCells() {
	g, amounts := s.sheet.Grid, !s.form.Amount.IsZero()
	if amounts {
		s.offer(func(c *engine.Sheet) {
			for i, value := range c.Grid.Cells {
				c.Grid.Cells[i] = min(value, max(value/2, s.form.Value.Min))
			}
		})
	}
	for at, value := range g.All() {
		for _, brush := range s.form.Brushes {
			if !brush.Vacant || brush.Value == value {
				continue
			}
			s.offer(func(c *engine.Sheet) { c.Grid.Set(at, brush.Value) })
			// Handing the value to a neighbour shortens a chain, such as a team, by its end.
			for _, d := range engine.Directions() {
				if next := at.Next(d); !amounts && g.Has(next) && g.At(next) != value {
					s.offer(func(c *engine.Sheet) { c.Grid.Set(at, brush.Value); c.Grid.Set(next, value) })
				}
			}
		}
		if amounts {
			s.offer(func(c *engine.Sheet) { c.Grid.Set(at, value/2) })
		}
		if least := s.form.Value.Min; s.form.Value.Name != "" && value > least {
			s.offer(func(c *engine.Sheet) { c.Grid.Set(at, value-1) })
		}
	}
}
