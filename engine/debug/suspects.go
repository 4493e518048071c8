package debug

import (
	"slices"
	"time"

	"kankan/engine"
)

// A suspect is tested on up to telling inputs on which it is wrong, found among some candidates.
const telling, candidates = 16, 1500

// suspects returns the mistakes that do what the program did on every input
// tried. One that cannot be checked in time is not named.
func (t *tester) suspects() []engine.Mistake {
	t.say(engine.Say("흔한 실수와 맞춰 보는 중", "Checking the known mistakes"))
	never := func(*Failure) bool { return false }
	t.first(t.known, never)
	t.first(t.smallInputs(2*t.Inputs, 40), never)
	suspects := t.agreeing(slices.Clone(t.Problem.Mistakes), t.history)

	// Most inputs hide most mistakes, so agreeing on them says little.
	checked := len(t.history)
	t.deadline = time.Now().Add(max(t.Budget/6, 2*time.Second))
	for _, suspect := range suspects {
		t.first(func(yield func(string) bool) {
			for i, found := 0, 0; i < candidates && found < telling && t.inTime(engine.Progress{}); i++ {
				text := t.generate(3*t.Inputs+i, t.smallSize(i)+i%3)
				if t.shows(suspect, text) {
					if found++; !yield(text) {
						return
					}
				}
			}
		}, never)
	}
	return t.agreeing(suspects, t.history[checked:])
}

func (t *tester) inTime(engine.Progress) bool { return time.Now().Before(t.deadline) }

// shows reports whether a mistake changes the answer of an input.
func (t *tester) shows(m engine.Mistake, text string) bool {
	in, err := t.Problem.Parse(text, t.Options)
	if err != nil {
		return false
	}
	right, _ := in.Puzzle.Solve(nil)
	wrong, ok := m.Apply(in.Puzzle).Solve(t.inTime)
	return ok && wrong.Text() != right.Text()
}

func (t *tester) agreeing(suspects []engine.Mistake, runs []Failure) []engine.Mistake {
	t.deadline = time.Now().Add(max(t.Budget/3, 2*time.Second))
	// The latest runs are the smallest and the likeliest to rule a mistake out.
	for _, run := range slices.Backward(runs) {
		suspects = slices.DeleteFunc(suspects, func(m engine.Mistake) bool {
			wrong, ok := m.Apply(run.Input.Puzzle).Solve(t.inTime)
			return !ok || run.Ending != Finished || !sameWords(run.Got, wrong.Text())
		})
	}
	return suspects
}
