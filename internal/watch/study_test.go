package watch

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func frames(puzzle engine.Puzzle, plan string, most int) (states []string) {
	run, err := puzzle.Start(plan)
	for more := err == nil; more && len(states) <= most; more = run.Step() {
		states = append(states, fmt.Sprint(run.Status().Position, stateOf(run)))
	}
	return states
}

func stateOf(run engine.Run) (all []any) {
	for _, v := range run.(engine.Stater).State() {
		rows := slices.Clone(v.Rows)
		if !v.Ordered {
			slices.SortFunc(rows, slices.Compare)
		}
		all = append(all, rows, v.Grid)
	}
	return all
}

const shortRun, longRun = 40, 400

func smallInputs(p *engine.Problem) (inputs []*engine.Input) {
	scale := p.Form.Scale()
	for seed := uint64(0); len(inputs) < 12 && seed < 2000; seed++ {
		in, err := p.Parse(p.Write(p.Random(seed, scale.Min+int(seed%3)*max(scale.Step, 1), -1)), nil)
		if err != nil || !in.Legal || !Follows(in, 4) {
			continue
		}
		best, _ := in.Puzzle.Solve(nil)
		if length := len(frames(in.Puzzle, best.Plan, shortRun)); length > 2 && length <= shortRun {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

func runOf(in *engine.Input, puzzle engine.Puzzle) Run {
	want, _ := in.Puzzle.Solve(nil)
	got, _ := puzzle.Solve(nil)
	return Run{Input: in, Trace: mimicked(in, puzzle), Passed: got.Text() == want.Text(), Finished: true, Printed: got.Text()}
}

func studyOf(shown *engine.Input, lessons []*engine.Input, apply func(engine.Puzzle) engine.Puzzle, pins map[string]string) *Study {
	runs := []Run{runOf(shown, apply(shown.Puzzle))}
	runs[0].Shown = true
	for _, in := range lessons {
		if puzzle := apply(in.Puzzle); searchOf(in) != noSearch || len(frames(puzzle, "", 5*shortRun)) <= 5*shortRun {
			runs = append(runs, runOf(in, puzzle))
		}
	}
	return Learn("", runs, pins)
}

func unchanged(puzzle engine.Puzzle) engine.Puzzle { return puzzle }

func TestARightProgramAgreesOnEveryRun(t *testing.T) {
	for _, p := range problems.All() {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			inputs := smallInputs(p)
			study := studyOf(inputs[0], inputs[1:], unchanged, nil)
			for i := range study.given {
				if r := study.Result(i, nil); !r.Agrees || r.Step != nil || len(r.Lines) > 0 || len(r.Moments) == 0 {
					t.Fatalf("on\n%s%s, with lines %v", inputs[i].Text(), r.Summary.In(engine.Locale{English: true}), r.Lines)
				}
			}
		})
	}
}

// A mistaken twin is a program whose first wrong step is known. With so few lessons a heading
// may go unread, so that a later step is named, but no right step may be blamed without a word of doubt.
func TestAMistakeIsNamedAtItsFirstWrongStep(t *testing.T) {
	var tried, exact atomic.Int32
	t.Run("each", func(t *testing.T) {
		for _, p := range problems.All() {
			t.Run(p.ID, func(t *testing.T) {
				t.Parallel()
				lessons := smallInputs(p)
				for _, mistake := range p.Mistakes {
					trap, _ := p.Parse(mistake.Trap, nil)
					if long := len(frames(trap.Puzzle, "", longRun)) > longRun; long || mistake.Search || !Follows(trap, 10) {
						continue
					}
					tried.Add(1)
					if r := studyOf(trap, lessons, mistake.Apply, nil).Result(0, nil); r.Step != nil && isFirst(t, trap, mistake, r) {
						exact.Add(1)
					}
				}
			})
		}
	})
	t.Logf("%d of %d", exact.Load(), tried.Load())
	if 4*exact.Load() < 3*tried.Load() {
		t.Errorf("the first wrong step was named for only %d of %d mistakes", exact.Load(), tried.Load())
	}
}

func isFirst(t *testing.T, in *engine.Input, mistake engine.Mistake, r Result) bool {
	t.Helper()
	right, wrong := frames(in.Puzzle, r.Plan, longRun), frames(mistake.Apply(in.Puzzle), r.Plan, longRun)
	first := 0
	for first < len(right)-1 && first < len(wrong) && right[first] == wrong[first] {
		first++
	}
	// A choice that the state does not show is blamed for its effect.
	if chosen := r.Step.Frame == first-1 && len(r.Step.Phases) > 1; chosen {
		return true
	}
	if r.Step.Frame < first && len(r.Step.Phases) == 1 && !strings.Contains(r.Summary.In(engine.Locale{English: true}), "only be read after") {
		t.Errorf("%s is right until frame %d: %s", mistake.ID, first, r.Summary.In(engine.Locale{English: true}))
	}
	return r.Step.Frame == first
}

func dustStudy(t *testing.T, pins map[string]string) Result {
	t.Helper()
	p, _ := problems.Find("dust")
	trap, _ := p.Parse(p.Mistakes[0].Trap, nil)
	return studyOf(trap, smallInputs(p), p.Mistakes[0].Apply, pins).Result(0, nil)
}

func TestAResultShowsTheProgramsOwnState(t *testing.T) {
	r := dustStudy(t, nil)
	if r.Step == nil || r.Step.Name != "my_board" || r.Step.Got.Grid.Equal(r.Step.Want.Grid) {
		t.Fatalf("the step is %+v", r.Step)
	}
	if line := phaseLine(0); r.Lines[0] != line && r.Lines[0] != line+1 {
		t.Errorf("the lines are %v, and the phase is at %d", r.Lines, line)
	}
	if how := r.Readings[0].How.In(engine.Locale{English: true}); !strings.Contains(how, "border") {
		t.Errorf("the board was read as: %s", how)
	}
	if last := r.Moments[len(r.Moments)-1]; r.Moments[0].Frame != 0 || last.Frame <= r.Step.Frame {
		t.Errorf("the moments run from frame %d to %d, and the step is at %d", r.Moments[0].Frame, last.Frame, r.Step.Frame)
	}
}

func TestAPinTakesAVariableOutOfTheReading(t *testing.T) {
	r := dustStudy(t, map[string]string{"board": ""})
	if r.Step != nil && r.Step.Variable == "board" || slices.ContainsFunc(r.Readings, func(r Reading) bool { return r.Variable == "board" && r.Name != "" }) {
		t.Errorf("the board is still read: %+v", r.Readings)
	}
}
