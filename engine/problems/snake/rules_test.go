package snake

import (
	"runtime"
	"testing"

	"kankan/engine"
)

// feast has an apple on every cell, and sweeps the rows in turn, so the snake grows to fill the board.
func feast(side int) engine.Sheet {
	s := engine.Sheet{Grid: engine.NewGrid(side, side)}
	for i := 1; i < side*side; i++ {
		s.Grid.Cells[i] = apple
	}
	for row := 1; row < side; row++ {
		s.List = append(s.List, [2]int{row*side - 1, row % 2}, [2]int{row * side, row % 2})
	}
	return s
}

func TestAMoveCopiesNoBody(t *testing.T) {
	const side, bytesAMove = 200, 200
	g := begin(feast(side))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for g.Step() {
	}
	runtime.ReadMemStats(&after)
	if len(g.snake) != side*side || g.Now.Score != side*side {
		t.Fatalf("it ends at second %d with length %d", g.Now.Score, len(g.snake))
	}
	if spent := (after.TotalAlloc - before.TotalAlloc) / (side * side); spent > bytesAMove {
		t.Errorf("a move allocates %d bytes", spent)
	}
}

func BenchmarkAnAppleOnEveryCell(b *testing.B) {
	sheet := feast(200)
	for b.Loop() {
		for g := begin(sheet); g.Step(); {
		}
	}
}
