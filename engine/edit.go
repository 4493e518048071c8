package engine

// Paint returns the sheet with a brush applied to one of its cells.
func (f *Form) Paint(s Sheet, brush Brush, at Cell) Sheet {
	s = s.Clone()
	if brush.Unique {
		for _, old := range s.Grid.Find(brush.Value) {
			s.Grid.Set(old, f.Brushes[0].Value)
		}
	}
	if brush.Paint != nil {
		brush.Paint(&s, at)
	} else {
		s.Grid.Set(at, brush.Value)
	}
	return f.tidied(s)
}

// Resize returns the sheet with rows and columns added or cut at the bottom
// and right. A border moves with the edge.
func (f *Form) Resize(s Sheet, rows, cols int) Sheet {
	from := func(size, old int) []int {
		picks := make([]int, size)
		for i := range picks {
			picks[i] = i
			if f.Border != 0 && i == size-1 {
				picks[i] = old - 1
			} else if f.Border != 0 && i >= old-1 {
				picks[i] = -1
			}
		}
		return picks
	}
	return f.Pick(s, from(rows, s.Grid.Rows), from(cols, s.Grid.Cols))
}

// Pick returns the sheet with only the given rows and columns, in that order.
// One that the sheet does not have comes out empty.
func (f *Form) Pick(s Sheet, rows, cols []int) Sheet {
	old := s.Grid
	s = s.Clone()
	s.Grid = NewGrid(len(rows), len(cols))
	for at := range s.Grid.All() {
		value := f.Brushes[0].Value
		if from := (Cell{rows[at.Row], cols[at.Col]}); old.Has(from) {
			value = old.At(from)
		} else if f.Border != 0 && s.Grid.OnEdge(at) {
			value = f.Border
		}
		s.Grid.Set(at, value)
	}
	return f.tidied(s)
}

// OnEdge reports whether a cell is in the outermost ring.
func (g Grid) OnEdge(c Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == g.Rows-1 || c.Col == g.Cols-1
}

func (f *Form) tidied(s Sheet) Sheet {
	if f.Tidy != nil {
		f.Tidy(&s)
	}
	return s
}
