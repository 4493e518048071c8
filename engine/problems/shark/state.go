package shark

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var fishMeans = []engine.Meaning{engine.ARow, engine.AColumn, engine.AnAmount}

func (g *game) State() []engine.Var {
	var fish [][]int
	for at, size := range g.sea.All() {
		if size > 0 {
			fish = append(fish, []int{at.Row, at.Col, size})
		}
	}
	prey, distance := g.at, 0
	if len(g.prey) > 0 {
		prey, distance = g.prey[0], g.steps(g.prey[0])
	}
	return []engine.Var{
		kit.TheBoard(engine.AnAmount, g.Board()),
		kit.GridOf("sea", engine.Say("상어를 뺀 격자", "Board without the shark"), engine.AnAmount, g.sea),
		kit.Set("fish", engine.Say("물고기", "Fish"), fishMeans, fish),
		kit.Where("shark", engine.Say("상어의 위치", "Shark"), g.at),
		kit.Amount("size", engine.Say("크기", "Size"), g.size),
		kit.Amount("eaten", engine.Say("이 크기에서 먹은 수", "Meals at this size"), g.eaten),
		kit.Amount("time", Problem.Score, g.Now.Score),
		kit.Where("prey", engine.Say("먹을 물고기", "Chosen fish"), prey),
		kit.Amount("distance", engine.Say("먹을 물고기까지의 거리", "Distance to the chosen fish"), distance),
	}
}

// Reprints gives the sea without the shark.
func (g *game) Reprints() []engine.Grid { return []engine.Grid{g.sea} }
