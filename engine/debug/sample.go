package debug

import (
	"slices"
	"time"

	"kankan/engine"
)

// sampleSize is how many inputs a finding lists, and how many more are run after a failure.
const sampleSize = 300

// gather goes on for a moment after the verdict, so that there are small inputs of both
// kinds to learn from. It returns the simplest that fails as the given one does.
func (t *tester) gather(found *trial) *trial {
	t.say(gatheringText)
	keep := func(a *trial) bool {
		if found != nil && found.alike(a) && burden(a.Input) < burden(found.Input) {
			found = a
		}
		return false
	}
	known := t.known()
	t.begin(t.Budget/30, len(known))
	t.first(slices.Values(known), keep)
	const enough = 30
	t.begin(t.Budget/40, enough)
	// A larger budget is for the search, and should not make a slow program wait here.
	t.stage.deadline = time.Now().Add(min(t.Budget/40, time.Second))
	t.first(drawn(t.explorer(1).next, min(sampleSize, max(t.Inputs/5, enough))), keep)
	return found
}

// sample lists the runs on the smallest boards. Either kind may fill what the other leaves of its half.
func (t *tester) sample() []Judged {
	runs, left := slices.Clone(t.history), map[bool]int{}
	for _, a := range runs {
		left[a.failed()]++
	}
	left[true] = min(left[true], max(sampleSize/2, sampleSize-left[false]))
	left[false] = sampleSize - left[true]
	// The earliest small inputs are the most varied, and shrunk ones are much alike.
	rank := func(a *trial) int {
		switch {
		case !a.isSmall():
			return len(a.Input.Sheet.Grid.Cells)
		case a.shrunk:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(runs, func(a, b *trial) int { return rank(a) - rank(b) })
	var sample []Judged
	for _, a := range runs {
		if left[a.failed()]--; left[a.failed()] >= 0 {
			sample = append(sample, Judged{a.Input, !a.failed(), a.Ending})
		}
	}
	slices.SortStableFunc(sample, func(a, b Judged) int { return len(a.Input.Sheet.Grid.Cells) - len(b.Input.Sheet.Grid.Cells) })
	return sample
}

// length counts the frames that a person would have to follow: those of the best run, once for each first choice.
func length(in *engine.Input) int {
	plan, plans := "", 1
	if chooser := engine.ChooserOf(in); chooser != nil {
		best, _ := in.Puzzle.Solve(bounded(quickSolve))
		plan, plans = best.Plan, max(len(chooser.Choices("")), 1)
	}
	frames := 1
	if run, err := in.Puzzle.Start(plan); err == nil {
		for run.Step() {
			frames++
		}
	}
	return frames * plans
}

// burden is how much there is to look at in an input's play.
func burden(in *engine.Input) int { return len(in.Sheet.Grid.Cells) * length(in) }

// quickSolve is how often a solver may consult its watch where its answer is not worth a wait.
const quickSolve = 2000

// bounded stops a job after so many calls. Unlike a clock, it stops it at the same place every time.
func bounded(calls int) engine.Watch {
	return func(engine.Progress) bool {
		calls--
		return calls >= 0
	}
}
