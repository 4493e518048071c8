package problems_test

import (
	"fmt"
	"testing"

	"kankan/engine"
)

func TestMistakesAreWrongOnTheirTrapsAndEnd(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		ids := map[string]bool{"": true}
		for _, m := range p.Mistakes {
			trap := parse(t, p, m.Trap)
			if ids[m.ID] || !trap.Legal {
				t.Errorf("%q needs an ID of its own and a legal trap", m.ID)
			}
			ids[m.ID] = true
			if err := checkTrap(trap.Puzzle, m.Apply); err != nil {
				t.Errorf("%s: %v", m.ID, err)
			}
			for seed := range seeds(15) {
				in := small(t, p, seed)
				if _, err := checkAnswer(m.Apply(in.Puzzle)); err != nil {
					t.Fatalf("%s, seed %d: %v\n%s", m.ID, seed, err, in.Text())
				}
			}
		}
	})
}

func checkTrap(puzzle engine.Puzzle, apply func(engine.Puzzle) engine.Puzzle) error {
	right, _ := puzzle.Solve(nil)
	wrong, err := checkAnswer(apply(puzzle))
	if err != nil {
		return err
	}
	if wrong.Text() == right.Text() {
		return fmt.Errorf("it gives the right answer, %q", right.Text())
	}
	if again, _ := puzzle.Solve(nil); again != right {
		return fmt.Errorf("it changes the true puzzle")
	}
	return nil
}

func TestBadMistakesAreFound(t *testing.T) {
	doubled := toy{stepped: func(t *toy) { t.Now.Score++ }}.puzzle()
	stuck := toy{stepped: func(t *toy) { t.walker.Col = 0 }}.puzzle()
	giving := func(twin engine.Puzzle) func(engine.Puzzle) engine.Puzzle {
		return func(engine.Puzzle) engine.Puzzle { return twin }
	}
	wantNoFault(t, checkTrap(toy{}.puzzle(), giving(doubled)))
	for want, apply := range map[string]func(engine.Puzzle) engine.Puzzle{
		"the right answer": giving(toy{}.puzzle()),
		"does not end":     giving(stuck),
		"changes the true puzzle": func(p engine.Puzzle) engine.Puzzle {
			p.(toyPuzzle).first.walker.Col = 1
			return doubled
		},
	} {
		wantFault(t, checkTrap(toy{}.puzzle(), apply), want)
	}
}
