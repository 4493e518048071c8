package blocks

import (
	"math"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	board, ids := kit.Fit(pick("board"), g.board, empty, empty, math.MaxInt), g.board.Clone()
	for i := range ids.Cells {
		ids.Cells[i] = i
	}
	scene := (&game{board: board.Grid, ids: ids}).blocks()
	if g.groupsStand() {
		scene.Fill(engine.Ink, engine.Contour, kit.Spots(pick("group"), g.board, 0)...)
		for _, at := range kit.Spots(pick("anchor"), g.board, 0) {
			scene.Label(engine.Ink, engine.Soft, at, "#1")
		}
	}
	return board.Over(scene)
}
