package game2048

import (
	"math/bits"
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) View() engine.View {
	report := g.report()
	return engine.View{
		Caption: g.caption(report),
		Counters: []engine.Counter{
			kit.Count("가장 큰 블록", "Largest tile", g.Now.Score),
			kit.Count("합친 횟수", "Merges", g.merges),
			kit.Count("남은 이동", "Moves left", max(0, g.limit-g.Now.Round)),
		},
		Scene: g.scene(report),
	}
}

func sketch(s engine.Sheet) engine.Scene {
	return puzzle{board: s.Grid}.game(trueRules, nil).scene(report{})
}

func (g *game) cell(index int) engine.Cell {
	return engine.Cell{Row: index / g.side, Col: index % g.side}
}

func (g *game) scene(r report) engine.Scene {
	scene := engine.Scene{Rows: g.side, Cols: g.side, Table: kit.MovesTable(g.plan, g.Now.Round)}
	for i, t := range g.tiles {
		if t.value == 0 {
			continue
		}
		at := g.cell(i)
		scene.Pieces = append(scene.Pieces, engine.Piece{
			ID: t.id, At: at, Shape: engine.Tile, Role: engine.Scale(bits.TrailingZeros(uint(t.value)) - 1),
			Label: strconv.Itoa(t.value), Pulse: len(t.absorbed) > 0,
		})
		for _, id := range t.absorbed {
			scene.Exits = append(scene.Exits, engine.Exit{ID: id, To: at})
		}
		if len(t.absorbed) > 0 {
			scene.Fill(engine.Accent, engine.Outline, at)
		}
		// On a larger board the sums would cover the tiles' own digits.
		if half := strconv.Itoa(t.value / 2); len(t.absorbed) == 1 && g.side <= 8 {
			scene.Label(engine.Accent, engine.Soft, at, half+"+"+half)
		}
	}
	scene.Fill(engine.Bad, engine.Dashed, r.blocked...)
	scene.Fill(engine.Muted, engine.Dashed, r.third...)
	return scene
}
