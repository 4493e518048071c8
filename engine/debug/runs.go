package debug

import (
	"iter"
	"time"

	"kankan/engine"
)

// lookAhead is how many runs a worker may get ahead of a slow one whose turn it is.
const lookAhead = 4

// trial is a run that has been started.
type trial struct {
	Failure
	err  error
	done chan struct{}
}

func (r *trial) finished() bool {
	select {
	case <-r.done:
		return true
	default:
		return false
	}
}

// first runs the legal inputs that are new, several at once, and returns the
// earliest that is wanted. The order of the inputs decides, never the timing.
func (t *tester) first(texts iter.Seq[string], wanted func(*Failure) bool) *Failure {
	var pending []*trial
	var found *Failure
	judge := func(keep int) {
		for ; len(pending) > keep || len(pending) > 0 && pending[0].finished(); pending = pending[1:] {
			r := pending[0]
			if <-r.done; r.err != nil {
				t.err = r.err
			}
			if t.err != nil || found != nil {
				// Forgotten, so that what follows does not depend on the number of workers.
				delete(t.seen, r.Input.Text())
				continue
			}
			if wanted(&r.Failure) {
				found = &r.Failure
			}
			t.history = append(t.history, Failure{Input: r.Input, Outcome: Outcome{Ending: r.Ending}, Got: r.Got, Expected: r.Expected, Answer: r.Answer})
		}
	}
	workers := make(chan struct{}, max(t.Workers, 1))
	for text := range texts {
		in, err := t.Problem.Parse(text, t.Options)
		if err != nil || !in.Legal || t.seen[in.Text()] {
			continue
		}
		workers <- struct{}{}
		if judge(lookAhead * t.Workers); found != nil || t.err != nil || time.Now().After(t.deadline) && len(t.history) > 0 {
			break
		}
		r := &trial{Failure: Failure{Input: in}, done: make(chan struct{})}
		pending, t.seen[in.Text()] = append(pending, r), true
		go func() {
			r.err = t.try(&r.Failure, t.limit(in))
			close(r.done)
			<-workers
		}()
	}
	judge(0)
	return found
}

// limit gives small boards less time, so that an endless loop is quick to shrink.
func (t *tester) limit(in *engine.Input) time.Duration {
	form := &t.Problem.Form
	share := t.Timeout * time.Duration(2*len(in.Sheet.Grid.Cells)) / time.Duration(form.Rows.Max*form.Width().Max)
	return min(max(share, t.Timeout/5), t.Timeout)
}

func (t *tester) try(f *Failure, limit time.Duration) (err error) {
	solution, ok := f.Input.Puzzle.Solve(func(engine.Progress) bool { return t.Interrupted == nil || t.Interrupted() == nil })
	if !ok {
		return t.Interrupted()
	}
	f.Answer, f.Expected = solution.Answer, solution.Text()
	f.Outcome, err = t.Program(f.Input.Text(), limit)
	f.Got = answerIn(f.Output, f.Expected, t.Problem.OpenEnded)
	return err
}

// confirm gives a run that timed out the full time before it counts.
func (t *tester) confirm(f *Failure) bool {
	if f.Ending == TimedOut && t.limit(f.Input) < t.Timeout {
		t.err = t.try(f, t.Timeout)
	}
	return f.failed()
}
