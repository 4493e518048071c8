package debug

import (
	"iter"
	"time"

	"kankan/engine"
)

// lookAhead is how many runs a worker may get ahead of a slow one whose turn it is.
const lookAhead = 4

// trial is one run of the program, right or wrong.
type trial struct {
	Failure
	extras  extras
	took    time.Duration
	hurried bool // it was ended before the whole time limit, so it proves nothing
	shrunk  bool // its input was made from a failure, so it is no fresh evidence

	err  error
	done chan struct{}
}

func (a *trial) finished() bool {
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}

// first runs the inputs that are new, several at once, and returns the earliest
// that is wanted. The order of the inputs decides, never the timing.
// It passes over a nil input, and stops when the stage is late.
func (t *tester) first(inputs iter.Seq[*engine.Input], wanted func(*trial) bool) *trial {
	var pending []*trial
	var found *trial
	judge := func(keep int) {
		for ; len(pending) > keep || len(pending) > 0 && pending[0].finished(); pending = pending[1:] {
			a := pending[0]
			<-a.done
			if t.fail(a.err); t.err != nil || found != nil {
				// Forgotten, so that what follows does not depend on the number of workers.
				delete(t.seen, a.Input.Text())
				continue
			}
			if t.record(a); wanted(a) {
				found = a
			}
		}
	}
	workers := make(chan struct{}, max(t.Workers, 1))
	for in := range inputs {
		if t.fail(t.interruption()); t.err != nil || t.late() {
			break
		}
		if in == nil {
			continue
		}
		text := in.Text()
		if t.seen[text] {
			continue
		}
		workers <- struct{}{}
		if judge(lookAhead * t.Workers); found != nil || t.err != nil || t.late() {
			break
		}
		a, limit := &trial{Failure: Failure{Input: in}, done: make(chan struct{})}, t.pace.limit(in)
		pending, t.seen[text] = append(pending, a), true
		go func() {
			t.run(a, t.habit.lead()+text, limit)
			close(a.done)
			<-workers
		}()
	}
	judge(0)
	return found
}

func never(*trial) bool { return false }

// fail keeps the first error.
func (t *tester) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *tester) interruption() error {
	if t.Interrupted == nil {
		return nil
	}
	return t.Interrupted()
}

func (t *tester) goesOn(engine.Progress) bool { return t.interruption() == nil }

func (t *tester) record(a *trial) {
	if a.hurried {
		return
	}
	t.pace.learn(a)
	kept := *a
	kept.Output, kept.Detail, kept.shrunk = "", "", t.stage.shrinking
	t.history = append(t.history, &kept)
}

// run gives the program a text that stands for the trial's input. It changes only the trial.
func (t *tester) run(a *trial, text string, limit time.Duration) {
	solution, ok := a.Input.Puzzle.Solve(t.goesOn)
	if !ok {
		a.err = t.interruption()
		return
	}
	a.Answer, a.Expected = solution.Answer, solution.Text()
	start := time.Now()
	a.Outcome, a.err = t.Program(text, limit)
	a.took, a.hurried = time.Since(start), a.Ending == TimedOut && limit < t.Timeout
	a.Got = answerIn(a.Output, a.Expected, t.Problem.OpenEnded)
	a.extras = extrasOf(&a.Failure)
}

// runText runs the program once, and keeps no record.
func (t *tester) runText(in *engine.Input, text string, limit time.Duration) *trial {
	a := &trial{Failure: Failure{Input: in}}
	if t.err == nil {
		t.run(a, text, limit)
		t.fail(a.err)
	}
	return a
}

// runOdd is runText for a text that is no input of the problem's. Program may refuse it, which counts as a crash.
func (t *tester) runOdd(in *engine.Input, text string) *trial {
	before := t.err
	a := t.runText(in, text, t.pace.limit(in))
	if t.err = before; a.err != nil {
		a.Outcome = Outcome{Ending: Crashed}
	}
	return a
}

func (t *tester) runNow(in *engine.Input, limit time.Duration) *trial {
	return t.runText(in, t.habit.lead()+in.Text(), limit)
}

// confirm gives a run that was hurried the whole time limit.
func (t *tester) confirm(a *trial) *trial {
	if !a.hurried {
		return a
	}
	t.say(confirmingText)
	if a = t.runNow(a.Input, t.Timeout); t.err == nil {
		t.record(a)
	}
	return a
}
