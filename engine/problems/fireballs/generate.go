package fireballs

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func generate(random *rand.Rand, size, density int) engine.Sheet {
	board := engine.NewGrid(size, size)
	count := size * size * density / 100
	if density > 0 {
		count = max(count, 4)
	}
	rounds := kit.Between(random, 2, size+3)
	if size > 10 && kit.Chance(random, 10) {
		rounds = kit.Between(random, 1, judgeMost)
	}
	return engine.Sheet{Grid: board, Params: []int{rounds}, Listings: [][][]int{launch(random, board, count)}}
}

// launch draws the rows of some fireballs. About half are aimed, in threes,
// to land together in the first round, so that even a sparse board has merges.
func launch(random *rand.Rand, board engine.Grid, count int) (rows [][]int) {
	heaviest := []int{12, 60, judgeMost}[random.IntN(3)]
	fastest := []int{board.Rows, 3 * board.Rows, judgeMost}[random.IntN(3)]
	taken, spare := board.Clone(), random.Perm(len(board.Cells))
	var target engine.Cell
	for i := range count {
		if i%6 == 0 {
			target = kit.AnyCell(random, board, 0)
		}
		speed, direction := kit.Between(random, 1, fastest), random.IntN(len(headings))
		at := kit.AnyCell(random, board, 0)
		if aimed := i%6 < 3; aimed {
			at = kit.Wrap(board, target.Ahead(headings[direction], -speed))
		}
		for taken.At(at) != 0 {
			at, spare = kit.CellAt(board, spare[0]), spare[1:]
		}
		taken.Set(at, 1)
		rows = append(rows, []int{at.Row + 1, at.Col + 1, kit.Between(random, 1, heaviest), speed, direction})
	}
	return rows
}
