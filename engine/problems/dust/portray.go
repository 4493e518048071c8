package dust

import (
	"math"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	room := kit.Fit(pick("board"), g.room, 0, purifier, math.MaxInt)
	return room.Over(heatMap(room.Grid))
}
