package shark

import (
	"math"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	fish, size := pick("board", "sea", "fish"), kit.Number(pick("size"), kit.Unknown)
	sea := kit.Fit(fish, g.sea, 0, 0, math.MaxInt)
	for _, row := range fish.Rows {
		if at, _ := kit.PlaceIn(fish, row); sea.Has(at) && row[2] > 0 {
			sea.Set(at, row[2])
		} else if sea.Has(at) {
			sea.Strays = append(sea.Strays, kit.Digits(at, row[2]))
		}
	}
	scene := school(sea.Grid, size)
	if size == kit.Unknown {
		// Only the size tells which fish are prey.
		scene.Fills = nil
	}
	for i, at := range kit.Spots(pick("shark", "board"), g.sea, marker) {
		kit.Put(&scene, sharkID-i, at, engine.Fin, engine.Accent, kit.Spell(size))
	}
	if g.Now.Phase == searchPhase.ID {
		scene.Fill(engine.Ink, engine.Dashed, kit.Spots(pick("prey"), g.sea, 0)...)
	}
	kit.Seat(scene.Pieces, false)
	return sea.Over(scene)
}
