package game2048

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

type puzzle struct {
	board engine.Grid
	limit int
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	var notices []engine.Text
	switch top := slices.Max(s.Grid.Cells); {
	case top == 0:
		notices = append(notices, engine.Say("원래 문제에는 블록이 하나 이상 있지만, 빈 판도 그대로 실행합니다.",
			"The judge gives at least one tile. An empty board plays all the same."))
	case top > judgeLargest:
		notices = append(notices, engine.Say("{0}{은} 원래 문제의 제한(블록 ≤ {1})을 벗어나지만 그대로 실행합니다.",
			"{0} is above the judge's limit of {1} for a tile. It plays all the same.", top, judgeLargest))
	}
	return puzzle{s.Grid, s.Params[0]}, notices, nil
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	grid := engine.NewGrid(size, size)
	// Few distinct values make merges likely, and a chequered board is stuck.
	low := kit.Between(random, 1, 8)
	high, stuck := min(10, low+kit.Between(random, 1, 2+size/2)), density >= 90 && kit.Chance(random, 40)
	for at := range grid.All() {
		if stuck {
			grid.Set(at, 1<<(low+(at.Row+at.Col)%2))
		} else if kit.Chance(random, density) {
			grid.Set(at, 1<<kit.Between(random, low, high))
		}
	}
	if !stuck || density < 100 {
		grid.Cells[random.IntN(len(grid.Cells))] = 1 << kit.Between(random, low, high)
	}
	return engine.Sheet{Grid: grid, Params: []int{form.Params[0].Default}}
}

func (p puzzle) Limit() int { return p.limit }

func (p puzzle) Start(plan string) (engine.Run, error) {
	moves, err := kit.ParseMoves(plan, p.limit)
	if err != nil {
		return nil, err
	}
	g := p.game(trueRules, moves)
	if len(moves) == 0 {
		g.prospect = p.prospect()
	}
	return g, nil
}

func (p puzzle) game(r rules, plan []engine.Direction) *game {
	g := &game{rules: r, side: p.board.Rows, tiles: make([]tile, len(p.board.Cells)), plan: plan, limit: p.limit}
	for i, value := range p.board.Cells {
		g.tiles[i] = tile{value: value, id: i}
	}
	g.Clock = kit.Begin(r.score(g))
	return g
}

func (puzzle) Move(board engine.Grid, to engine.Direction) engine.Grid {
	g := puzzle{board: board}.game(trueRules, nil)
	g.move(to)
	return g.Board()
}

func (p puzzle) Solve(watch engine.Watch) (engine.Solution, bool) { return p.Finish("", watch) }

func (p puzzle) Finish(plan string, watch engine.Watch) (engine.Solution, bool) {
	played, _ := kit.ParseMoves(plan, p.limit)
	board := p.board
	for _, to := range played {
		board = p.Move(board, to)
	}
	best, rest, ok := solve(board, p.limit-len(played), watch)
	return engine.Solution{Answer: best, Plan: kit.WriteMoves(append(played, rest...))}, ok
}
