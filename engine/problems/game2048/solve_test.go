package game2048

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"kankan/engine"
)

// plainBest plays every sequence by the plain rules, and gives the best tile after each number of moves.
func plainBest(board engine.Grid, moves int) []int {
	best := []int{slices.Max(board.Cells)}
	level, seen := []engine.Grid{board}, map[string]bool{}
	for range moves {
		top := best[len(best)-1]
		var next []engine.Grid
		for _, from := range level {
			for _, to := range engine.Directions() {
				moved := puzzle{}.Move(from, to)
				if key := fmt.Sprint(moved.Cells); !seen[key] {
					seen[key], next, top = true, append(next, moved), max(top, slices.Max(moved.Cells))
				}
			}
		}
		level, best = next, append(best, top)
	}
	return best
}

func checkSearch(t *testing.T, board engine.Grid, deepest int) {
	best := plainBest(board, deepest)
	for moves := 1; moves <= deepest; moves++ {
		p := puzzle{board, moves}
		got, _ := p.Solve(nil)
		run, err := p.Start(got.Plan)
		if err != nil {
			t.Fatal(err)
		}
		for run.Step() {
		}
		if end, shortest := run.Status(), slices.Index(best, best[moves]); got.Answer != best[moves] || end.Score != got.Answer || end.Round != shortest {
			t.Fatalf("%d moves: got %v, which ends on %d; want %d in %d moves\n%s", moves, got, end.Score, best[moves], shortest, form.Print(board))
		}
	}
}

func TestSearchAgreesWithThePlainRules(t *testing.T) {
	seeds := uint64(240)
	if testing.Short() {
		seeds = 30
	}
	for seed := range seeds {
		// The plain search grows fourfold with each move, so larger boards get fewer.
		size := []int{1, 2, 3, 3, 4, 4, 5, 7, 12, 20}[seed%10]
		checkSearch(t, generate(rand.New(rand.NewPCG(seed, 1)), size, 30+int(seed*7%71)).Grid, min(maxMoves, 4+24/size))
	}
}

func TestSearchOnTheWidestBoard(t *testing.T) {
	for seed := range uint64(3) {
		checkSearch(t, generate(rand.New(rand.NewPCG(seed, 2)), maxSide, 89+int(seed)*5).Grid, 3)
	}
	full := engine.NewGrid(maxSide, maxSide)
	for i := range full.Cells {
		full.Cells[i] = hardLargest
	}
	if got, _ := (puzzle{full, maxMoves}).Solve(nil); got.Answer != 1<<40 {
		t.Errorf("got %d, want 2^40", got.Answer)
	}
}

func FuzzSearch(f *testing.F) {
	f.Add([]byte{1, 1, 1, 0, 2, 2, 3, 1, 1}, uint8(9))
	f.Fuzz(func(t *testing.T, cells []byte, moves uint8) {
		side := 1
		for (side+1)*(side+1) <= len(cells) && side < 5 {
			side++
		}
		board := engine.NewGrid(side, side)
		for i := range min(len(cells), len(board.Cells)) {
			board.Cells[i] = 1 << (cells[i] % 7) &^ 1
		}
		checkSearch(t, board, 1+int(moves)%maxMoves)
	})
}
