package heaters

import (
	"math"
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate plays its room for some rounds, and asks for just what the watched
// cells have reached by then. A degree more or less then changes the answer.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	plan := engine.NewGrid(kit.Oblong(random, 2, size))
	placeHeaters(random, plan, density)
	s := engine.Sheet{Grid: plan, Params: []int{1}, Listings: [][][]int{drawWalls(random, plan)}}
	rounds, beyond := drawRounds(random)
	reached := placeWatched(random, plan, heatAfter(roomOf(s), rounds))
	s.Params[0] = min(max(reached+beyond, 1), judgeGoal)
	return s
}

// placeHeaters makes each face into the room, and leaves a third of the cells or more empty.
func placeHeaters(random *rand.Rand, plan engine.Grid, density int) {
	// Squared, so that a middling density leaves fans that can be told apart.
	count := max(len(plan.Cells)*density*density/15_000, kit.Between(random, 1, 2))
	for _, at := range kit.CellsAt(plan, random.Perm(len(plan.Cells))[:count]) {
		for plan.At(at) == 0 {
			if value := kit.Between(random, 1, 4); plan.Has(at.Next(facings[value])) {
				plan.Set(at, value)
			}
		}
	}
}

func drawWalls(random *rand.Rand, plan engine.Grid) (rows [][]int) {
	percent := kit.Between(random, 5, 25)
	for at := range plan.All() {
		for t := range 2 {
			row := []int{at.Row + 1, at.Col + 1, t}
			wall := wallOf(row)
			_, blocksHeater := heaterBehind(plan, wall)
			allowed := plan.Has(wall.beyond()) && !blocksHeater && len(rows) < len(plan.Cells)
			if allowed && kit.Chance(random, percent) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// drawRounds favours short runs, and those that just succeed or just fail in the last round.
func drawRounds(random *rand.Rand) (rounds, degreesBeyond int) {
	switch random.IntN(10) {
	case 0:
		return trueRules.lastRound, 0
	case 1:
		return trueRules.lastRound, 1
	case 2:
		return kit.Between(random, 1, trueRules.lastRound), 0
	}
	return kit.Between(random, 2, 20), 0
}

func heatAfter(r *room, rounds int) engine.Grid {
	// A goal out of reach keeps the run going.
	r.watched, r.goal = []engine.Cell{{}}, math.MaxInt32
	g := newGame(r)
	for g.Now.Score < rounds {
		g.Step()
	}
	return g.heat
}

// placeWatched picks among the warmer half of the empty cells, and returns the least temperature picked.
func placeWatched(random *rand.Rand, plan, heat engine.Grid) (least int) {
	empty := plan.Find(0)
	kit.Sort(empty, func(a, b engine.Cell) int { return heat.At(b) - heat.At(a) })
	warmer := empty[:(len(empty)+1)/2]
	picks := random.Perm(len(warmer))[:kit.Between(random, 1, 1+len(warmer)/5)]
	for _, i := range picks {
		plan.Set(warmer[i], watchedCell)
	}
	return heat.At(warmer[slices.Max(picks)])
}
