package stacks

import (
	"math"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	scene := kit.Blank(g.colours)
	poses, where := pick("pieces"), pick("stacks", "pieces", "heights")
	put := func(number int, at engine.Cell) {
		chip := kit.Put(&scene, number, at, engine.Chip, engine.Ink, kit.Spell(number))
		if number > 0 && number <= len(poses.Rows) {
			chip.Heading, chip.Role = engine.Direction(poses.Rows[number-1][2]), g.role(number-1)
		}
	}
	for i, row := range where.Rows {
		switch at, _ := kit.PlaceIn(where, row); {
		case !g.colours.Has(at):
		case where.ID == "pieces":
			put(i+1, at)
		default:
			for _, number := range row[2:] {
				put(number, at)
			}
		}
	}
	// A list of places does not tell who is on top.
	kit.Seat(scene.Pieces, where.ID == "stacks")
	heights := kit.Fit(where, g.colours, 0, 0, math.MaxInt)
	for at, height := range heights.All() {
		if height > 0 {
			kit.Put(&scene, heights.Index(at), at, engine.Chip, engine.Ink, "").Count = height
		}
	}
	for at, colour := range g.colours.All() {
		paint(&scene, at, colour, !slices.ContainsFunc(scene.Pieces, func(p engine.Piece) bool { return p.At == at }))
	}
	return heights.Over(scene)
}
