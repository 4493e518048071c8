package castle

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

type puzzle struct {
	board engine.Grid
	reach int
}

// placement is the archers' columns, ascending.
type placement [archerCount]int

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return puzzle{s.Grid, s.Params[0]}, nil, nil
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	grid := engine.NewGrid(kit.Oblong(random, 3, size))
	for i := range grid.Cells {
		if kit.Chance(random, density) {
			grid.Cells[i] = enemy
		}
	}
	return engine.Sheet{Grid: grid, Params: []int{kit.Between(random, 1, min(10, size+1))}}
}

func (p puzzle) placements() iter.Seq[placement] {
	return func(yield func(placement) bool) {
		for a := range p.board.Cols {
			for b := a + 1; b < p.board.Cols; b++ {
				for c := b + 1; c < p.board.Cols; c++ {
					if !yield(placement{a, b, c}) {
						return
					}
				}
			}
		}
	}
}

func (p puzzle) placementCount() int { m := p.board.Cols; return m * (m - 1) * (m - 2) / 6 }

func (p placement) plan() string {
	return strconv.Itoa(p[0]+1) + "," + strconv.Itoa(p[1]+1) + "," + strconv.Itoa(p[2]+1)
}

func (p puzzle) Plans() []string {
	plans := make([]string, 0, p.placementCount())
	for columns := range p.placements() {
		plans = append(plans, columns.plan())
	}
	return plans
}

func (p puzzle) Slots() []engine.Cell {
	slots := make([]engine.Cell, p.board.Cols)
	for col := range slots {
		slots[col] = engine.Cell{Row: p.board.Rows, Col: col}
	}
	return slots
}

func (p puzzle) Start(plan string) (engine.Run, error) { return p.startUnder(trueRules, plan) }

func (p puzzle) startUnder(r rules, plan string) (engine.Run, error) {
	var columns []int
	words := strings.Split(plan, ",")
	for _, word := range words {
		if n, ok := scan.Number(strings.TrimSpace(word)); ok && n >= 1 && n <= p.board.Cols && !slices.Contains(columns, n-1) {
			columns = append(columns, n-1)
		}
	}
	if len(words) != archerCount || len(columns) != archerCount {
		return nil, engine.Refuse(engine.Say("배치는 1,2,3처럼 1~{0} 중 서로 다른 열 번호 3개여야 합니다(입력: {1}).",
			"Expected three different columns from 1 to {0} as the plan, such as 1,2,3, found “{1}”.", p.board.Cols, plan))
	}
	slices.Sort(columns)
	return p.game(r, placement(columns)), nil
}

func (p puzzle) game(r rules, columns placement) *game {
	g := &game{Clock: kit.Begin(0), rules: r, board: p.board.Clone(), reach: p.reach}
	for _, col := range columns {
		g.archers = append(g.archers, engine.Cell{Row: p.board.Rows, Col: col})
	}
	return g
}
