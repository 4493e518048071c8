package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// unfolding says where each face lies in the cross, counted in faces, and how
// it is turned so that its upper edge meets the top.
var unfolding = [boardCount]struct{ row, col, turn int }{
	north: {0, 1, 2}, west: {1, 0, 1}, top: {1, 1, 0}, east: {1, 2, 3}, south: {2, 1, 0},
}

// plane lays the cross and the floor side by side. Board i shows layer i.
func (g *game) plane() engine.Scene {
	const floorMargin, crossMargin = 2, 3 // rows for titles and numbers
	m, n := g.size, g.boards[floor].Rows
	rows := max(crossMargin+3*m, floorMargin+n)
	first := 1 + (rows-crossMargin-3*m)/2
	scene := engine.Scene{Rows: rows, Cols: 3*m + 1 + n}
	scene.Boards = []engine.Board{{At: cell((rows+floorMargin-n)/2, 3*m+1), Rows: n, Cols: n, Title: boardNames[floor].Say(), Numbered: true}}
	for layer := east; layer <= top; layer++ {
		u := unfolding[layer]
		board := engine.Board{At: cell(first+u.row*m, u.col*m), Rows: m, Cols: m, Layer: layer, Turn: u.turn}
		if roomAbove := layer != top && layer != south; roomAbove {
			board.Title = boardNames[layer].Say()
		}
		scene.Boards = append(scene.Boards, board)
	}
	// A title stands above its board, so the south's belongs to an empty one below it.
	signpost := engine.Board{At: cell(first+3*m+1, m), Rows: 1, Cols: m, Title: boardNames[south].Say(), Bare: true, Layer: engine.NoLayer}
	scene.Boards = append(scene.Boards, signpost)
	return scene
}

// on returns the cell of the plane that shows a place.
func on(scene *engine.Scene, at engine.Place) engine.Cell {
	shown, _ := scene.Show(at)
	return shown
}

func onFloor(scene *engine.Scene, at engine.Cell) engine.Cell { return on(scene, place(floor, at)) }

// edge marks a side of a cell, named as the input has it.
func edge(scene *engine.Scene, at engine.Place, side engine.Direction, role engine.Role, style engine.Style) {
	side = side.Turn(unfolding[at.Layer].turn)
	scene.Edges = append(scene.Edges, engine.Edge{At: on(scene, at), Side: side, Role: role, Style: style})
}

// trace draws a way over the boards, dashed where it crosses an edge that the unfolding has cut.
func trace(scene *engine.Scene, role engine.Role, way []engine.Cell) {
	first := 0
	for i := 1; i <= len(way); i++ {
		if i < len(way) && way[i-1].Towards(way[i]) != 0 {
			continue
		}
		if i-first > 1 {
			kit.Draw(scene, role, engine.Soft, false, way[first:i]...)
		}
		if first = i; i < len(way) {
			kit.Draw(scene, role, engine.Dashed, false, way[i-1], way[i])
		}
	}
}
