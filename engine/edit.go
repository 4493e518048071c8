package engine

import "slices"

// Paint returns the sheet with a brush applied to one of its grid's cells.
func (f *Form) Paint(s Sheet, brush Brush, at Cell) Sheet {
	return f.PaintAt(s, brush, Place{Cell: at})
}

// PaintAt is Paint for any of a sheet's grids. A brush does nothing on a grid that it is not for.
func (f *Form) PaintAt(s Sheet, brush Brush, at Place) Sheet {
	s = s.Clone()
	if !brush.Suits(at.Layer) {
		return s
	}
	for layer := range 1 + len(s.Layers) {
		if grid := s.Layer(layer); brush.Unique && brush.Suits(layer) {
			for _, old := range grid.Find(brush.Value) {
				grid.Set(old, f.Blank(layer))
			}
		}
	}
	if brush.Paint != nil {
		brush.Paint(&s, at.Cell)
	} else {
		s.Layer(at.Layer).Set(at.Cell, brush.Value)
	}
	return f.Tidied(s)
}

// Suits reports whether the brush paints on one of a sheet's grids.
func (b *Brush) Suits(layer int) bool {
	return b.Layers == nil && layer == 0 || slices.Contains(b.Layers, layer)
}

// Blank is the value of an empty cell on one of a sheet's grids.
func (f *Form) Blank(layer int) int {
	for i := range f.Brushes {
		if f.Brushes[i].Suits(layer) {
			return f.Brushes[i].Value
		}
	}
	return f.Amounts(layer).Min
}

// Resize returns the sheet with rows and columns added or cut at the bottom
// and right. A border moves with the edge.
func (f *Form) Resize(s Sheet, rows, cols int) Sheet {
	return f.Pick(s, stretch(rows, s.Grid.Rows, f.Border != 0), stretch(cols, s.Grid.Cols, f.Border != 0))
}

// stretch lists the lines to pick for a new size.
func stretch(size, old int, bordered bool) []int {
	picks := make([]int, size)
	for i := range picks {
		picks[i] = i
		if bordered && i == size-1 {
			picks[i] = old - 1
		} else if bordered && i >= old-1 {
			picks[i] = -1
		}
	}
	return picks
}

// Pick returns the sheet with only the given rows and columns, in that order.
// One that the sheet does not have comes out empty. What a listing has on a
// line that goes is removed, or moved onto the board if it cannot be.
func (f *Form) Pick(s Sheet, rows, cols []int) Sheet {
	s = s.Clone()
	s.Grid = picked(s.Grid, rows, cols, f.Blank(0), f.Border)
	for i := range f.Layers {
		if f.Layers[i].Size == nil {
			s.Layers[i] = picked(s.Layers[i], rows, cols, f.Blank(i+1), 0)
		}
	}
	for i := range f.Listings {
		listing, kept := &f.Listings[i], s.Listings[i][:0]
		for _, row := range s.Listings[i] {
			if listing.follow(row, rows, cols) || !listing.Counted() {
				kept = append(kept, row)
			}
		}
		s.Listings[i] = kept
	}
	return f.Tidied(s)
}

func picked(old Grid, rows, cols []int, blank, border int) Grid {
	grid := NewGrid(len(rows), len(cols))
	for at := range grid.All() {
		value := blank
		if from := (Cell{rows[at.Row], cols[at.Col]}); old.Has(from) {
			value = old.At(from)
		} else if border != 0 && grid.OnEdge(at) {
			value = border
		}
		grid.Set(at, value)
	}
	return grid
}

// follow renumbers a row for picked lines, and reports whether all of its own are among them.
func (l *Listing) follow(row, rows, cols []int) bool {
	kept := true
	for i := range l.Columns {
		column, lines := &l.Columns[i], rows
		if column.Means == AColumn {
			lines = cols
		} else if column.Means != ARow {
			continue
		}
		line := slices.Index(lines, row[i]-column.HardMin)
		if line < 0 {
			kept, line = false, min(row[i]-column.HardMin, len(lines)-1)
		}
		row[i] = line + column.HardMin
	}
	return kept
}

// OnEdge reports whether a cell is in the outermost ring.
func (g Grid) OnEdge(c Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == g.Rows-1 || c.Col == g.Cols-1
}

// Tidied brings all that follows from other parts of a sheet up to date after an
// edit: the sizes of layers, the lengths of listings, and whatever Tidy does. It may change the sheet.
func (f *Form) Tidied(s Sheet) Sheet {
	for i, old := range s.Layers {
		if rows, cols := f.Layers[i].Sides(s); rows != old.Rows || cols != old.Cols {
			s.Layers[i] = picked(old, stretch(rows, 0, false), stretch(cols, 0, false), f.Blank(i+1), 0)
		}
	}
	for i := range f.Listings {
		if listing := &f.Listings[i]; !listing.Counted() {
			length := listing.FixedLength(s)
			for len(s.Listings[i]) < length {
				s.Listings[i] = append(s.Listings[i], listing.NewRow())
			}
			s.Listings[i] = s.Listings[i][:length]
		}
	}
	if f.Tidy != nil {
		f.Tidy(&s)
	}
	return s
}
