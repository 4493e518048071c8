package problems_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"kankan/engine"
	"kankan/engine/link"
)

func TestExamplesAreCleanLegalInputs(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		if len(p.Examples) < 3 {
			t.Error("fewer than three examples")
		}
		for i, example := range p.Examples {
			if err := checkInput(p, example.Input); err != nil {
				t.Errorf("example %d: %v", i+1, err)
			}
		}
	})
}

func TestGeneratedInputsAreLegalAndSurviveALink(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		try := func(seed uint64, size, density int) {
			if err := checkGenerated(p, seed, size, density); err != nil {
				t.Fatalf("seed %d, size %d, density %d: %v\n%.2000s", seed, size, density, err, p.Write(p.Random(seed, size, density)))
			}
		}
		for seed := range seeds(100) {
			try(seed, smallSize(p, seed), -1)
		}
		for seed := range seeds(30) {
			try(seed, 0, -1)
		}
		for _, size := range []int{smallSize(p, 0), p.Form.Scale().Max} {
			try(1, size, 0)
			try(2, size, 100)
		}
	})
}

func checkGenerated(p *engine.Problem, seed uint64, size, density int) error {
	text := p.Write(p.Random(seed, size, density))
	if text != p.Write(p.Random(seed, size, density)) {
		return fmt.Errorf("the same seed gives another input")
	}
	return checkInput(p, text)
}

func checkInput(p *engine.Problem, text string) error {
	in, err := p.Parse(text, nil)
	switch {
	case err != nil:
		return err
	case !in.Legal:
		return fmt.Errorf("it is not legal: %s", in.Notices[0].In(english))
	case in.Text() != text:
		return fmt.Errorf("it prints back differently")
	}
	best, err := checkAnswer(in.Puzzle)
	if err != nil {
		return err
	}
	last := p.Phases[len(p.Phases)-1].ID
	return checkLink(link.Link{Input: in, Plan: best.Plan, At: engine.Position{Round: 2, Phase: last}})
}

// checkAnswer holds a puzzle's Solve against the plain play of its plan.
func checkAnswer(puzzle engine.Puzzle) (engine.Solution, error) {
	best, err := solved(puzzle)
	if err != nil {
		return best, err
	}
	played, err := resultOf(puzzle, best.Plan)
	if err == nil && (played.Text() != best.Text() || played.Answer != best.Answer) {
		err = fmt.Errorf("the last frame gives %+v, and Solve %+v", played, best)
	}
	return best, err
}

func checkLink(l link.Link) error {
	back, err := link.Decode(l.Encode())
	if err != nil {
		return fmt.Errorf("its link does not open: %w", err)
	}
	if back.Input.Text() != l.Input.Text() || back.Plan != l.Plan || back.At != l.At {
		return fmt.Errorf("its link opens as something else")
	}
	return nil
}

// boasting is a puzzle whose Solve claims a point more than its run makes.
type boasting struct{ engine.Puzzle }

func (b boasting) Solve(watch engine.Watch) (engine.Solution, bool) {
	best, ok := b.Puzzle.Solve(watch)
	best.Answer++
	return best, ok
}

func TestBadGeneratorsAreFound(t *testing.T) {
	sound := find(t, "castle")
	calls := 0
	generating := func(change func(*engine.Sheet)) func(*engine.Problem) {
		return func(p *engine.Problem) {
			p.Generate = func(random *rand.Rand, size, density int) engine.Sheet {
				s := sound.Generate(random, size, density)
				change(&s)
				return s
			}
		}
	}
	for want, change := range map[string]func(*engine.Problem){
		"another input":      generating(func(s *engine.Sheet) { calls++; s.Params[0] = calls }),
		"not legal":          generating(func(s *engine.Sheet) { s.Params[0] = 11 }),
		"Expected":           generating(func(s *engine.Sheet) { s.Grid.Cells[0] = 7 }),
		"link does not open": func(p *engine.Problem) { p.ID = "unlisted" },
		"as something else":  func(p *engine.Problem) { p.Write = func(s engine.Sheet) string { return sound.Write(s) + "\n" } },
	} {
		broken := *sound
		change(&broken)
		wantFault(t, checkGenerated(&broken, 1, 4, 50), want)
	}
	wantFault(t, checkInput(sound, " "+sound.Examples[0].Input), "prints back differently")
	_, err := checkAnswer(boasting{toy{}.puzzle()})
	wantFault(t, err, "the last frame gives")
}
