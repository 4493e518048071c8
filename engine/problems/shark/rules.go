package shark

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

const (
	largestFish = 6
	marker      = 9
	unreached   = -1
)

// game replaces its grids and never changes them, so a copy is a clone.
type game struct {
	kit.Clock
	rules       rules
	sea         engine.Grid // the fish; the shark's own cell is empty water
	at          engine.Cell
	size, eaten int

	steps engine.Grid   // from where the shark stood at the last search
	prey  []engine.Cell // the nearest edible fish, the chosen one first
	meal  int           // the size of the fish last eaten
}

// rules are the parts of a hunt that a mistake can swap.
type rules struct {
	mayEnter func(g *game, at engine.Cell) bool
	choose   func(g *game, reached []engine.Cell) []engine.Cell
}

var trueRules = rules{mayEnter, nearestPrey}

func (g *game) Step() bool {
	if g.Now.Phase == "search" && len(g.prey) == 0 {
		return false
	}
	if g.Tick(phases) == "search" {
		g.prey = g.rules.choose(g, g.measure())
	} else {
		g.eat()
	}
	return true
}

// mayEnter lets the shark through a fish of its own size, which it cannot eat.
func mayEnter(g *game, at engine.Cell) bool { return g.sea.At(at) <= g.size }

func (g *game) edible(at engine.Cell) bool { return g.sea.At(at) > 0 && g.sea.At(at) < g.size }

// measure is a breadth-first search. It fills in steps, and returns the cells in the order reached.
func (g *game) measure() []engine.Cell {
	g.steps = kit.Replaced(engine.NewGrid(g.sea.Rows, g.sea.Cols), 0, unreached)
	g.steps.Set(g.at, 0)
	queue := []engine.Cell{g.at}
	for i := 0; i < len(queue); i++ {
		for _, d := range [...]engine.Direction{engine.Up, engine.Left, engine.Right, engine.Down} {
			if next := queue[i].Next(d); g.sea.Has(next) && g.steps.At(next) == unreached && g.rules.mayEnter(g, next) {
				g.steps.Set(next, g.steps.At(queue[i])+1)
				queue = append(queue, next)
			}
		}
	}
	return queue
}

// nearestPrey compares all the fish at the least distance. Reading order is top-most, then left-most.
func nearestPrey(g *game, _ []engine.Cell) []engine.Cell {
	var tied []engine.Cell
	for at, steps := range g.steps.All() {
		switch {
		case steps == unreached || !g.edible(at):
		case len(tied) == 0 || steps < g.steps.At(tied[0]):
			tied = []engine.Cell{at}
		case steps == g.steps.At(tied[0]):
			tied = append(tied, at)
		}
	}
	return tied
}

func (g *game) eat() {
	g.at = g.prey[0]
	g.Gain(g.steps.At(g.at))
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
