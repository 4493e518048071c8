package maze

import (
	"slices"
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

type person struct {
	id       int
	at, from engine.Cell // now, and before the latest walk or turn
}

// game keeps the distance walked as its score. It replaces its grids and never changes them.
type game struct {
	kit.Clock
	rules   rules
	seconds int
	walls   engine.Grid // the durability of each cell; 0 is empty
	people  []person    // those still in the maze
	exit    engine.Cell
	square  engine.Spin // the one last chosen

	unworn engine.Grid // the walls before the last wear
}

// rules are the parts of a second that a mistake can swap.
type rules struct {
	walk     func(g *game)
	step     func(g *game, from engine.Cell) engine.Cell
	finished func(g *game) bool
	choose   func(g *game) engine.Spin
	carry    func(g *game)
	wears    func(g *game, at engine.Cell) bool
}

var trueRules = rules{walk, step, deserted, smallestSquare, carry, inSquare}

var table = kit.Table[*game]{
	Start: showStart,
	Over:  over,
	Stages: []kit.Stage[*game]{
		{Phase: walkPhase, Play: func(g *game) { g.rules.walk(g) }, Show: showWalk},
		{Phase: escapePhase, Play: escape, Show: showEscape, When: someoneOnExit},
		{Phase: framePhase, Play: frame, Show: showFrame},
		{Phase: rotatePhase, Play: rotate, Show: showRotate},
		{Phase: wearPhase, Play: wear, Show: showWear},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func over(g *game) bool { return g.Now.Round == g.seconds || deserted(g) }

func deserted(g *game) bool { return len(g.people) == 0 }

func walk(g *game) {
	for i := range g.people {
		p := &g.people[i]
		p.from, p.at = p.at, g.rules.step(g, p.at)
		if p.at != p.from {
			g.Now.Score++
		}
	}
}

// step takes the first way towards the exit that is not a wall, or stays.
func step(g *game, from engine.Cell) engine.Cell {
	for _, next := range g.nearer(from) {
		if !g.isWall(next) {
			return next
		}
	}
	return from
}

// nearer lists the neighbours at a smaller distance from the exit, up or down before left or right.
// They lie between the cell and the exit, and so on the board.
func (g *game) nearer(from engine.Cell) []engine.Cell {
	var cells []engine.Cell
	for _, d := range [...]engine.Direction{engine.Up, engine.Down, engine.Left, engine.Right} {
		if next := from.Next(d); kit.Apart(next, g.exit) < kit.Apart(from, g.exit) {
			cells = append(cells, next)
		}
	}
	return cells
}

func (g *game) isWall(at engine.Cell) bool { return g.walls.At(at) > 0 }

func (g *game) onExit(p person) bool { return p.at == g.exit }

func someoneOnExit(g *game) bool { return slices.ContainsFunc(g.people, g.onExit) }

func escape(g *game) {
	before := len(g.people)
	g.people = slices.DeleteFunc(g.people, g.onExit)
	g.Now.Gain = before - len(g.people)
	if g.rules.finished(g) {
		g.End()
	}
}

func frame(g *game) { g.square = g.rules.choose(g) }

func smallestSquare(g *game) engine.Spin { return g.smallestSquares(g.people)[0] }

// smallestSquares lists the squares of the least side that hold the exit and
// one of some people: by top row, and then by left column.
func (g *game) smallestSquares(people []person) []engine.Spin {
	size := g.walls.Rows
	side := size
	for _, p := range people {
		side = min(side, g.sideFor(p))
	}
	var squares []engine.Spin
	for top := range size - side + 1 {
		for left := range size - side + 1 {
			corner := engine.Cell{Row: top, Col: left}
			square := engine.Spin{From: corner, To: corner, Rows: side, Cols: side, Turn: 1}
			if holds(square, g.exit) && len(inside(square, people)) > 0 {
				squares = append(squares, square)
			}
		}
	}
	return squares
}

// sideFor is the least side of a square that holds a person and the exit.
func (g *game) sideFor(p person) int {
	return max(kit.Abs(p.at.Row-g.exit.Row), kit.Abs(p.at.Col-g.exit.Col), 1) + 1
}

func holds(square engine.Spin, at engine.Cell) bool {
	row, col := at.Row-square.From.Row, at.Col-square.From.Col
	return 0 <= row && row < square.Rows && 0 <= col && col < square.Cols
}

// inside lists the indexes of the people in a square.
func inside(square engine.Spin, people []person) []int {
	var found []int
	for i, p := range people {
		if holds(square, p.at) {
			found = append(found, i)
		}
	}
	return found
}

// rotate takes (i, j), counted from the square's corner, to (j, side-1-i).
func rotate(g *game) {
	g.walls = kit.Spun(g.walls, g.square)
	g.exit, _ = g.square.Lands(g.exit)
	for i, p := range g.people {
		g.people[i].from = p.at
	}
	g.rules.carry(g)
}

func carry(g *game) {
	for _, i := range inside(g.square, g.people) {
		g.people[i].at, _ = g.square.Lands(g.people[i].at)
	}
}

func wear(g *game) {
	g.unworn, g.walls = g.walls, g.walls.Clone()
	for at, durability := range g.unworn.All() {
		if durability > 0 && g.rules.wears(g, at) {
			g.walls.Set(at, durability-1)
		}
	}
}

func inSquare(g *game, at engine.Cell) bool { return holds(g.square, at) }

func (g *game) Output() string {
	return strconv.Itoa(g.Now.Score) + "\n" + strconv.Itoa(g.exit.Row+1) + " " + strconv.Itoa(g.exit.Col+1) + "\n"
}

func (g *game) Clone() engine.Run {
	clone := *g
	clone.people = slices.Clone(g.people)
	return &clone
}
