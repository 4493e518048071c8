package marbles

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	tray := kit.Fitted{Grid: g.cells}
	if board := pick("board"); board.ID != "" {
		tray = kit.Fit(board, g.cells, floor, floor, blueMark)
	}
	scene := sketch(engine.Sheet{Grid: kit.Replaced(kit.Replaced(tray.Grid, redMark, floor), blueMark, floor)})
	for colour, id := range [...]string{red: "red", blue: "blue"} {
		for i, at := range kit.Spots(pick(id, "board"), g.cells, redMark+colour) {
			if g.dropped(at) {
				scene.Fill(roles[colour], engine.Outline, at)
			} else {
				kit.Put(&scene, 2*i+colour, at, engine.Disc, roles[colour], form.Spell(redMark+colour))
			}
		}
	}
	kit.Seat(scene.Pieces, false)
	return tray.Over(scene)
}
