package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	setting := *g
	setting.anomalies = nil
	scene := setting.picture()
	for layer := range g.boards {
		g.portraySearch(&scene, layer, pick(boardIDs[layer]+"-turns", boardIDs[layer]+"-visited"))
	}
	closed := pick("closed", "closing", "floor")
	for at, value := range closed.Grid.All() {
		switch {
		case !g.boards[floor].Has(at):
		case g.isClosed(closed.ID, at, value):
			scene.Fill(engine.Bad, engine.Soft, onFloor(&scene, at))
		case closed.ID == "floor" && value != g.boards[floor].At(at):
			scene.Label(engine.Ink, engine.Soft, onFloor(&scene, at), kit.Spell(value))
		}
	}
	anomalies, first := pick("anomalies"), len(scene.Pieces)
	for i, row := range anomalies.Rows {
		if at, _ := kit.PlaceIn(anomalies, row); g.boards[floor].Has(at) {
			piece := kit.Put(&scene, i+1, onFloor(&scene, at), engine.Swirl, engine.Bad, "")
			piece.Heading = engine.Direction(row[2])
			piece.Note = piece.Heading.Arrow()
		}
	}
	kit.Seat(scene.Pieces[first:], false)
	for _, row := range pick("frontier").Rows {
		if at, shown := scene.Show(place(row[0], cell(row[1], row[2]))); shown && row[0] != engine.NoLayer {
			scene.Fill(engine.Accent, engine.Outline, at)
		}
	}
	return scene
}

func (g *game) isClosed(id string, at engine.Cell, value int) bool {
	switch id {
	case "closing":
		return value > never
	case "floor":
		return value == obstacle && g.boards[floor].At(at) == free
	}
	return value > 0
}

// portraySearch draws the turns or the visited marks of one board.
func (g *game) portraySearch(scene *engine.Scene, layer int, v engine.Var) {
	hasTurns := v.ID == boardIDs[layer]+"-turns"
	for at, value := range v.Grid.All() {
		shown, exists := scene.Show(place(layer, at))
		if reached := value > 0 || hasTurns && value > never; !exists || !reached {
			continue
		}
		scene.Fill(engine.Accent, engine.Soft, shown)
		if covered := g.value(place(layer, at)); hasTurns && covered != machine && covered != exit {
			scene.Label(engine.Wall, engine.Solid, shown, kit.Spell(value))
		}
	}
}
