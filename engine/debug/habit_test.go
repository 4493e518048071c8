package debug

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"kankan/engine"
	"kankan/engine/problems"
)

// fake is a stress test of a program that is a function of its input text.
func fake(id string, program func(p *engine.Problem, text string) Outcome) Stress {
	p, _ := problems.Find(id)
	return Stress{Problem: p, Seed: 1, Workers: 2, Inputs: 100, Budget: time.Hour, Timeout: time.Hour,
		Program: func(text string, _ time.Duration) (Outcome, error) { return program(p, text), nil }}
}

// answering is a program that crashes on whatever is not one input.
func answering(options engine.Options, answer func(in *engine.Input, right int) Outcome) func(*engine.Problem, string) Outcome {
	return func(p *engine.Problem, text string) Outcome {
		in, err := p.Parse(text, options)
		if err != nil || in.Text() != text {
			return Outcome{Ending: Crashed}
		}
		best, _ := in.Puzzle.Solve(nil)
		return answer(in, best.Answer)
	}
}

func writes(format string, args ...any) Outcome {
	return Outcome{Ending: Finished, Output: fmt.Sprintf(format, args...)}
}

func rightly(_ *engine.Input, right int) Outcome { return writes("%d\n", right) }

// report is all that a finding says.
func report(t *testing.T, s Stress) (Finding, string) {
	t.Helper()
	f, err := s.Run()
	if err != nil {
		t.Fatal(err)
	}
	texts := []engine.Text{f.Headline()}
	for _, note := range f.Notes {
		texts = append(texts, note.Text)
	}
	if f.Failure != nil {
		texts = append(texts, f.Failure.Diagnosis())
	}
	all := engine.Join("\n", texts...)
	if both := all.In(english) + all.In(engine.Locale{}); strings.Contains(both, "{") {
		t.Errorf("a slot is not filled: %s", both)
	}
	return f, all.In(english)
}

// cases is a program for shark that reads a count first.
func cases(answer func(number, right int) string) func(*engine.Problem, string) Outcome {
	return func(p *engine.Problem, text string) Outcome {
		lines, count, out := strings.SplitAfter(text, "\n"), 0, ""
		_, _ = fmt.Sscan(lines[0], &count)
		for number := 1; number <= count; number++ {
			side := 0
			if _, _ = fmt.Sscan(lines[1], &side); side+2 > len(lines) {
				return Outcome{Ending: Crashed}
			}
			in, err := p.Parse(strings.Join(lines[1:side+2], ""), nil)
			if err != nil {
				return Outcome{Ending: Crashed}
			}
			best, _ := in.Puzzle.Solve(nil)
			lines, out = lines[side+1:], out+answer(number, best.Answer)
		}
		return writes("%s", out)
	}
}

func TestHabitsAreMetAndNamed(t *testing.T) {
	formatted := func(format string) func(*engine.Problem, string) Outcome {
		return answering(nil, func(_ *engine.Input, right int) Outcome { return writes(format, right) })
	}
	for name, c := range map[string]struct {
		program         func(*engine.Problem, string) Outcome
		passes, counted bool
		notes           int
		says            string
	}{
		"plain":           {formatted("%d\n"), true, false, 0, "at the judge's limits"},
		"label":           {formatted("#1 %d\n"), true, false, 1, "“#1”"},
		"prints":          {formatted("0 0\n%d\n"), true, false, 1, "Other output came before"},
		"twice":           {formatted("%d\n%[1]d\n"), true, false, 1, "printed twice"},
		"afterwards":      {formatted("%d\ndone\n"), false, false, 2, "more follows"},
		"count":           {cases(func(_, right int) string { return fmt.Sprintln(right) }), true, true, 1, "count of cases"},
		"count and label": {cases(func(n, right int) string { return fmt.Sprintf("#%d %d\n", n, right) }), true, true, 2, "“#1”"},
		"count and stale": {cases(func(n, right int) string { return fmt.Sprintln(right + n - 1) }), true, true, 2, "Reset every variable"},
		"count and wrong": {cases(func(_, right int) string { return fmt.Sprintln(right + 1) }), false, true, 1, "Wrong answer"},
		"constant":        {func(*engine.Problem, string) Outcome { return writes("7") }, false, false, 1, "It printed 7 for all"},
		"silent":          {func(*engine.Problem, string) Outcome { return writes("") }, false, false, 0, "printed nothing"},
	} {
		s := fake("shark", c.program)
		s.Inputs = 20
		f, text := report(t, s)
		in := f.Sample[0].Input
		counted := f.Text(in) == "1\n"+in.Text()
		if (f.Failure == nil) != c.passes || counted != c.counted || len(f.Notes) != c.notes || !strings.Contains(text, c.says) {
			t.Errorf("%s: %s", name, text)
		}
		if !f.Fair(f.Text(in)) || f.Fair("0\n"+in.Text()) || counted && f.Fair(in.Text()) {
			t.Errorf("%s: probes are not told from inputs", name)
		}
	}
}

func TestAnotherEditionIsNamed(t *testing.T) {
	for _, c := range []struct {
		asked, played int
		says          string
	}{{5, 10, "as problem 12094"}, {10, 5, "as problem 12100"}, {5, 4, "(--moves 4)"}} {
		s := fake("2048", answering(engine.Options{"moves": c.played}, rightly))
		s.Options, s.Inputs = engine.Options{"moves": c.asked}, 200
		if _, text := report(t, s); !strings.Contains(text, c.says) {
			t.Errorf("%+v: %s", c, text)
		}
	}
}

func TestAVaryingAnswerIsTold(t *testing.T) {
	var runs atomic.Int64
	f, text := report(t, fake("shark", answering(nil, func(*engine.Input, int) Outcome { return writes("%d", 1000+runs.Add(1)) })))
	if !f.Failure.Varies || !strings.Contains(text, "varies between runs") {
		t.Error(text)
	}
}

func TestOnlyARealMistakeIsCalledNear(t *testing.T) {
	for _, id := range []string{"castle", "shark", "vacuum"} {
		p, _ := problems.Find(id)
		for _, made := range [][]engine.Mistake{nil, p.Mistakes[:1]} {
			f, text := report(t, fake(id, answering(nil, func(in *engine.Input, answer int) Outcome {
				for _, m := range made {
					wrong, _ := m.Apply(in.Puzzle).Solve(nil)
					answer = wrong.Answer
				}
				if secondBug := crc32.ChecksumIEEE([]byte(in.Text()))%5 == 0; secondBug {
					answer += 2
				}
				return writes("%d", answer)
			})))
			if len(f.Failure.Suspects) > 0 || !slices.EqualFunc(f.Failure.Near, made, func(a, b engine.Mistake) bool { return a.ID == b.ID }) {
				t.Errorf("%s with %d mistakes: %s", id, len(made), text)
			}
		}
	}
}

func TestAnEndlessLoopCostsOneWholeLimit(t *testing.T) {
	s := fake("castle", answering(nil, func(in *engine.Input, right int) Outcome {
		if right >= 4 {
			return Outcome{Ending: TimedOut}
		}
		return rightly(in, right)
	}))
	var whole atomic.Int64
	program := s.Program
	s.Program = func(text string, limit time.Duration) (Outcome, error) {
		outcome, err := program(text, limit)
		if limit == s.Timeout && outcome.Ending == TimedOut {
			whole.Add(1)
		}
		return outcome, err
	}
	s.Workers = 1
	if f, text := report(t, s); f.Failure.Ending != TimedOut || f.Failure.Answer != 4 || whole.Load() != 1 {
		t.Errorf("after %d whole limits: %s", whole.Load(), text)
	}
}

func TestTheLimitsAreTriedEvenWhenTimeIsUp(t *testing.T) {
	s := fake("castle", answering(nil, func(in *engine.Input, right int) Outcome {
		if len(in.Sheet.Grid.Cells) == 15*15 && in.Sheet.Params[0] == 10 {
			return Outcome{Ending: TimedOut}
		}
		return rightly(in, right)
	}))
	s.Budget = time.Nanosecond
	if _, text := report(t, s); !strings.Contains(text, "on a largest board (15×15)") {
		t.Error(text)
	}
	s = fake("castle", answering(nil, rightly))
	s.Budget = time.Nanosecond
	if _, text := report(t, s); !strings.Contains(text, "2 at the judge's limits") || !strings.Contains(text, "ran out") {
		t.Error(text)
	}
}

func TestOnlyTheOwnInputDecides(t *testing.T) {
	s := fake("castle", answering(nil, func(in *engine.Input, right int) Outcome { return writes("%d", right+in.Sheet.Grid.Rows%2) }))
	s.Only = true
	for i, fails := range []bool{false, false, true} {
		s.First, _ = s.Problem.Parse(s.Problem.Examples[i].Input, nil)
		f, text := report(t, s)
		both := slices.ContainsFunc(f.Sample, func(j Judged) bool { return j.Passed != f.Sample[0].Passed })
		if (f.Failure != nil) != fails || fails && f.Failure.Input != s.First || !both {
			t.Errorf("example %d: %s", i, text)
		}
	}
}

func TestErrorsComeBackUnchanged(t *testing.T) {
	broken := errors.New("broken")
	for _, after := range []int64{0, 20} {
		var calls atomic.Int64
		failing := func() error {
			if calls.Add(1) > after {
				return broken
			}
			return nil
		}
		s := fake("castle", answering(nil, rightly))
		interrupted, program := s, s.Program
		interrupted.Interrupted = failing
		s.Program = func(text string, limit time.Duration) (Outcome, error) {
			outcome, _ := program(text, limit)
			return outcome, failing()
		}
		for _, s := range []Stress{s, interrupted} {
			calls.Store(0)
			if _, err := s.Run(); !errors.Is(err, broken) {
				t.Errorf("after %d calls: %v", after, err)
			}
		}
	}
}

func TestTheSearchReachesOddCorners(t *testing.T) {
	for id, odd := range map[string]func(engine.Sheet) bool{
		"vacuum":    func(s engine.Sheet) bool { return s.Grid.Rows == 3 && s.Grid.Cols > 9 },
		"tail":      func(s engine.Sheet) bool { return s.Grid.Rows <= small && s.Params[1] == 1000 },
		"fireballs": func(s engine.Sheet) bool { return s.Grid.Rows <= small && s.Params[0] == 1000 },
	} {
		e := (&tester{Stress: fake(id, nil)}).explorer(0)
		found := false
		for i := 0; i < 1000 && !found; i++ {
			in := e.next()
			found = in != nil && in.Legal && odd(in.Sheet)
		}
		if !found {
			t.Error(id)
		}
	}
}

// Accepted programs differ on a row that is level from the start.
func TestMutationsLeaveOutARunWithNothingToPlay(t *testing.T) {
	s := fake("fishbowls", answering(nil, func(_ *engine.Input, right int) Outcome { return writes("%d", max(right, 1)) }))
	s.Inputs = 300
	if f, text := report(t, s); f.Failure != nil {
		t.Error(text)
	}
}
