package heaters

import (
	"math"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	heat := kit.Fit(pick("temperatures"), g.heat, 0, 0, math.MaxInt)
	scene := g.draw(heat.Grid)
	if g.Now.Phase == blowPhase.ID {
		for at, gain := range kit.Fit(pick("gains"), g.heat, 0, kit.Unknown+1, math.MaxInt).All() {
			if gain != 0 {
				scene.Label(engine.Ink, engine.Soft, at, signed(gain))
			}
		}
	}
	return heat.Over(scene)
}
