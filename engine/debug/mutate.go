package debug

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"kankan/engine"
)

// mutator changes sheets at random, by their form alone. The problem's parser weeds out what is not legal.
type mutator struct {
	form   *engine.Form
	random *rand.Rand
}

func (m *mutator) between(least, most int) int { return least + m.random.IntN(max(most-least, 0)+1) }

func (m *mutator) chance(percent int) bool { return m.random.IntN(100) < percent }

func oneOf[T any](m *mutator, list []T) T { return list[m.random.IntN(len(list))] }

func (m *mutator) cell(g engine.Grid) engine.Cell {
	inset := 0
	if m.form.Border != 0 && min(g.Rows, g.Cols) > 2 {
		inset = 1
	}
	return engine.Cell{Row: m.between(inset, g.Rows-1-inset), Col: m.between(inset, g.Cols-1-inset)}
}

// number draws another value for a field: a neighbour of the old one, an end of the range, or one of any magnitude.
func (m *mutator) number(field engine.Field, old int) int {
	value := field.Min + m.random.IntN(1<<m.random.IntN(bits.Len(uint(field.Max-field.Min))+1))
	switch draw := m.random.IntN(10); {
	case draw < 4:
		value = old + oneOf(m, []int{-2, -1, -1, 1, 1, 2})
	case draw == 4:
		value = field.Min
	case draw == 5:
		value = field.Max
	}
	return min(max(value, field.Min), field.Max)
}

// mutated returns a sheet after a few small changes.
func (m *mutator) mutated(sheet engine.Sheet) engine.Sheet {
	changes := []func(*engine.Sheet){m.paint, m.paint, m.copyCell, m.swapCells, m.mirror, m.resize, m.clearBand}
	if slices.ContainsFunc(m.form.Params, func(f engine.Field) bool { return isFree(&f) }) {
		changes = append(changes, m.changeParam)
	}
	if len(sheet.Listings) > 0 {
		changes = append(changes, m.changeListed, m.changeListed, m.changeListed, m.addOrDropListed)
	}
	if len(sheet.List) > 0 {
		changes = append(changes, m.changeTimetable, m.changeTimetable, m.changeTimetable)
	}
	sheet = sheet.Clone()
	for more := true; more; more = m.chance(50) {
		oneOf(m, changes)(&sheet)
		sheet = m.form.Tidied(sheet)
	}
	return sheet
}

// layer picks one of a sheet's grids, the first as often as all others.
func (m *mutator) layer(s *engine.Sheet) int {
	if m.chance(50) {
		return 0
	}
	return m.random.IntN(1 + len(s.Layers))
}

func (m *mutator) paint(s *engine.Sheet) {
	layer := m.layer(s)
	grid := s.Layer(layer)
	at := m.cell(grid)
	if field := m.form.Amounts(layer); field.Name != "" {
		grid.Set(at, m.number(*field, grid.At(at)))
	} else if len(m.form.Brushes) > 0 {
		*s = m.form.PaintAt(*s, oneOf(m, m.form.Brushes), engine.Place{Layer: layer, Cell: at})
	}
}

// copyCell makes equal values, which ties and merges need.
func (m *mutator) copyCell(s *engine.Sheet) {
	grid := s.Layer(m.layer(s))
	grid.Set(m.cell(grid), grid.At(m.cell(grid)))
}

func (m *mutator) swapCells(s *engine.Sheet) {
	grid := s.Layer(m.layer(s))
	a, b := m.cell(grid), m.cell(grid)
	if next := a.Next(engine.Up.Turn(m.random.IntN(4))); grid.Has(next) && m.chance(60) {
		b = next
	}
	i, j := grid.Index(a), grid.Index(b)
	grid.Cells[i], grid.Cells[j] = grid.Cells[j], grid.Cells[i]
}

func (m *mutator) changeParam(s *engine.Sheet) {
	if i := m.random.IntN(len(s.Params)); isFree(&m.form.Params[i]) {
		s.Params[i] = m.number(m.form.Params[i], s.Params[i])
	}
}

func (m *mutator) changeListed(s *engine.Sheet) {
	i := m.random.IntN(len(s.Listings))
	if len(s.Listings[i]) == 0 {
		return
	}
	row, other := oneOf(m, s.Listings[i]), oneOf(m, s.Listings[i])
	if m.chance(15) {
		// The order of the rows may be the order of play.
		for j := range row {
			row[j], other[j] = other[j], row[j]
		}
		return
	}
	j := m.random.IntN(len(row))
	row[j] = m.number(m.form.Listings[i].Columns[j].Limits(s.Grid), row[j])
}

func (m *mutator) addOrDropListed(s *engine.Sheet) {
	i := m.random.IntN(len(s.Listings))
	listing, rows := &m.form.Listings[i], s.Listings[i]
	if !listing.Counted() {
		return
	}
	at, row := m.random.IntN(len(rows)+1), listing.NewRow()
	if at < len(rows) && m.chance(50) {
		s.Listings[i] = slices.Delete(rows, at, at+1)
		return
	}
	if len(rows) > 0 {
		copy(row, oneOf(m, rows))
	}
	for n := range listing.Places() {
		listing.SetCell(row, n, m.cell(s.Grid))
	}
	s.Listings[i] = slices.Insert(rows, at, row)
}

func (m *mutator) changeTimetable(s *engine.Sheet) {
	i, what := m.random.IntN(len(s.List)), m.form.List[1]
	if what.Letters != "" {
		what.Min, what.Max = 0, len(what.Letters)-1
	}
	switch last := s.List[len(s.List)-1]; m.random.IntN(4) {
	case 0:
		s.List[i][1] = m.between(what.Min, what.Max)
	case 1:
		s.List = append(s.List, [2]int{last[0] + m.between(1, 3), m.between(what.Min, what.Max)})
	case 2:
		if len(s.List) > 1 {
			s.List = slices.Delete(s.List, i, i+1)
		}
	default:
		for delay := oneOf(m, []int{-1, 1}); i < len(s.List); i++ {
			s.List[i][0] += delay
		}
	}
}

// pushed returns a sheet with some of its numbers at an end of their ranges.
func (m *mutator) pushed(sheet engine.Sheet) engine.Sheet {
	sheet = sheet.Clone()
	push := func(value *int, field engine.Field, percent int) {
		if m.chance(percent) {
			*value = oneOf(m, []int{field.Min, field.Max})
		}
	}
	for i, field := range m.form.Params {
		if isFree(&field) {
			push(&sheet.Params[i], field, 75)
		}
	}
	share := oneOf(m, []int{0, 30, 100})
	for i := 0; i < len(sheet.Grid.Cells) && m.form.Value.Name != ""; i++ {
		push(&sheet.Grid.Cells[i], m.form.Value, share)
	}
	for i, rows := range sheet.Listings {
		for j, column := range m.form.Listings[i].Columns {
			for r := 0; r < len(rows) && column.Means == engine.AnAmount; r++ {
				push(&rows[r][j], column.Field, share)
			}
		}
	}
	if len(sheet.List) > 0 && m.chance(50) {
		sheet.List[len(sheet.List)-1][0] = m.form.List[0].Max
	}
	return m.form.Tidied(sheet)
}
