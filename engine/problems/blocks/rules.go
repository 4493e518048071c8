package blocks

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell holds, besides the colours from 1 up.
const (
	empty = iota - 2
	black
	rainbow
)

type group struct {
	cells    []engine.Cell
	colour   int
	rainbows int
	anchor   engine.Cell
}

type game struct {
	kit.Clock
	rules  rules
	board  engine.Grid
	ids    engine.Grid // which block is which, for the picture
	groups []group     // the best few, the very best first
	found  int         // how many groups there are
	fallen int
}

// rules are the parts of the game that a mistake can swap.
type rules struct {
	rank          func(group) [4]int
	smallest      int
	shareRainbows bool
}

var trueRules = rules{rank, 2, true}

// shortlist is how many groups are kept to show beside the winner.
const shortlist = 4

var table = kit.Table[*game]{
	Start: showStart,
	Stages: []kit.Stage[*game]{
		{Phase: choosePhase, Play: choose, Show: showChoose},
		{Phase: clearPhase, Play: clearGroup, Show: showClear},
		{Phase: fallPhase, Play: fall, Show: showFall},
		{Phase: turnPhase, Play: turn, Show: showTurn},
		{Phase: settlePhase, Play: fall, Show: showFall},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

// rank lists the tie-breaks in order. Larger is better in each.
func rank(g group) [4]int { return [4]int{len(g.cells), g.rainbows, g.anchor.Row, g.anchor.Col} }

// choose starts a flood at each coloured block not yet in a group. In reading order, that block is the anchor.
func choose(g *game) {
	g.groups, g.found = nil, 0
	seen := make([]bool, len(g.board.Cells))
	for at, colour := range g.board.All() {
		if colour <= rainbow || seen[g.board.Index(at)] {
			continue
		}
		if candidate := g.flood(at, seen); len(candidate.cells) >= g.rules.smallest {
			g.groups, g.found = append(g.groups, candidate), g.found+1
			kit.Sort(g.groups, func(a, b group) int {
				first, second := g.rules.rank(a), g.rules.rank(b)
				return slices.Compare(second[:], first[:])
			})
			g.groups = g.groups[:min(len(g.groups), shortlist)]
		}
	}
	if g.found == 0 {
		g.End()
	}
}

func (g *game) flood(anchor engine.Cell, seen []bool) group {
	found := group{cells: []engine.Cell{anchor}, colour: g.board.At(anchor), anchor: anchor}
	seen[g.board.Index(anchor)] = true
	for i := 0; i < len(found.cells); i++ {
		for next := range g.board.Neighbours(found.cells[i]) {
			joins := g.board.At(next) == found.colour || g.board.At(next) == rainbow
			if joins && !seen[g.board.Index(next)] {
				seen[g.board.Index(next)] = true
				found.cells = append(found.cells, next)
			}
		}
	}
	// A rainbow block is free again for the groups of other colours.
	for _, at := range found.cells {
		if g.board.At(at) == rainbow {
			found.rainbows++
			seen[g.board.Index(at)] = !g.rules.shareRainbows
		}
	}
	return found
}

func clearGroup(g *game) {
	cells := g.groups[0].cells
	for _, at := range cells {
		g.board.Set(at, empty)
	}
	g.Gain(len(cells) * len(cells))
}

// fall goes up each column, keeping the lowest free cell that a block could reach.
func fall(g *game) {
	g.fallen = 0
	for col := range g.board.Cols {
		floor := engine.Cell{Row: g.board.Rows - 1, Col: col}
		for at := floor; at.Row >= 0; at.Row-- {
			switch block := g.board.At(at); {
			case block == empty:
			case block == black || at == floor:
				floor.Row = at.Row - 1
			default:
				g.board.Set(floor, block)
				g.board.Set(at, empty)
				g.ids.Set(floor, g.ids.At(at))
				floor.Row--
				g.fallen++
			}
		}
	}
}

// turn makes a quarter turn anticlockwise.
func turn(g *game) {
	whole := engine.Spin{Rows: g.board.Rows, Cols: g.board.Cols, Turn: -1}
	g.board, g.ids = kit.Spun(g.board, whole), kit.Spun(g.ids, whole)
}

func (g *game) Board() engine.Grid { return g.board }

func (g *game) Clone() engine.Run {
	clone := *g
	clone.board, clone.ids = g.board.Clone(), g.ids.Clone()
	return &clone
}
