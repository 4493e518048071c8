package castle

import (
	"math/rand/v2"
	"testing"
)

// The conformance tests cover the judge's sizes. This one uses all 64 bits of a row.
func TestKillsOnTheWidestBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		sheet := generate(random, 64, random.IntN(40))
		p := puzzle{sheet.Grid, []int{0, 1, 7, 70, 1000}[random.IntN(5)]}
		last := p.board.Cols - 1
		columns := placement{0, 1 + random.IntN(last-1), last}
		g := p.game(trueRules, columns)
		for g.Step() {
		}
		if got := p.field().kills(columns, -1); got != g.Now.Score {
			t.Fatalf("%v with range %d: got %d, want %d\n%s", columns, p.reach, got, g.Now.Score, form.Print(p.board))
		}
	}
}
