package problems_test

import (
	"fmt"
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
				if err := checkFocus(run.View()); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
		}
	})
}

// checkFocus lets a caption that names several places do without a focus.
func checkFocus(view engine.View) error {
	named, focus := cellsIn(view.Caption), view.Scene.Focus
	if len(named) == 0 || len(named) > 1 && len(focus) == 0 {
		return nil
	}
	for _, place := range named {
		for _, at := range shownAt(&view.Scene, place) {
			if len(focus) == 1 && (at == focus[0] || at.Towards(focus[0]) != 0) {
				return nil
			}
		}
	}
	return fmt.Errorf("the focus is %v under %q", focus, view.Caption.In(english))
}

func TestAStrayFocusIsFound(t *testing.T) {
	view := engine.View{Caption: engine.Say("{0}", "{0}", cell(0, 0))}
	wantFault(t, checkFocus(view), "the focus is []")
	view.Scene.Focus = []engine.Cell{cell(0, 5)}
	wantFault(t, checkFocus(view), "the focus is [{0 5}]")
	view.Scene.Boards = []engine.Board{{At: cell(0, 5), Rows: 1, Cols: 1}}
	wantNoFault(t, checkFocus(view))
}
