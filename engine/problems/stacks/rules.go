package stacks

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// The colours of cells.
const (
	white = iota
	red
	blue
)

const (
	fullStack = 4
	turnLimit = 1000
	never     = -1 // the answer until the game ends
)

type piece struct {
	at      engine.Cell
	heading engine.Direction
}

// game counts pieces from 0. It replaces a stack and never changes one, so clones may share them.
type game struct {
	kit.Clock
	rules   rules
	colours engine.Grid
	pieces  []piece
	stacks  [][]int // for each cell, its pieces from the bottom

	move      move
	lastMoved int // the latest turn in which a piece moved
}

// move is one piece's go.
type move struct {
	piece    int
	from, to engine.Cell
	faced    engine.Direction // before any bounce
	bounced  bool
	load     []int // from the bottom, as it was lifted; none if the piece stayed
}

// rules are the parts of a go that a mistake can swap.
type rules struct {
	advance  func(g *game)
	bounce   func(g *game, p *piece) engine.Direction
	flips    func(g *game) bool
	land     func(g *game, load []int)
	ends     func(g *game) bool
	lastTurn int
}

var trueRules = rules{advance, bounce, ontoRed, land, stackIsFull, turnLimit}

var table = kit.Table[*game]{
	Start:  showStart,
	Over:   func(g *game) bool { return g.Now.Round == g.rules.lastTurn || len(g.pieces) == 0 },
	Stages: []kit.Stage[*game]{{Phase: movePhase, Play: play, Show: showMove, Again: piecesToGo}},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func piecesToGo(g *game) bool { return g.move.piece < len(g.pieces)-1 }

// play gives the next piece its go, and tests for the end straight after it.
func play(g *game) {
	p := g.pieces[g.Now.Step]
	g.move = move{piece: g.Now.Step, from: p.at, to: p.at, faced: p.heading}
	g.rules.advance(g)
	if g.rules.ends(g) {
		g.Now.Score = g.Now.Round
		g.End()
	}
}

func advance(g *game) {
	p := &g.pieces[g.move.piece]
	ahead := p.at.Next(p.heading)
	if g.blocked(ahead) {
		g.move.bounced = true
		ahead = p.at.Next(g.rules.bounce(g, p))
	}
	if g.blocked(ahead) {
		return
	}
	g.move.to, g.move.load, g.lastMoved = ahead, lift(g), g.Now.Round
	load := g.move.load
	if g.rules.flips(g) {
		load = reversed(load)
	}
	if len(g.stack(ahead)) > 0 {
		g.Now.Gain = len(load)
	}
	g.rules.land(g, load)
}

func (g *game) blocked(at engine.Cell) bool { return !g.colours.Has(at) || g.colours.At(at) == blue }

// bounce reverses one piece for good, whether or not it can then move.
func bounce(_ *game, p *piece) engine.Direction {
	p.heading = p.heading.Turn(2)
	return p.heading
}

// lift takes the piece and all above it off their stack.
func lift(g *game) []int {
	stack := g.stack(g.move.from)
	level := slices.Index(stack, g.move.piece)
	g.setStack(g.move.from, stack[:level])
	return stack[level:]
}

func ontoRed(g *game) bool { return g.colours.At(g.move.to) == red }

func reversed(stack []int) []int {
	stack = slices.Clone(stack)
	slices.Reverse(stack)
	return stack
}

func land(g *game, load []int) {
	g.setStack(g.move.to, slices.Concat(g.stack(g.move.to), load))
	for _, i := range load {
		g.pieces[i].at = g.move.to
	}
}

func stackIsFull(g *game) bool { return len(g.stack(g.move.to)) >= fullStack }

func (g *game) stack(at engine.Cell) []int { return g.stacks[g.colours.Index(at)] }

func (g *game) setStack(at engine.Cell, stack []int) { g.stacks[g.colours.Index(at)] = stack }

func (g *game) Clone() engine.Run {
	clone := *g
	clone.pieces, clone.stacks = slices.Clone(g.pieces), slices.Clone(g.stacks)
	return &clone
}
