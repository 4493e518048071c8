package problems_test

import (
	"errors"
	"fmt"
	"regexp"
	"testing"

	"kankan/engine"
)

// order picks the better of two answers.
type order func(a, b int) int

func highest(a, b int) int { return max(a, b) }

// fewest ranks a negative answer, which stands for failure, last.
func fewest(a, b int) int { return int(min(uint(a), uint(b))) }

// The contract does not say which answers are better, so a problem has to keep to one order throughout.
func TestRatingsAgreeWithPlainPlay(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		var faults []error
		for _, better := range []order{highest, fewest} {
			err := checkSmallPlans(t, p, better)
			if err == nil {
				return
			}
			faults = append(faults, err)
		}
		t.Errorf("if the highest wins: %v\nif the fewest wins: %v", faults[0], faults[1])
	})
}

func checkSmallPlans(t *testing.T, p *engine.Problem, better order) error {
	var inputs []*engine.Input
	for _, m := range p.Mistakes {
		inputs = append(inputs, parse(t, p, m.Trap))
	}
	for seed := range seeds(40) {
		inputs = append(inputs, small(t, p, seed))
	}
	for _, in := range inputs {
		if err := checkPlans(in, better); err != nil {
			return fmt.Errorf("%w\n%s", err, in.Text())
		}
	}
	return nil
}

// mostPlays bounds the plain search of one input. A fork with more below it goes unrated.
const mostPlays = 3000

var (
	errTooLarge = errors.New("too many plans")
	linkable    = regexp.MustCompile(`^[A-Za-z0-9,-]+$`)
)

// plainSearch tries every plan under the plain rules.
type plainSearch struct {
	engine.Chooser
	puzzle engine.Puzzle
	better order
	plays  int
	known  map[snapshot]int
}

// checkPlans checks each fork along the best run, from the last back, since the later ones have less below them.
func checkPlans(in *engine.Input, better order) error {
	chooser := engine.ChooserOf(in)
	best, _ := in.Puzzle.Solve(nil)
	if chooser == nil {
		if best.Plan != "" {
			return fmt.Errorf("it has the plan %q, and no way to choose one", best.Plan)
		}
		return nil
	}
	if rated, _, _ := chooser.Rate("", nil); rated != best {
		return fmt.Errorf("the best of Rate is %+v, and that of Solve %+v", rated, best)
	}
	run, err := in.Puzzle.Start(best.Plan)
	if err != nil {
		return err
	}
	forks := []string{""}
	for run.Step() {
		if fork := chooser.Fork(best.Plan, run.Status().Position); fork != forks[0] {
			forks = append([]string{fork}, forks...)
		}
	}
	search := &plainSearch{Chooser: chooser, puzzle: in.Puzzle, better: better, known: map[snapshot]int{}}
	for _, fork := range forks {
		if err := search.checkFork(fork); errors.Is(err, errTooLarge) {
			break
		} else if err != nil {
			return fmt.Errorf("fork %q: %w", fork, err)
		}
	}
	return nil
}

func (s *plainSearch) checkFork(fork string) error {
	choices := s.Choices(fork)
	best, ratings, _ := s.Rate(fork, nil)
	if len(ratings) != len(choices) {
		return fmt.Errorf("%d ratings for %d choices", len(ratings), len(choices))
	}
	if played, err := resultOf(s.puzzle, best.Plan); err != nil || played.Text() != best.Text() {
		return errors.Join(err, fmt.Errorf("the best is %+v, and plays to %+v", best, played))
	}
	for i, choice := range choices {
		want, err := s.through(fork, choice)
		switch {
		case err != nil:
			return err
		case ratings[i] != want:
			return fmt.Errorf("%q is rated %d, and plain play gives %d", choice.Plan, ratings[i], want)
		case s.better(best.Answer, want) != best.Answer:
			return fmt.Errorf("%q beats the best, %+v", choice.Plan, best)
		case !linkable.MatchString(choice.Plan):
			return fmt.Errorf("no link can hold %q", choice.Plan)
		}
		if err := checkTexts(s.Name(choice.Plan)); err != nil {
			return err
		}
	}
	return nil
}

// through is the best result of a choice's own plan, and of all that go on from it.
func (s *plainSearch) through(fork string, choice engine.Choice) (int, error) {
	if s.plays++; s.plays > mostPlays {
		return 0, errTooLarge
	}
	run, err := s.puzzle.Start(choice.Plan)
	if err != nil {
		return 0, fmt.Errorf("the choice %q is refused: %w", choice.Plan, err)
	}
	if whole := choice.At == (engine.Position{}); whole {
		_, err := playOut(run)
		return run.Status().Score, err
	}
	for run.Status().Position != choice.At {
		if !run.Step() {
			return 0, fmt.Errorf("the choice %q has no frame %v", choice.Plan, choice.At)
		}
	}
	// Plans that lead to one state go on alike.
	state := glance(run)
	if best, ok := s.known[state]; ok {
		return best, nil
	}
	if _, err := playOut(run); err != nil {
		return 0, err
	}
	best := run.Status().Score
	if next := s.Fork(choice.Plan, choice.At); next != fork {
		for _, onward := range s.Choices(next) {
			answer, err := s.through(next, onward)
			if err != nil {
				return 0, err
			}
			best = s.better(best, answer)
		}
	}
	s.known[state] = best
	return best, nil
}

// misrating is a puzzle whose ratings are tampered with.
type misrating struct {
	engine.Puzzle
	engine.Chooser
	change func(fork string, best *engine.Solution, ratings []int) []int
}

func (m misrating) Rate(fork string, watch engine.Watch) (engine.Solution, []int, bool) {
	best, ratings, ok := m.Chooser.Rate(fork, watch)
	ratings = m.change(fork, &best, ratings)
	return best, ratings, ok
}

func TestWrongRatingsAreFound(t *testing.T) {
	for id, better := range map[string]order{"castle": highest, "2048": highest, "marbles": fewest} {
		p := find(t, id)
		in := parse(t, p, p.Examples[2].Input)
		wantNoFault(t, checkPlans(in, better))
		for want, change := range map[string]func(string, *engine.Solution, []int) []int{
			"ratings for":   func(_ string, _ *engine.Solution, r []int) []int { return append(r, 0) },
			"that of Solve": func(_ string, best *engine.Solution, r []int) []int { best.Answer++; return r },
			"plain play gives": func(fork string, _ *engine.Solution, r []int) []int {
				if fork == "" {
					r[len(r)-1]--
				}
				return r
			},
		} {
			broken := &engine.Input{Problem: p, Puzzle: misrating{in.Puzzle, engine.ChooserOf(in), change}}
			wantFault(t, checkPlans(broken, better), want)
		}
	}
	p := find(t, "castle")
	wantFault(t, checkPlans(parse(t, p, p.Examples[0].Input), fewest), "beats the best")
}
