package problems_test

import (
	"slices"
	"testing"

	"kankan/engine"
)

// Each input and both of its answers come from outside this code.
func TestReportedMistakesGiveTheReportedAnswers(t *testing.T) {
	const fullLoop = "3 1 1\n2 2 2\n2 0 1\n2 2 3\n"
	for _, c := range []struct {
		problem, mistake, input string
		right, wrong            int
	}{
		{"shark", "sealed-stop", "3\n0 0 1\n9 3 3\n3 1 0\n", 3, 0},
		{"shark", "sealed-drop", "3\n0 0 1\n3 0 9\n1 3 1\n", 5, 3},
		{"marbles", "blue-ends-search", "4 5\n#####\n#.R.#\n#O.B#\n#####\n", 3, -1},
		{"snake", "apples-one-based", "4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n", 6, 7},
		{"castle", "range-plus-one", "3 4 1\n0 0 0 0\n1 1 0 0\n0 0 1 1\n", 3, 4},
		{"tail", "head-touches-tail", fullLoop, 25, 1},
		// Nobody moves, so the ball meets the fourth person.
		{"tail", "full-loop-frozen", fullLoop, 25, 16},
	} {
		p := find(t, c.problem)
		i := slices.IndexFunc(p.Mistakes, func(m engine.Mistake) bool { return m.ID == c.mistake })
		if i < 0 {
			t.Fatalf("%s has no mistake %s", c.problem, c.mistake)
		}
		puzzle := parse(t, p, c.input).Puzzle
		right, _ := puzzle.Solve(nil)
		wrong, _ := p.Mistakes[i].Apply(puzzle).Solve(nil)
		if right.Answer != c.right || wrong.Answer != c.wrong {
			t.Errorf("%s: %d and %d, want %d and %d", c.mistake, right.Answer, wrong.Answer, c.right, c.wrong)
		}
	}
}
