package vacuum

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell of the room holds.
const (
	dirty = iota
	wall
	clean
)

// action is what the robot did in the last move phase.
type action int

const (
	turned action = iota + 1
	advanced
	backed
	halted
)

// trail is the cells that the robot came through, the latest first. Runs share its older part.
type trail struct {
	at     engine.Cell
	before *trail
}

type game struct {
	kit.Clock
	rules   rules
	room    engine.Grid
	at      engine.Cell
	heading engine.Direction
	did     action
	trail   *trail
}

// rules are the parts of the routine that a mistake can swap.
type rules struct {
	seek      func(*game)
	turn      int // clockwise quarter turns
	canBackTo func(cell int) bool
}

var trueRules = rules{seek, -1, func(cell int) bool { return cell != wall }}

var table = kit.Table[*game]{
	Start: showStart,
	Over:  func(g *game) bool { return g.did == halted },
	Stages: []kit.Stage[*game]{
		{Phase: cleanPhase, Play: cleanCell, Show: showClean, When: onDirt},
		{Phase: movePhase, Play: move, Show: showMove},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func onDirt(g *game) bool { return g.room.At(g.at) == dirty }

func cleanCell(g *game) {
	g.room.Set(g.at, clean)
	g.Gain(1)
}

func move(g *game) {
	if len(g.dirtyNeighbours()) > 0 {
		g.rules.seek(g)
	} else {
		g.backUp()
	}
}

func (g *game) dirtyNeighbours() []engine.Cell {
	var cells []engine.Cell
	for next := range g.room.Neighbours(g.at) {
		if g.room.At(next) == dirty {
			cells = append(cells, next)
		}
	}
	return cells
}

// seek always turns first, so the cell straight ahead is the last to be tried.
func seek(g *game) {
	g.heading, g.did = g.heading.Turn(g.rules.turn), turned
	g.advanceIfDirty()
}

func (g *game) advanceIfDirty() {
	if ahead := g.at.Next(g.heading); g.room.At(ahead) == dirty {
		g.moveTo(ahead, advanced)
	}
}

func (g *game) backUp() {
	if behind := g.at.Next(g.heading.Turn(2)); g.rules.canBackTo(g.room.At(behind)) {
		g.moveTo(behind, backed)
	} else {
		g.did = halted
	}
}

func (g *game) moveTo(cell engine.Cell, how action) {
	g.trail, g.at, g.did = &trail{g.at, g.trail}, cell, how
}

func (g *game) Board() engine.Grid { return g.room }

func (g *game) Clone() engine.Run {
	clone := *g
	clone.room = g.room.Clone()
	return &clone
}
