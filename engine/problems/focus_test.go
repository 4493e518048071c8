package problems_test

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"kankan/engine"
)

var coordinates = regexp.MustCompile(`\((\d+), (\d+)\)`)

func cellsIn(text engine.Text) (cells []engine.Cell) {
	for _, match := range coordinates.FindAllStringSubmatch(text.In(engine.Locale{ZeroBased: true}), -1) {
		row, _ := strconv.Atoi(match[1])
		col, _ := strconv.Atoi(match[2])
		if at := (engine.Cell{Row: row, Col: col}); !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
	}
	return cells
}

func TestTheFocusIsAtAPlaceThatTheCaptionNames(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(60) {
			in := small(t, p, seed)
			best, _ := in.Puzzle.Solve(nil)
			for run := start(t, in.Puzzle, best.Plan); run.Status().Round < 30 && run.Step(); {
				view := run.View()
				named, focus := cellsIn(view.Caption), view.Scene.Focus
				if len(named) == 0 || len(named) > 1 && len(focus) == 0 {
					continue
				}
				atOrBeside := func(at engine.Cell) bool { return at == focus[0] || at.Towards(focus[0]) != 0 }
				if len(focus) != 1 || !slices.ContainsFunc(named, atOrBeside) {
					t.Fatalf("seed %d: the focus is %v under %q", seed, focus, view.Caption.In(english))
				}
			}
		}
	})
}
