package snake

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell of the printed board holds.
const (
	empty = iota
	apple
	body
)

// game replaces its slices and never changes them, so a copy is a clone.
type game struct {
	kit.Clock
	rules     rules
	side      int
	apples    []engine.Cell
	timetable [][2]int // the second, and 0 for left or 1 for right
	turns     int      // how many of them are done
	snake     []engine.Cell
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

func (g *game) Step() bool {
	if g.over {
		return false
	}
	if g.Tick(phases) == "turn" {
		if g.turns < len(g.timetable) && g.timetable[g.turns][0] == g.Now.Round {
			g.followTimetable()
			return true
		}
		g.Tick(phases)
	}
	g.Now.Score = g.Now.Round
	g.move()
	return true
}

func (g *game) followTimetable() {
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
func (g *game) move() {
	next := g.snake[0].Next(g.heading)
	if g.over = !g.onBoard(next) || g.rules.hitsItself(g, next); g.over {
		return
	}
	g.snake = append([]engine.Cell{next}, g.snake...)
	if slices.Contains(g.apples, next) {
		g.rules.eat(g, next)
		g.Now.Gain = 1
	} else {
		g.snake = g.snake[:len(g.snake)-1]
	}
}

func (g *game) onBoard(at engine.Cell) bool { return engine.Grid{Rows: g.side, Cols: g.side}.Has(at) }

func hitsItself(g *game, next engine.Cell) bool { return slices.Contains(g.snake, next) }

func eat(g *game, at engine.Cell) {
	i := slices.Index(g.apples, at)
	g.apples = append(g.apples[:i:i], g.apples[i+1:]...)
}

func (g *game) Board() engine.Grid {
	board := engine.NewGrid(g.side, g.side)
	for _, at := range g.apples {
		board.Set(at, apple)
	}
	for _, at := range g.snake {
		board.Set(at, body)
	}
	return board
}

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
