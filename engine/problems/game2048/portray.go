package game2048

import (
	"math"
	"math/bits"
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	board := kit.Fit(pick("board"), g.Board(), 0, 0, math.MaxInt)
	scene := kit.Blank(board.Grid)
	for at, value := range board.All() {
		if value > 0 {
			// A program's tile need not be a power of two.
			shape, role := lookOf(max(2, 1<<(bits.Len(uint(value))-1)))
			kit.Put(&scene, board.Index(at), at, shape, role, strconv.Itoa(value))
		}
	}
	return board.Over(scene)
}
