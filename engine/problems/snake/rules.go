package snake

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell holds. Apple and body are a bit each.
const (
	empty = iota
	apple
	body
)

type game struct {
	kit.Clock
	rules     rules
	side      int
	cells     []uint8       // bytes, since a timeline keeps many copies of a wide board
	timetable [][2]int      // the second, and 0 for left or 1 for right
	turns     int           // how many of them are done
	snake     []engine.Cell // a queue, tail first
	heading   engine.Direction
	over      bool
}

// rules are the parts of the game that a mistake can swap.
type rules struct {
	hitsItself func(g *game, next engine.Cell) bool
	eat        func(g *game, at engine.Cell)
	turn       func(heading engine.Direction, right bool) engine.Direction
	// afterTurn runs once a turn of the timetable is done.
	afterTurn func(*game)
}

var trueRules = rules{hitsItself, eat, turn, func(*game) {}}

var table = kit.Table[*game]{
	Start: showStart,
	Over:  func(g *game) bool { return g.over },
	Stages: []kit.Stage[*game]{
		{Phase: movePhase, Play: move, Show: showMove},
		{Phase: turnPhase, Play: followTimetable, Show: showTurn, When: turnIsDue},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func turnIsDue(g *game) bool {
	return !g.over && g.turns < len(g.timetable) && g.timetable[g.turns][0] == g.Now.Round
}

func followTimetable(g *game) {
	g.heading = g.rules.turn(g.heading, g.timetable[g.turns][1] == 1)
	g.turns++
	g.rules.afterTurn(g)
}

// turn is relative to the snake's own heading.
func turn(heading engine.Direction, right bool) engine.Direction {
	if right {
		return heading.Turn(1)
	}
	return heading.Turn(-1)
}

// move tests for a crash before the tail moves.
func move(g *game) {
	g.Now.Score = g.Now.Round
	next := g.head().Next(g.heading)
	if g.over = !g.onBoard(next) || g.rules.hitsItself(g, next); g.over {
		return
	}
	if *g.cell(next)&apple != 0 {
		g.rules.eat(g, next)
		g.Now.Gain = 1
	} else {
		*g.cell(g.snake[0]) &^= body
		g.snake = g.snake[1:]
	}
	*g.cell(next) |= body
	g.snake = append(g.snake, next)
}

func (g *game) head() engine.Cell { return g.snake[len(g.snake)-1] }

func (g *game) cell(at engine.Cell) *uint8 { return &g.cells[at.Row*g.side+at.Col] }

func (g *game) onBoard(at engine.Cell) bool { return engine.Grid{Rows: g.side, Cols: g.side}.Has(at) }

func hitsItself(g *game, next engine.Cell) bool { return *g.cell(next)&body != 0 }

func eat(g *game, at engine.Cell) { *g.cell(at) &^= apple }

func (g *game) Board() engine.Grid {
	board := engine.NewGrid(g.side, g.side)
	for i, holds := range g.cells {
		board.Cells[i] = min(int(holds), body)
	}
	return board
}

func (g *game) Clone() engine.Run {
	clone := *g
	clone.cells, clone.snake = slices.Clone(g.cells), slices.Clip(g.snake)
	return &clone
}
