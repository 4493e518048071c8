package kit

import (
	"math/rand/v2"

	"kankan/engine"
)

// TheOne returns the cell of a value that a board must hold exactly once.
func TheOne(board engine.Grid, value int, name engine.Text) (engine.Cell, error) {
	found := board.Find(value)
	if len(found) != 1 {
		return engine.Cell{}, engine.Refuse(engine.Say("{0}{은} 하나여야 하는데 {1}개 있습니다.", "Expected exactly one {0}, found {1}.", name, len(found)), found[min(1, len(found)):]...)
	}
	return found[0], nil
}

// CheckBorder requires the outermost cells to be walls.
func CheckBorder(board engine.Grid, wall int) error {
	var gaps []engine.Cell
	for at, value := range board.All() {
		if value != wall && board.OnEdge(at) {
			gaps = append(gaps, at)
		}
	}
	if gaps != nil {
		return engine.Refuse(engine.Say("가장자리는 모두 벽이어야 하는데 {0}{은} 벽이 아닙니다.", "Expected walls all round the edge, found none at {0}.", gaps), gaps...)
	}
	return nil
}

// Room draws a board with a wall all round, and inner walls in some percentage of its cells.
func Room(random *rand.Rand, rows, cols, wall, percent int) engine.Grid {
	board := engine.NewGrid(rows, cols)
	for at := range board.All() {
		if board.OnEdge(at) || Chance(random, percent) {
			board.Set(at, wall)
		}
	}
	return board
}

// AnyCell draws a cell that lies at least inset cells from the edge.
func AnyCell(random *rand.Rand, board engine.Grid, inset int) engine.Cell {
	return engine.Cell{Row: Between(random, inset, board.Rows-1-inset), Col: Between(random, inset, board.Cols-1-inset)}
}

// Walled returns the scene of a board's walls.
func Walled(board engine.Grid, wall int) engine.Scene {
	scene := Blank(board)
	scene.Fill(engine.Wall, engine.Solid, board.Find(wall)...)
	return scene
}

// Replaced returns a copy of a board with one value in place of another.
func Replaced(board engine.Grid, old, value int) engine.Grid {
	board = board.Clone()
	for i := range board.Cells {
		if board.Cells[i] == old {
			board.Cells[i] = value
		}
	}
	return board
}

// Put adds a piece to a scene, and returns it for any further detail.
func Put(scene *engine.Scene, id int, at engine.Cell, shape engine.Shape, role engine.Role, label string) *engine.Piece {
	scene.Pieces = append(scene.Pieces, engine.Piece{ID: id, At: at, Shape: shape, Role: role, Label: label})
	return &scene.Pieces[len(scene.Pieces)-1]
}

// Focus makes zooming go to the first of some cells, if there is one.
func Focus(scene *engine.Scene, cells ...engine.Cell) {
	if len(cells) > 0 {
		scene.Focus = []engine.Cell{cells[0]}
	}
}

// Draw adds a line to a scene.
func Draw(scene *engine.Scene, role engine.Role, style engine.Style, arrow bool, through ...engine.Cell) {
	scene.Lines = append(scene.Lines, engine.Line{Through: append([]engine.Cell(nil), through...), Role: role, Style: style, Arrow: arrow})
}
