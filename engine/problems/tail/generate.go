package tail

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate lays rectangular loops, bends them at random, and puts a team on
// each. Density is the share of a loop that its team fills.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	board := engine.NewGrid(size, size)
	wanted := kit.Between(random, 1, 5)
	for tries, laid := 0, 0; laid < wanted && (tries < 200 || laid == 0); tries++ {
		if layLoop(random, board) {
			laid++
		}
	}
	for range random.IntN(3) * size * size * 4 {
		bend(random, board)
	}
	loops := tracks(board)
	for _, loop := range loops {
		people := min(max(len(loop)*(density+kit.Between(random, -20, 20))/100, 3), len(loop))
		if density == 100 || kit.Chance(random, density/4) {
			people = len(loop)
		}
		if kit.Chance(random, 50) {
			slices.Reverse(loop)
		}
		first := random.IntN(len(loop))
		for place := range people {
			board.Set(loop[(first+place)%len(loop)], personAt(place, people))
		}
	}
	rounds := kit.Between(random, 1, 6*size)
	if kit.Chance(random, 20) {
		rounds = kit.Between(random, 1, 1000)
	}
	return engine.Sheet{Grid: board, Params: []int{len(loops), rounds}}
}

// layLoop tries one rectangle, which may fall inside or round an earlier loop.
func layLoop(random *rand.Rand, board engine.Grid) bool {
	n := board.Rows
	height, width := kit.Between(random, 2, n), kit.Between(random, 2, n)
	if height == 2 || width == 2 {
		height, width = 2, 2
	}
	top, left := random.IntN(n-height+1), random.IntN(n-width+1)
	var ring []engine.Cell
	box := engine.Grid{Rows: height, Cols: width}
	for i := range height * width {
		if at := (engine.Cell{Row: i / width, Col: i % width}); box.OnEdge(at) {
			ring = append(ring, engine.Cell{Row: top + at.Row, Col: left + at.Col})
		}
	}
	if slices.ContainsFunc(ring, func(at engine.Cell) bool { return board.At(at) != empty || trackNeighbours(board, at) > 0 }) {
		return false
	}
	for _, at := range ring {
		board.Set(at, free)
	}
	return true
}

// bend tries to replace one track cell with a detour between its two
// neighbours: the opposite corner, or three cells alongside a straight.
func bend(random *rand.Rand, board engine.Grid) {
	at := engine.Cell{Row: random.IntN(board.Rows), Col: random.IntN(board.Cols)}
	if board.At(at) == empty {
		return
	}
	a := onward(board, at, at)
	b := onward(board, at, a)
	detour := []engine.Cell{{Row: a.Row + b.Row - at.Row, Col: a.Col + b.Col - at.Col}}
	if detour[0] == at {
		side := at.Towards(a).Turn(1 + 2*random.IntN(2))
		detour = []engine.Cell{a.Next(side), at.Next(side), b.Next(side)}
	}
	if slices.ContainsFunc(detour, func(c engine.Cell) bool { return !board.Has(c) || board.At(c) != empty }) {
		return
	}
	lay := func(old, others int) {
		board.Set(at, old)
		for _, c := range detour {
			board.Set(c, others)
		}
	}
	lay(empty, free)
	if slices.ContainsFunc(detour, func(c engine.Cell) bool { return trackNeighbours(board, c) != 2 }) {
		lay(free, empty)
	}
}
