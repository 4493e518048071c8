package game2048

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// tile is a number on the board. The zero tile is an empty cell.
type tile struct {
	value    int
	id       int
	absorbed []int // the IDs of the tiles that merged into it in the last move
}

// game is one sequence of moves being played.
type game struct {
	kit.Clock
	rules rules
	side  int
	tiles []tile // in reading order; a move replaces the slice
	plan  []engine.Direction
	limit int

	before   []tile
	merges   int
	prospect prospect // of a run with no moves
}

// rules are the parts of the game that a mistake can swap.
type rules struct {
	merge func(line []tile) []tile
	score func(*game) int
}

var trueRules = rules{merge, largest}

func (g *game) Step() bool {
	if g.Now.Round == len(g.plan) {
		return false
	}
	g.Tick(phases)
	g.move(g.plan[g.Now.Round-1])
	if score := g.rules.score(g); score > g.Now.Score {
		g.Now.Score, g.Now.Gain = score, score
	}
	return true
}

// move treats each line alike: take its tiles from the wall outwards, merge
// them, and put them back against the wall.
func (g *game) move(to engine.Direction) {
	moved := make([]tile, len(g.tiles))
	for i := range g.side {
		cells := g.line(to, i)
		line := make([]tile, 0, g.side)
		for _, cell := range cells {
			if t := g.tiles[cell]; t.value != 0 {
				line = append(line, tile{value: t.value, id: t.id})
			}
		}
		for j, t := range g.rules.merge(line) {
			moved[cells[j]] = t
			g.merges += len(t.absorbed)
		}
	}
	g.before, g.tiles = g.tiles, moved
}

// line lists the cells of the i-th row or column, from the wall that the tiles move to.
func (g *game) line(to engine.Direction, i int) []int {
	cells := make([]int, g.side)
	for j := range cells {
		if to == engine.Left || to == engine.Right {
			cells[j] = i*g.side + j
		} else {
			cells[j] = j*g.side + i
		}
	}
	if to == engine.Right || to == engine.Down {
		slices.Reverse(cells)
	}
	return cells
}

// merge pairs equal neighbours, nearest the wall first. It steps over both
// halves of a pair, so a new tile cannot merge again.
func merge(line []tile) []tile {
	merged := make([]tile, 0, len(line))
	for i := 0; i < len(line); i++ {
		t := line[i]
		if i+1 < len(line) && line[i+1].value == t.value {
			t = join(t, line[i+1])
			i++
		}
		merged = append(merged, t)
	}
	return merged
}

func join(front, back tile) tile {
	return tile{front.value + back.value, front.id, slices.Concat(front.absorbed, back.absorbed, []int{back.id})}
}

func largest(g *game) int {
	best := 0
	for _, t := range g.tiles {
		best = max(best, t.value)
	}
	return best
}

func (g *game) Board() engine.Grid {
	board := engine.NewGrid(g.side, g.side)
	for i, t := range g.tiles {
		board.Cells[i] = t.value
	}
	return board
}

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
