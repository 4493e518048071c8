package shark

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

const (
	largestFish = 6
	marker      = 9
)

// game replaces its grids and never changes them, so a copy is a clone.
type game struct {
	kit.Clock
	rules       rules
	sea         engine.Grid // the fish; the shark's own cell is empty water
	at          engine.Cell
	size, eaten int

	reach *kit.Search   // from where the shark stood at the last search
	prey  []engine.Cell // the nearest edible fish, the chosen one first
	meal  int           // the size of the fish last eaten
}

// rules are the parts of a hunt that a mistake can swap.
type rules struct {
	mayEnter func(g *game, at engine.Cell) bool
	choose   func(g *game) []engine.Cell
}

var trueRules = rules{mayEnter, nearestPrey}

var table = kit.Table[*game]{
	Start: showStart,
	Stages: []kit.Stage[*game]{
		{Phase: searchPhase, Play: search, Show: showSearch},
		{Phase: eatPhase, Play: eat, Show: showEat},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

// mayEnter lets the shark through a fish of its own size, which it cannot eat.
func mayEnter(g *game, at engine.Cell) bool { return g.sea.At(at) <= g.size }

func (g *game) edible(at engine.Cell) bool { return g.sea.At(at) > 0 && g.sea.At(at) < g.size }

func search(g *game) {
	g.reach = kit.Flood(g.sea, g.at, func(at engine.Cell) bool { return g.rules.mayEnter(g, at) })
	if g.prey = g.rules.choose(g); len(g.prey) == 0 {
		g.End()
	}
}

func (g *game) steps(to engine.Cell) int { return g.reach.Distance[g.sea.Index(to)] }

// nearestPrey compares all the fish at the least distance. Reading order is top-most, then left-most.
func nearestPrey(g *game) []engine.Cell {
	var tied []engine.Cell
	for at := range g.sea.All() {
		switch steps := g.steps(at); {
		case steps == kit.Unreached || !g.edible(at):
		case len(tied) == 0 || steps < g.steps(tied[0]):
			tied = []engine.Cell{at}
		case steps == g.steps(tied[0]):
			tied = append(tied, at)
		}
	}
	return tied
}

func eat(g *game) {
	g.at = g.prey[0]
	g.Gain(g.steps(g.at))
	g.sea, g.meal = g.sea.Clone(), g.sea.At(g.at)
	g.sea.Set(g.at, 0)
	if g.eaten++; g.eaten == g.size {
		g.size, g.eaten = g.size+1, 0
	}
}

func (g *game) Board() engine.Grid {
	board := g.sea.Clone()
	board.Set(g.at, marker)
	return board
}

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
