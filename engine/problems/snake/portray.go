package snake

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	board := engine.NewGrid(g.side, g.side)
	scene := kit.Blank(board)
	for _, at := range kit.Spots(pick("board", "apple-marks", "apples"), board, apple) {
		kit.Put(&scene, 1+board.Index(at), at, engine.Fruit, engine.Bad, "")
	}
	var cells []engine.Cell
	switch snake := pick("body", "queue", "board", "body-marks"); snake.ID {
	case "body", "queue":
		if cells = kit.Spots(snake, board, 0); snake.ID == "queue" {
			slices.Reverse(cells)
		}
	default:
		// Marks on a board do not tell in which order they are joined.
		mark := body
		if snake.ID == "body-marks" {
			mark = 1
		}
		scene.Fill(engine.Good, engine.Soft, kit.Spots(snake, board, mark)...)
		scene.Fill(engine.Good, engine.Contour, kit.Spots(snake, board, mark)...)
		scene.Fill(engine.Good, engine.Dashed, kit.Spots(pick("tail"), board, 0)...)
		cells = kit.Spots(pick("head"), board, 0)
	}
	if len(cells) > 0 {
		kit.Aim(kit.Put(&scene, 0, cells[0], engine.Face, engine.Good, ""), kit.Number(pick("heading"), 0)).Body = cells[1:]
	}
	return scene
}
