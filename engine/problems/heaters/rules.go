package heaters

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// reach is both the number of layers in a fan and the gain of the first.
const reach = 5

// fan is the cells that one heater warms, layer by layer.
type fan [reach][]engine.Cell

// game replaces its grids and never changes them, so a copy is a clone.
type game struct {
	kit.Clock
	*room
	rules  rules
	heat   engine.Grid
	gained engine.Grid // from the heaters that have blown in this round
	blown  int         // how many of them have

	before   engine.Grid // heat before the last Mix or Cool
	lastFan  fan
	mostWarm int // the most watched cells that any check has found warm enough
}

// rules are the parts of a round that a mistake can swap.
type rules struct {
	slant     func(from engine.Cell, sideways, forward engine.Direction) [2]side
	visited   func(g *game, layer []engine.Cell, at engine.Cell) bool
	mixes     func(r *room, pair side) bool
	mixSource func(before, after engine.Grid) engine.Grid
	loss      func(grid engine.Grid, at engine.Cell) int
	lastRound int
	failure   int
}

var trueRules = rules{
	slant:     sidewaysFirst,
	visited:   inLayer,
	mixes:     (*room).open,
	mixSource: func(before, _ engine.Grid) engine.Grid { return before },
	loss:      oneOnTheEdge,
	lastRound: 100,
	failure:   101,
}

var table = kit.Table[*game]{
	Start: (*game).showStart,
	Over:  func(*game) bool { return false }, // only Check ends a run
	Stages: []kit.Stage[*game]{
		{Phase: blowPhase, Play: (*game).blow, Show: (*game).showBlow, Again: (*game).moreToBlow},
		{Phase: mixPhase, Play: (*game).mix, Show: (*game).showMix},
		{Phase: coolPhase, Play: (*game).cool, Show: (*game).showCool},
		{Phase: checkPhase, Play: (*game).check, Show: (*game).showCheck},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func (g *game) blow() {
	g.heat, g.gained = g.heat.Clone(), g.gained.Clone()
	if g.Now.Step == 0 {
		clear(g.gained.Cells)
	}
	batch := g.batch()
	for _, heater := range batch {
		g.lastFan = g.fanOf(heater)
		for depth, layer := range g.lastFan {
			for _, at := range layer {
				add(g.heat, at, reach-depth)
				add(g.gained, at, reach-depth)
			}
		}
	}
	g.blown = g.Now.Step + len(batch)
}

func (g *game) moreToBlow() bool { return g.blown < len(g.heaters) }

func (g *game) fanOf(heater side) (layers fan) {
	forward := heater.way
	enter := func(depth int, at engine.Cell) {
		if !g.rules.visited(g, layers[depth], at) {
			layers[depth] = append(layers[depth], at)
		}
	}
	if g.open(heater) {
		enter(0, heater.beyond())
	}
	for depth := 1; depth < reach; depth++ {
		for _, from := range layers[depth-1] {
			if g.open(side{from, forward}) {
				enter(depth, from.Next(forward))
			}
			for _, sideways := range [...]engine.Direction{forward.Turn(-1), forward.Turn(1)} {
				if steps := g.rules.slant(from, sideways, forward); g.open(steps[0]) && g.open(steps[1]) {
					enter(depth, steps[1].beyond())
				}
			}
		}
	}
	return layers
}

// sidewaysFirst gives the two steps of a slanting move. Their order decides which walls block it.
func sidewaysFirst(from engine.Cell, sideways, forward engine.Direction) [2]side {
	return [2]side{{from, sideways}, {from.Next(sideways), forward}}
}

// inLayer is enough to warm a cell only once, since it can lie in just one layer of a heater's fan.
func inLayer(_ *game, layer []engine.Cell, at engine.Cell) bool { return slices.Contains(layer, at) }

func (g *game) mix() {
	g.before, g.heat = g.heat, g.heat.Clone()
	for pair := range g.pairs {
		g.exchange(g.before, g.heat, pair)
	}
}

// exchange mixes one pair, and returns what left its first cell: less than 0 if that is the colder.
func (g *game) exchange(before, after engine.Grid, pair side) int {
	if !g.rules.mixes(g.room, pair) {
		return 0
	}
	source := g.rules.mixSource(before, after)
	// Go rounds towards 0, so this is right whichever cell is the warmer.
	flow := (source.At(pair.at) - source.At(pair.beyond())) / 4
	add(after, pair.at, -flow)
	add(after, pair.beyond(), flow)
	return flow
}

func (g *game) cool() {
	g.before, g.heat = g.heat, g.heat.Clone()
	for at, degrees := range g.before.All() {
		g.heat.Set(at, max(degrees-g.rules.loss(g.heat, at), 0))
	}
}

func oneOnTheEdge(grid engine.Grid, at engine.Cell) int {
	if grid.OnEdge(at) {
		return 1
	}
	return 0
}

func (g *game) check() {
	g.Now.Score++
	cold := len(g.tooCold())
	if warm := len(g.watched) - cold; warm > g.mostWarm {
		g.Now.Gain, g.mostWarm = warm-g.mostWarm, warm
	}
	switch {
	case cold == 0:
		g.End()
	case g.Now.Round == g.rules.lastRound:
		g.Now.Score = g.rules.failure
		g.End()
	}
}

func (g *game) tooCold() (cells []engine.Cell) {
	for _, at := range g.watched {
		if g.heat.At(at) < g.goal {
			cells = append(cells, at)
		}
	}
	return cells
}

func add(grid engine.Grid, at engine.Cell, amount int) { grid.Set(at, grid.At(at)+amount) }

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
