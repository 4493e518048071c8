package engine

import (
	"iter"
	"slices"
)

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// Direction is one of the four sides or the four diagonals. Its zero value is no direction.
type Direction int

// The directions, clockwise.
const (
	Up Direction = iota + 1
	Right
	Down
	Left
)

// The diagonals, each an eighth of a turn clockwise from the side in the same place above.
const (
	UpRight Direction = iota + Left + 1
	DownRight
	DownLeft
	UpLeft
)

var offsets = [...]Cell{
	Up: {-1, 0}, Right: {0, 1}, Down: {1, 0}, Left: {0, -1},
	UpRight: {-1, 1}, DownRight: {1, 1}, DownLeft: {1, -1}, UpLeft: {-1, -1},
}

// Directions returns the four directions, clockwise from Up.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// Turn returns the direction after some clockwise quarter turns; negative ones go anticlockwise.
func (d Direction) Turn(quarters int) Direction {
	if d > Left {
		return (d-1+Direction(quarters))&3 + UpRight
	}
	return (d-1+Direction(quarters))&3 + Up
}

// Veer returns the direction after some clockwise eighths of a turn; negative ones go anticlockwise.
func (d Direction) Veer(eighths int) Direction {
	if d > Left {
		d, eighths = d-Left, eighths+1
	}
	return d.Turn(eighths>>1) + Left*Direction(eighths&1)
}

// Letter is a side as a plan spells it.
func (d Direction) Letter() string { return " URDL"[d : d+1] }

// Arrow is the direction as a symbol.
func (d Direction) Arrow() string {
	return [...]string{"", "↑", "→", "↓", "←", "↗", "↘", "↙", "↖"}[d]
}

// Name is the direction in words.
func (d Direction) Name() Text {
	return Say([...]string{"", "위쪽", "오른쪽", "아래쪽", "왼쪽", "오른쪽 위", "오른쪽 아래", "왼쪽 아래", "왼쪽 위"}[d],
		[...]string{"", "up", "right", "down", "left", "up and right", "down and right", "down and left", "up and left"}[d])
}

// Next returns the neighbour on one side, which may lie off the board.
func (c Cell) Next(d Direction) Cell { return c.Ahead(d, 1) }

// Ahead returns the cell some steps away in one direction.
func (c Cell) Ahead(d Direction, steps int) Cell {
	return Cell{c.Row + offsets[d].Row*steps, c.Col + offsets[d].Col*steps}
}

// Towards returns the side on which a neighbour lies, or 0 for any other cell.
func (c Cell) Towards(neighbour Cell) Direction {
	for _, d := range Directions() {
		if c.Next(d) == neighbour {
			return d
		}
	}
	return 0
}

// Grid is a rectangle of numbers. Cells holds them in reading order.
type Grid struct {
	Rows, Cols int
	Cells      []int
}

// NewGrid returns a grid of zeros.
func NewGrid(rows, cols int) Grid { return Grid{rows, cols, make([]int, rows*cols)} }

// Has reports whether a cell lies on the grid.
func (g Grid) Has(c Cell) bool { return uint(c.Row) < uint(g.Rows) && uint(c.Col) < uint(g.Cols) }

// Index is a cell's place in Cells.
func (g Grid) Index(c Cell) int { return c.Row*g.Cols + c.Col }

// At returns the value of a cell on the grid.
func (g Grid) At(c Cell) int { return g.Cells[c.Row*g.Cols+c.Col] }

// Set changes the value of a cell on the grid.
func (g Grid) Set(c Cell, value int) { g.Cells[c.Row*g.Cols+c.Col] = value }

// Clone returns a copy that shares nothing.
func (g Grid) Clone() Grid { return Grid{g.Rows, g.Cols, slices.Clone(g.Cells)} }

// Equal reports whether two grids have the same shape and values.
func (g Grid) Equal(other Grid) bool {
	return g.Cols == other.Cols && slices.Equal(g.Cells, other.Cells)
}

// All yields every cell with its value, in reading order.
func (g Grid) All() iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for row := range g.Rows {
			for col := range g.Cols {
				if !yield(Cell{row, col}, g.Cells[row*g.Cols+col]) {
					return
				}
			}
		}
	}
}

// Neighbours yields the cells of the grid that share a side with one, clockwise from above.
func (g Grid) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for d := Up; d <= Left; d++ {
			if next := c.Next(d); g.Has(next) && !yield(next) {
				return
			}
		}
	}
}

// Find lists the cells that hold a value, in reading order.
func (g Grid) Find(value int) []Cell {
	var found []Cell
	for i, v := range g.Cells {
		if v == value {
			found = append(found, Cell{i / g.Cols, i % g.Cols})
		}
	}
	return found
}
