package fishbowls

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) Portray(pick kit.Pick) engine.Scene {
	p := evened(g.pileIn(pick("pile", "levels", "columns", "row")))
	s := g.shelved(p)
	if g.Now.Phase == sharePhase.ID {
		s = s.parted()
	}
	scene := engine.Scene{Rows: planeRows(g.size), Cols: s.width}
	s.build(&scene)
	for i, column := range p {
		for level, b := range column {
			if at := s.cell(spot{i, level}); b.fish != 0 {
				role := g.colour(min(max(b.fish, g.palest), g.darkest+1))
				kit.Put(&scene, at.Row*s.width+at.Col, at, engine.Bowl, role, kit.Spell(b.fish))
			}
		}
	}
	return scene
}

// pileIn reads a program's variable as a pile. A bowl with no fish is a gap.
func (g *game) pileIn(v engine.Var) pile {
	p := make(pile, g.size)
	put := func(column, level, fish int) {
		if fish != 0 && column >= 0 && column < g.size && level < g.size {
			p[column] = append(p[column], make([]bowl, max(level+1-len(p[column]), 0))...)
			p[column][level].fish = fish
		}
	}
	for at, fish := range v.Grid.All() {
		if v.ID == "pile" {
			at.Row = v.Grid.Rows - 1 - at.Row
		}
		put(at.Col, at.Row, fish)
	}
	// A row does not say how it is piled, so it takes the shape of the true pile.
	var next spot
	for _, row := range v.Rows {
		if v.ID == "columns" {
			for level, fish := range row[2:] {
				put(row[1], level, fish)
			}
			continue
		}
		put(next.column, next.level, row[0])
		if next.level++; next.column >= len(g.pile) || next.level == len(g.pile[next.column]) {
			next = spot{column: next.column + 1}
		}
	}
	return p
}

// evened gives a pile the outline that shelves expect: some columns, none taller than the one before.
func evened(p pile) pile {
	for len(p) > 1 && len(p[len(p)-1]) == 0 {
		p = p[:len(p)-1]
	}
	height := 1
	for i := range slices.Backward(p) {
		height = max(height, len(p[i]))
		p[i] = append(p[i], make([]bowl, height-len(p[i]))...)
	}
	return p
}
