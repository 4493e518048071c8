package dust

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

const purifier = -1

// game replaces its grids and never changes them, so a copy is a clone.
type game struct {
	kit.Clock
	rules   rules
	seconds int
	tracks  [2][]engine.Cell // each from beside the purifier, the way the air goes
	room    engine.Grid
	before  engine.Grid // the room before the last phase
}

// rules are the parts of a second that a mistake can swap.
type rules struct {
	spread func(*game) engine.Grid
	total  func(engine.Grid) int
}

var trueRules = rules{spread, total}

func (g *game) Step() bool {
	if g.BetweenRounds(phases) && g.Now.Round == g.seconds {
		return false
	}
	if g.Tick(phases) == "spread" {
		g.before, g.room = g.room, g.rules.spread(g)
	} else {
		g.before, g.room = g.room, g.wind()
	}
	g.Now.Score = g.rules.total(g.room)
	return true
}

// spread reads the old room and writes a new one, so all cells act at once.
func spread(g *game) engine.Grid {
	next := g.room.Clone()
	for i, dust := range g.room.Cells {
		give(next, i, dust/5)
	}
	return next
}

// give moves a share from the i-th cell to each neighbour that is on the board and is no purifier.
func give(room engine.Grid, i, share int) {
	cells, width, given := room.Cells, room.Cols, 0
	col := i % width
	if i >= width && cells[i-width] != purifier {
		cells[i-width], given = cells[i-width]+share, given+share
	}
	if i+width < len(cells) && cells[i+width] != purifier {
		cells[i+width], given = cells[i+width]+share, given+share
	}
	if col > 0 && cells[i-1] != purifier {
		cells[i-1], given = cells[i-1]+share, given+share
	}
	if col < width-1 && cells[i+1] != purifier {
		cells[i+1], given = cells[i+1]+share, given+share
	}
	cells[i] -= given
}

// track follows the edge from a purifier cell back to it, turning one way at each corner.
func track(room engine.Grid, from engine.Cell, turn int) []engine.Cell {
	var cells []engine.Cell
	heading := engine.Right
	for at := from.Next(heading); at != from; at = at.Next(heading) {
		cells = append(cells, at)
		if !room.Has(at.Next(heading)) {
			heading = heading.Turn(turn)
		}
	}
	return cells
}

// wind moves each track's dust one cell on. The first cell gets clean air, and the last cell's dust is destroyed.
func (g *game) wind() engine.Grid {
	next := g.room.Clone()
	for _, cells := range g.tracks {
		carried := 0
		for _, at := range cells {
			next.Set(at, carried)
			carried = g.room.At(at)
		}
		g.Now.Gain += carried
	}
	return next
}

func total(room engine.Grid) int {
	sum := 0
	for _, dust := range room.Cells {
		sum += max(dust, 0)
	}
	return sum
}

func (g *game) Board() engine.Grid { return g.room }

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}
