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

// lookOf gives each value up to 16384 a colour of its own. Larger ones take
// the strong colours again, which begin at 128, on another shape.
func lookOf(value int) (engine.Shape, engine.Role) {
	const levels, strong = 14, 8
	level := bits.TrailingZeros(uint(value)) - 1
	if level < levels {
		return engine.Tile, engine.Scale(level)
	}
	return engine.Plaque, engine.Scale(levels - strong + (level-levels)%strong)
}

func (g *game) scene(r report) engine.Scene {
	scene := engine.Scene{Rows: g.side, Cols: g.side, Table: kit.MovesTable(g.plan, g.Now.Round)}
	// On a larger board, notes would cover the tiles' own digits.
	annotated := g.side <= 8
	for i, t := range g.tiles {
		if t.value == 0 {
			continue
		}
		at := g.cell(i)
		shape, role := lookOf(t.value)
		kit.Put(&scene, t.id, at, shape, role, strconv.Itoa(t.value)).Pulse = len(t.absorbed) > 0
		for _, id := range t.absorbed {
			scene.Exits = append(scene.Exits, engine.Exit{ID: id, To: at})
		}
		if len(t.absorbed) > 0 {
			scene.Fill(engine.Ink, engine.Outline, at)
		}
		if half := strconv.Itoa(t.value / 2); len(t.absorbed) == 1 && annotated {
			scene.Label(engine.Ink, engine.Soft, at, half+"+"+half)
		}
	}
	for _, b := range r.blocked {
		scene.Fill(engine.Bad, engine.Dashed, b.at)
		if annotated {
			scene.Label(engine.Bad, engine.Soft, b.at, b.by.Arrow()+"×")
		}
	}
	kit.Focus(&scene, r.made...)
	scene.Fill(engine.Muted, engine.Dashed, r.third...)
	return scene
}
