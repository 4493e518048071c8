package maze

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate takes density as the share of walls, short of a maze in which nobody can move.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	walls, hardest := engine.NewGrid(size, size), kit.Between(random, 2, strongest)
	for i := range walls.Cells {
		if kit.Chance(random, 15+density*6/10) {
			walls.Cells[i] = kit.Between(random, 1, hardest)
		}
	}
	exit := kit.AnyCell(random, walls, 0)
	walls.Set(exit, 0)

	// The larger of two draws: squares tie and crowds form only where there are several people.
	count := max(kit.Between(random, 1, mostPeople), kit.Between(random, 1, mostPeople))
	var people [][]int
	for len(people) < count {
		if at := kit.AnyCell(random, walls, 0); at != exit {
			walls.Set(at, 0)
			people = append(people, []int{at.Row + 1, at.Col + 1})
		}
	}

	// Half of the runs are short, so that time runs out with people still inside.
	seconds := kit.Between(random, 1, min(2*size, mostSeconds))
	if kit.Chance(random, 50) {
		seconds = min(kit.Between(random, size, 12*size), mostSeconds)
	}
	return engine.Sheet{Grid: walls, Params: []int{seconds}, Listings: [][][]int{people, {{exit.Row + 1, exit.Col + 1}}}}
}
