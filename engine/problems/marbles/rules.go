package marbles

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell holds, as an index into glyphs.
const (
	floor = iota
	wall
	hole
	redMark
	blueMark
)

const (
	red, blue = 0, 1
	maxTilts  = 10
	failure   = -1
)

// marbles is the whole changing state: the red marble's cell and the blue one's. One on the hole has dropped.
type marbles [2]engine.Cell

// tray is the part that never changes.
type tray struct {
	rules rules
	cells engine.Grid // walls, floor and the hole
}

// rules are the parts of the puzzle that a mistake can swap.
type rules struct {
	tilt  func(t *tray, m marbles, to engine.Direction) marbles
	lost  func(t *tray, m marbles) bool
	limit int
	// visit records a state of the search, and reports whether it is new.
	visit func(seen []bool, size, red, blue int) bool
	// givesUp says whether a failed tilt ends the whole search.
	givesUp func(t *tray, m marbles) bool
	// ground gives the tray for an input.
	ground func(board engine.Grid) engine.Grid
}

var trueRules = rules{tilt, blueDropped, maxTilts, visitPair, never, withoutMarbles}

func never(*tray, marbles) bool { return false }

func withoutMarbles(board engine.Grid) engine.Grid {
	return kit.Replaced(kit.Replaced(board, redMark, floor), blueMark, floor)
}

// tilt rolls the marble in front first, so the two keep their order along a line.
func tilt(t *tray, m marbles, to engine.Direction) marbles {
	first := leader(m, to)
	m[first] = t.roll(m[first], m[1-first], to)
	m[1-first] = t.roll(m[1-first], m[first], to)
	return m
}

func leader(m marbles, to engine.Direction) int {
	way := engine.Cell{}.Next(to)
	if (m[blue].Row-m[red].Row)*way.Row+(m[blue].Col-m[red].Col)*way.Col > 0 {
		return blue
	}
	return red
}

// roll goes on until a wall or the other marble is ahead, or the marble drops. A dropped one blocks nothing.
func (t *tray) roll(at, other engine.Cell, to engine.Direction) engine.Cell {
	for !t.dropped(at) {
		next := at.Next(to)
		if t.cells.At(next) == wall || next == other && !t.dropped(other) {
			break
		}
		at = next
	}
	return at
}

func (t *tray) dropped(at engine.Cell) bool { return t.cells.At(at) == hole }

func blueDropped(t *tray, m marbles) bool { return t.dropped(m[blue]) }

// won is judged only after both marbles have stopped.
func (t *tray) won(m marbles) bool { return t.dropped(m[red]) && !t.rules.lost(t, m) }

func (t *tray) over(m marbles) bool { return t.dropped(m[red]) || t.dropped(m[blue]) }

// game is one sequence of tilts being played.
type game struct {
	kit.Clock
	*tray
	plan        []engine.Direction
	now, before marbles
}

func (g *game) Step() bool {
	if g.Now.Round == len(g.plan) {
		return false
	}
	g.Tick(phases)
	g.before, g.now = g.now, g.rules.tilt(g.tray, g.now, g.plan[g.Now.Round-1])
	if g.won(g.now) {
		g.Now.Score, g.Now.Gain = g.Now.Round, 1
	}
	return true
}

func (g *game) Board() engine.Grid {
	board := g.cells.Clone()
	for colour, at := range g.now {
		if !g.dropped(at) {
			board.Set(at, redMark+colour)
		}
	}
	return board
}

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
