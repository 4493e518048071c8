package engine

// Board is one of several boards on the plane of a scene, or a figure beside one.
type Board struct {
	At         Cell // its top left cell on the plane
	Rows, Cols int  // as it lies there
	Title      Text // written in the row above it; may be zero
	Numbered   bool // its rows and columns are numbered, in the column to its left and the row above
	Bare       bool // it has no squares, so only what is drawn on it shows

	// The rest says what it shows, which is how the editor and the pointer find a cell.
	Layer int  // 0 for the sheet's grid or the run's board, 1 and up for a sheet's layers, or NoLayer
	From  Cell // the first cell that it shows of that grid
	Turn  int  // clockwise quarter turns from the grid to the plane
}

// NoLayer is the Layer of a board that shows no grid of the input.
const NoLayer = -1

// Place is a cell of one of a sheet's grids: Layer counts as a Board's does.
type Place struct {
	Layer int
	Cell
}

// turned returns where a cell of a rectangle is after clockwise quarter turns.
func turned(at Cell, rows, cols, quarters int) Cell {
	for range quarters & 3 {
		at, rows, cols = Cell{at.Col, rows - 1 - at.Row}, cols, rows
	}
	return at
}

func (c Cell) plus(d Cell) Cell  { return Cell{c.Row + d.Row, c.Col + d.Col} }
func (c Cell) minus(d Cell) Cell { return Cell{c.Row - d.Row, c.Col - d.Col} }

// Locate returns the place that a cell of the plane shows, if it shows one.
func (s *Scene) Locate(at Cell) (Place, bool) {
	if len(s.Boards) == 0 {
		return Place{Cell: at}, Grid{Rows: s.Rows, Cols: s.Cols}.Has(at)
	}
	for i := range s.Boards {
		b := &s.Boards[i]
		if inside := at.minus(b.At); b.Layer != NoLayer && (Grid{Rows: b.Rows, Cols: b.Cols}).Has(inside) {
			return Place{b.Layer, turned(inside, b.Rows, b.Cols, -b.Turn).plus(b.From)}, true
		}
	}
	return Place{}, false
}

// Show returns the cell of the plane that shows a place, if one does.
func (s *Scene) Show(p Place) (Cell, bool) {
	if len(s.Boards) == 0 {
		return p.Cell, p.Layer == 0 && Grid{Rows: s.Rows, Cols: s.Cols}.Has(p.Cell)
	}
	for i := range s.Boards {
		b := &s.Boards[i]
		shown := Grid{Rows: b.Rows, Cols: b.Cols}
		if b.Turn&1 == 1 {
			shown.Rows, shown.Cols = b.Cols, b.Rows
		}
		if inside := p.minus(b.From); b.Layer == p.Layer && shown.Has(inside) {
			return turned(inside, shown.Rows, shown.Cols, b.Turn).plus(b.At), true
		}
	}
	return Cell{}, false
}

// Lands returns where the spin takes a cell of the previous frame, and whether it takes it.
func (s Spin) Lands(at Cell) (Cell, bool) {
	inside := at.minus(s.From)
	return turned(inside, s.Rows, s.Cols, s.Turn).plus(s.To), Grid{Rows: s.Rows, Cols: s.Cols}.Has(inside)
}
