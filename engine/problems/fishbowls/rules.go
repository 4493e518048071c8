package fishbowls

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// bowl keeps the number of its place in the input, wherever it goes.
type bowl struct{ number, fish int }

// pile is the columns from left to right, each from the floor upwards.
type pile [][]bowl

// spot is a place in a pile.
type spot struct{ column, level int }

// flow is the fish that cross one side, and the two counts that decided it.
type flow struct {
	from, to        spot
	fuller, emptier int
}

// game replaces its pile and never changes it, so a copy is a clone.
type game struct {
	kit.Clock
	rules   rules
	pile    pile
	size    int // N
	allowed int // K

	before          pile // as the last phase found it
	oldGap          int  // as the round found it
	palest, darkest int  // the counts at the ends of the colour scale
}

// rules are the parts of a round that a mistake can swap.
type rules struct {
	done     func(g *game) bool
	hungry   func(row pile) []int
	fits     func(height, tail int) bool
	flows    func(p pile) []flow
	unstack  func(column []bowl) []bowl
	overturn func(column []bowl) []bowl
}

var trueRules = rules{done: levelEnough, hungry: allFewest, fits: fitsOnTail, flows: allAtOnce, unstack: upwards, overturn: downwards}

var table = kit.Table[*game]{
	Start: (*game).showStart,
	Over:  func(g *game) bool { return g.rules.done(g) },
	Stages: []kit.Stage[*game]{
		{Phase: feedPhase, Play: (*game).feed, Show: (*game).showFeed},
		{Phase: rollPhase, Play: (*game).roll, Show: (*game).showRoll, Again: (*game).canRoll},
		{Phase: sharePhase, Play: (*game).share, Show: (*game).showShare},
		{Phase: flattenPhase, Play: (*game).flatten, Show: (*game).showFlatten},
		{Phase: foldPhase, Play: (*game).fold, Show: (*game).showFold},
		{Phase: foldPhase, Play: (*game).fold, Show: (*game).showFold},
		{Phase: sharePhase, Play: (*game).share, Show: (*game).showShare},
		{Phase: flattenPhase, Play: (*game).finish, Show: (*game).showFinish},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func (g *game) Clone() engine.Run {
	clone := *g
	return &clone
}

func levelEnough(g *game) bool { return g.pile.gap() <= g.allowed }

func (g *game) feed() {
	g.before, g.pile, g.oldGap = g.pile, g.pile.clone(), g.pile.gap()
	for _, column := range g.rules.hungry(g.before) {
		g.pile[column][0].fish++
	}
}

func allFewest(row pile) (columns []int) {
	fewest, _ := row.extremes()
	for i, column := range row {
		if column[0].fish == fewest {
			columns = append(columns, i)
		}
	}
	return columns
}

// block measures what the next roll would lift. In a flat row that is the leftmost bowl.
func (p pile) block() (width, height int) {
	width = 1
	for width < len(p) && len(p[width]) > 1 {
		width++
	}
	return width, len(p[0])
}

func fitsOnTail(height, tail int) bool { return height <= tail }

func (g *game) canRoll() bool {
	width, height := g.pile.block()
	return g.rules.fits(height, len(g.pile)-width)
}

// roll turns the block clockwise: each level becomes a column, with its right end lowest.
func (g *game) roll() {
	width, height := g.pile.block()
	g.before, g.pile = g.pile, g.pile[width:].clone()
	for level := range height {
		for _, column := range slices.Backward(g.before[:width]) {
			g.pile[level] = append(g.pile[level], column[level])
		}
	}
}

func (g *game) share() {
	g.before, g.pile = g.pile, g.pile.clone()
	for _, f := range g.rules.flows(g.before) {
		g.pile.pour(f)
	}
}

// allAtOnce settles every flow before any fish moves.
func allAtOnce(p pile) (flows []flow) {
	for _, pair := range p.touching() {
		flows = append(flows, p.between(pair[0], pair[1]))
	}
	return flows
}

// touching has each pair once, since it looks only up and to the right.
func (p pile) touching() (pairs [][2]spot) {
	for i, column := range p {
		for level := range column {
			for _, other := range [...]spot{{i, level + 1}, {i + 1, level}} {
				if other.column < len(p) && other.level < len(p[other.column]) {
					pairs = append(pairs, [2]spot{{i, level}, other})
				}
			}
		}
	}
	return pairs
}

func (p pile) between(a, b spot) flow {
	if p.at(a).fish < p.at(b).fish {
		a, b = b, a
	}
	return flow{from: a, to: b, fuller: p.at(a).fish, emptier: p.at(b).fish}
}

func (f flow) fish() int { return (f.fuller - f.emptier) / 5 }

func (p pile) pour(f flow) {
	p.at(f.from).fish -= f.fish()
	p.at(f.to).fish += f.fish()
}

func (g *game) flatten() {
	var row []bowl
	for _, column := range g.pile {
		row = append(row, g.rules.unstack(column)...)
	}
	g.before, g.pile = g.pile, inARow(row)
}

// fold gives the left half a half turn, which reverses both its columns and their levels.
func (g *game) fold() {
	half := len(g.pile) / 2
	g.before, g.pile = g.pile, g.pile[half:].clone()
	for i := range half {
		g.pile[i] = append(g.pile[i], g.rules.overturn(g.before[half-1-i])...)
	}
}

func (g *game) finish() {
	g.flatten()
	g.Now.Score++
	g.Now.Gain = g.oldGap - g.pile.gap()
}

func upwards(column []bowl) []bowl { return column }

func downwards(column []bowl) []bowl {
	column = slices.Clone(column)
	slices.Reverse(column)
	return column
}

func inARow(row []bowl) pile {
	p := make(pile, len(row))
	for i := range row {
		p[i] = row[i : i+1]
	}
	return p
}

func (p pile) at(s spot) *bowl { return &p[s.column][s.level] }

func (p pile) clone() pile {
	clone := make(pile, len(p))
	for i, column := range p {
		clone[i] = slices.Clone(column)
	}
	return clone
}

func (p pile) extremes() (fewest, most int) {
	fewest = p[0][0].fish
	for _, column := range p {
		for _, b := range column {
			fewest, most = min(fewest, b.fish), max(most, b.fish)
		}
	}
	return fewest, most
}

func (p pile) gap() int {
	fewest, most := p.extremes()
	return most - fewest
}
