package tail

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// What a cell of the input holds.
const (
	empty = iota
	head
	middle
	tail
	free
)

type team struct {
	track   []engine.Cell // the loop, in order
	body    []engine.Cell // the people, head first; a change replaces the slice
	score   int
	swapped bool // head and tail have swapped an odd number of times
}

// lane is the ball's way: length cells from start.
type lane struct {
	start  engine.Cell
	flies  engine.Direction
	length int
}

// hit says who the ball met: body[place] of a team.
type hit struct{ team, place int }

var miss = hit{team: -1}

type game struct {
	kit.Clock
	rules  rules
	ground engine.Grid // the input: only whether a cell is empty still holds
	rounds int
	teams  []team

	lane    lane
	hit     hit
	lastHit hit
	led     engine.Cell // where the head of the team that last scored stood, before it turned
}

// rules are the parts of the game that a mistake can swap.
type rules struct {
	march func(*game, *team)
	lane  func(n, round int) lane
	rank  func(t *team, place int) int
	after func(*game)
}

var trueRules = rules{march, laneOf, rank, turnHitTeam}

var table = kit.Table[*game]{
	Start: showStart,
	Over:  func(g *game) bool { return g.Now.Round == g.rounds },
	Stages: []kit.Stage[*game]{
		{Phase: marchPhase, Play: marchAll, Show: showMarch},
		{Phase: throwPhase, Play: throw, Show: showThrow},
		{Phase: scorePhase, Play: func(g *game) { score(g); g.rules.after(g) }, Show: showScore},
	},
}

func (g *game) Step() bool { return table.Step(g, &g.Clock) }

func marchAll(g *game) {
	for i := range g.teams {
		g.rules.march(g, &g.teams[i])
	}
}

// march moves the head to its track neighbour that is not the second person.
// That may be the tail's cell, which the tail leaves in the same step.
func march(g *game, t *team) {
	next := onward(g.ground, t.body[0], t.body[1])
	t.body = append([]engine.Cell{next}, t.body[:len(t.body)-1]...)
}

// onward returns the track cell beside at that is not from.
func onward(ground engine.Grid, at, from engine.Cell) engine.Cell {
	for next := range ground.Neighbours(at) {
		if next != from && ground.At(next) != empty {
			return next
		}
	}
	return from
}

func throw(g *game) {
	g.lane = g.rules.lane(g.ground.Rows, g.Now.Round)
	g.hit = g.firstInLane()
}

// laneOf goes anticlockwise round the board, n rounds a side.
func laneOf(n, round int) lane {
	side, i, last := (round-1)/n%4, (round-1)%n, n-1
	switch side {
	case 0:
		return lane{engine.Cell{Row: i, Col: 0}, engine.Right, n}
	case 1:
		return lane{engine.Cell{Row: last, Col: i}, engine.Up, n}
	case 2:
		return lane{engine.Cell{Row: last - i, Col: last}, engine.Left, n}
	}
	return lane{engine.Cell{Row: 0, Col: last - i}, engine.Down, n}
}

func (g *game) firstInLane() hit {
	first, nearest := miss, g.lane.length
	for i, t := range g.teams {
		for place, at := range t.body {
			steps := kit.Apart(at, g.lane.start)
			if steps < nearest && g.lane.start.Ahead(g.lane.flies, steps) == at {
				first, nearest = hit{i, place}, steps
			}
		}
	}
	return first
}

func score(g *game) {
	if g.hit == miss {
		return
	}
	t := &g.teams[g.hit.team]
	j := g.rules.rank(t, g.hit.place)
	t.score += j * j
	g.Gain(j * j)
	g.Now.Series, g.lastHit, g.led = g.hit.team, g.hit, t.body[0]
}

// rank counts along the body, the head being the first.
func rank(_ *team, place int) int { return place + 1 }

func turnHitTeam(g *game) {
	if g.hit != miss {
		g.teams[g.hit.team].turn()
	}
}

// turn swaps head and tail where they stand.
func (t *team) turn() {
	t.body = slices.Clone(t.body)
	slices.Reverse(t.body)
	t.swapped = !t.swapped
}

func (g *game) Clone() engine.Run {
	clone := *g
	clone.teams = slices.Clone(g.teams)
	return &clone
}
