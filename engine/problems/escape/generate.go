package escape

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate draws a space with a way out, as a rule, and then aims the anomalies
// at that way. Scattered at random, they would seldom change the answer.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	var s engine.Sheet
	var route []engine.Place
	tries := 30
	if kit.Chance(random, 8) {
		tries = 1
	}
	for ; route == nil && tries > 0; tries-- {
		s = drawSpace(random, size, 5+density*35/100)
		route = shortestRoute(s)
	}
	count := kit.Between(random, 1, min(size/2, anomalyListing.Count.Max))
	if size > 12 && kit.Chance(random, 30) {
		count = anomalyListing.Count.Max
	}
	for len(s.Listings[0]) < count {
		before := s.Listings[0]
		s.Listings[0] = append(before, drawAnomalies(random, s.Grid, route)...)
		s.Listings[0] = s.Listings[0][:min(len(s.Listings[0]), anomalyListing.Count.Max)]
		// Most that would seal the way are drawn again, or nearly every answer would be -1.
		if detour := shortestRoute(s); detour != nil {
			route = detour
		} else if route != nil && kit.Chance(random, 100-25/count) {
			s.Listings[0] = before
		} else {
			route = nil
		}
	}
	return s
}

func shortestRoute(s engine.Sheet) []engine.Place {
	g := newGame(s)
	for g.begin(); g.Step(); {
	}
	if g.Now.Score == never {
		return nil
	}
	return g.route()
}

func drawSpace(random *rand.Rand, size, percent int) engine.Sheet {
	m := kit.Between(random, 2, min(size-2, max(size/2, 10)))
	if kit.Chance(random, 60) {
		m = kit.Between(random, 2, size/2)
	}
	s := engine.Sheet{Grid: scattered(random, size, percent/2), Params: []int{m}, Listings: [][][]int{nil}}
	for range form.Layers {
		s.Layers = append(s.Layers, scattered(random, m, percent))
	}
	s.Layer(top).Set(kit.AnyCell(random, s.Layer(top), 0), machine)

	fillBlock(s.Grid, cell(random.IntN(size-m+1), random.IntN(size-m+1)), m)
	ring, _ := border(s.Grid)
	// The exit lies off the ring.
	spare := engine.NewGrid(size, size)
	for _, at := range append(ring, s.Grid.Find(cube)...) {
		spare.Set(at, obstacle)
	}
	for _, at := range ring {
		s.Grid.Set(at, obstacle)
	}
	s.Grid.Set(anyOf(random, ring), free)
	s.Grid.Set(anyOf(random, spare.Find(free)), exit)
	return s
}

func scattered(random *rand.Rand, size, percent int) engine.Grid {
	grid := engine.NewGrid(size, size)
	for i := range grid.Cells {
		if kit.Chance(random, percent) {
			grid.Cells[i] = obstacle
		}
	}
	return grid
}

func anyOf[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// drawAnomalies makes one that meets the route about when the machine does, and sometimes a second across its path.
func drawAnomalies(random *rand.Rand, ground engine.Grid, route []engine.Place) [][]int {
	var turns []int
	for turn, at := range route {
		if at.Layer == floor {
			turns = append(turns, turn)
		}
	}
	if turns == nil || kit.Chance(random, 15) {
		return [][]int{aimed(random, ground, anyOf(random, ground.Find(free)), kit.Between(random, 1, 1000))}
	}
	turn := anyOf(random, turns)
	target := route[turn].Cell
	first := aimed(random, ground, target, turn+kit.Between(random, -1, 3)/2)
	onTheWay := anomalyListing.Cell(first, 0).Next(anomalyListing.Heading(first))
	if mayCross := onTheWay != target && isFree(ground, onTheWay); mayCross && kit.Chance(random, 70) {
		return [][]int{aimed(random, ground, onTheWay, 1), first}
	}
	if kit.Chance(random, 30) {
		return [][]int{first, aimed(random, ground, target, 3*turn)}
	}
	return [][]int{first}
}

// aimed returns an anomaly that comes to a cell on about some turn.
func aimed(random *rand.Rand, ground engine.Grid, target engine.Cell, turn int) []int {
	heading, room := engine.Up.Turn(random.IntN(4)), 0
	for tries := 0; tries < 4 && room == 0; tries++ {
		heading = heading.Turn(1)
		for back := target.Ahead(heading, -1); isFree(ground, back); back = back.Ahead(heading, -1) {
			room++
		}
	}
	steps := 0
	if room > 0 && kit.Chance(random, 90) {
		steps = kit.Between(random, 1, room)
	}
	start := target.Ahead(heading, -steps)
	if ground.At(start) != free {
		start = anyOf(random, ground.Find(free))
	}
	row := anomalyListing.NewRow()
	anomalyListing.SetCell(row, 0, start)
	anomalyListing.SetHeading(row, heading)
	row[periodColumn] = min(max(turn/max(steps, 1), 1), anomalyListing.Columns[periodColumn].Max)
	return row
}

func isFree(ground engine.Grid, at engine.Cell) bool { return ground.Has(at) && ground.At(at) == free }
