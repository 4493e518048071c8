package fishbowls

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate takes the density as how far apart the counts lie.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	most := [...]int{15, 30, 60, 100, 1000, judgeMost}[density/17]
	row := engine.NewGrid(1, size)
	for i := range row.Cells {
		row.Cells[i] = kit.Between(random, 1, most)
	}
	if kit.Chance(random, 40) {
		row.Cells[random.IntN(size)] = slices.Min(row.Cells)
	}
	// A small K takes more rounds, in which a wrong count has time to change the answer.
	allowed := min(kit.Between(random, 0, 10), kit.Between(random, 0, 10))
	// Programs disagree about a row that is level from the start, so there is none.
	if slices.Max(row.Cells)-slices.Min(row.Cells) <= allowed {
		low := random.IntN(size)
		row.Cells[low], row.Cells[(low+1)%size] = 1, allowed+kit.Between(random, 2, 9)
	}
	return engine.Sheet{Grid: row, Params: []int{allowed}}
}
