package debug

import (
	"slices"
	"time"

	"kankan/engine"
)

// ExplainBudget is how long the page, and by default the command line, try the mistakes.
const ExplainBudget = 8 * time.Second

const noBudget = 1000 * time.Hour

// Explanation is what the known mistakes say about an answer.
type Explanation struct {
	Right     engine.Solution
	Suspects  []engine.Mistake // those that give the answer
	Unchecked []engine.Mistake // those whose own answer was not found in time

	got string
}

// ExplainWithin is ExplainOutput that stops trying mistakes after a budget. The watch
// is told which mistake is being tried, and a Total of 0 until the right answer is known.
func ExplainWithin(in *engine.Input, got string, budget time.Duration, watch engine.Watch) (Explanation, error) {
	right, ok := in.Puzzle.Solve(func(engine.Progress) bool { return watch.Allows(engine.Progress{}) })
	if !ok {
		return Explanation{}, errStopped
	}
	e := Explanation{Right: right, got: got}
	if sameWords(got, right.Text()) {
		return e, nil
	}
	t := &mistakeTrial{in: in, watch: watch, answers: map[string]engine.Solution{}}
	end := time.Now().Add(budget)
	// A short turn for each comes first, so that slow mistakes cannot crowd out quick ones.
	if !t.shareOut(time.Now().Add(budget/8)) || !t.shareOut(end) {
		return Explanation{}, errStopped
	}
	for _, mistake := range in.Problem.Mistakes {
		if wrong, checked := t.answers[mistake.ID]; !checked {
			e.Unchecked = append(e.Unchecked, mistake)
		} else if sameWords(got, wrong.Text()) {
			e.Suspects = append(e.Suspects, mistake)
		}
	}
	return e, nil
}

// mistakeTrial finds the answer of an input under each mistake.
type mistakeTrial struct {
	in      *engine.Input
	watch   engine.Watch
	answers map[string]engine.Solution // by the mistake's ID
}

// shareOut gives each mistake with no answer yet an equal part of the time left. It returns false if the watch stops it.
func (t *mistakeTrial) shareOut(end time.Time) bool {
	all := t.in.Problem.Mistakes
	for i, mistake := range all {
		if t.answered(mistake) {
			continue
		}
		waiting := len(slices.DeleteFunc(slices.Clone(all[i:]), t.answered))
		until := time.Now().Add(time.Until(end) / time.Duration(waiting))
		calls, allowed, inTime := 0, true, true
		proceed := func(engine.Progress) bool {
			// A search asks at every node, where the clock would cost more than the node.
			if calls++; calls < 256 || calls%64 == 0 {
				allowed, inTime = t.watch.Allows(engine.Progress{Done: i, Total: len(all)}), time.Now().Before(until)
			}
			return allowed && inTime
		}
		if proceed(engine.Progress{}); allowed {
			if wrong, ok := mistake.Apply(t.in.Puzzle).Solve(proceed); ok {
				t.answers[mistake.ID] = wrong
			}
		}
		if !allowed {
			return false
		}
	}
	return true
}

func (t *mistakeTrial) answered(m engine.Mistake) bool {
	_, ok := t.answers[m.ID]
	return ok
}

// Verdict words the explanation, and names the mistakes that were not checked.
func (e Explanation) Verdict() engine.Text {
	verdict := VerdictOn(e.Right.Text(), e.got, len(e.Suspects))
	if len(e.Unchecked) == 0 {
		return verdict
	}
	var names []engine.Text
	for _, mistake := range e.Unchecked {
		names = append(names, mistake.Name)
	}
	if len(e.Suspects) == 0 {
		verdict = noCheckedMistake.With(engine.Brief(e.Right.Text()), engine.Brief(e.got))
	}
	return sentences(mistakesUnchecked.With(len(names), engine.Join("; ", names...)), verdict)
}
