package problems_test

import (
	"fmt"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/scan/scantest"
	"kankan/engine/problems"
)

var english = engine.Locale{English: true}

func forEachProblem(t *testing.T, test func(*testing.T, *engine.Problem)) {
	forEach(t, problems.All(), test)
}

// forEachLayout is for tests of reading alone, which need no rules.
func forEachLayout(t *testing.T, test func(*testing.T, *engine.Problem)) {
	forEach(t, append(problems.All(), scantest.Layouts()...), test)
}

func forEach(t *testing.T, list []*engine.Problem, test func(*testing.T, *engine.Problem)) {
	for _, p := range list {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// seeds is fewer under js/wasm, which runs with -short.
func seeds(count uint64) uint64 {
	if testing.Short() {
		return count / 5
	}
	return count
}

func parse(t *testing.T, p *engine.Problem, text string) *engine.Input {
	t.Helper()
	in, err := p.Parse(text, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return in
}

// smallSize is one of the judge's six least sizes.
func smallSize(p *engine.Problem, seed uint64) int {
	scale := p.Form.Scale()
	return min(max(scale.Min, 1)+int(seed%6)*max(scale.Step, 1), scale.Max)
}

func small(t *testing.T, p *engine.Problem, seed uint64) *engine.Input {
	t.Helper()
	return parse(t, p, p.Write(p.Random(seed, smallSize(p, seed), -1)))
}

func start(t *testing.T, puzzle engine.Puzzle, plan string) engine.Run {
	t.Helper()
	run, err := puzzle.Start(plan)
	if err != nil {
		t.Fatalf("plan %q: %v", plan, err)
	}
	return run
}

// endless is more frames, or reports of progress, than any input of these tests needs.
const endless = 2_000_000

func solved(puzzle engine.Puzzle) (engine.Solution, error) {
	reports := 0
	best, ok := puzzle.Solve(func(engine.Progress) bool { reports++; return reports < endless/16 })
	if !ok {
		return best, fmt.Errorf("the search does not end")
	}
	return best, nil
}

// playOut steps a run to its end, and counts its frames.
func playOut(run engine.Run) (int, error) {
	frames := 1
	for ; run.Step(); frames++ {
		if frames == endless {
			return 0, fmt.Errorf("the run does not end")
		}
	}
	return frames, nil
}

func resultOf(puzzle engine.Puzzle, plan string) (engine.Solution, error) {
	run, err := puzzle.Start(plan)
	if err != nil {
		return engine.Solution{}, fmt.Errorf("plan %q: %w", plan, err)
	}
	_, err = playOut(run)
	return engine.ResultOf(run), err
}

// wantFault proves that a check can fail, and for the right reason.
func wantFault(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("want a fault with %q, got: %v", words, err)
	}
}

func wantNoFault(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func cell(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

func find(t *testing.T, name string) *engine.Problem {
	t.Helper()
	p, err := problems.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}
