package vacuum

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	marks := pick("board", "visited", "blocked")
	board := kit.Fit(marks, g.room, clean, dirty, clean)
	for at, value := range board.All() {
		switch isWall := g.room.At(at) == wall; {
		case marks.ID == "board":
		case isWall && (marks.ID != "blocked" || value != dirty):
			board.Set(at, wall)
		case value != dirty:
			board.Set(at, clean)
		}
	}
	dirt, robots := board.Find(dirty), kit.Spots(pick("robot"), g.room, 0)
	scene := room(board.Grid, dirt)
	for _, at := range robots {
		kit.Aim(kit.Put(&scene, 0, at, engine.Rover, engine.Accent, ""), kit.Number(pick("heading"), 0))
	}
	dot(&scene, dirt, robots...)
	return board.Over(scene)
}
