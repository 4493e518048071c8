package diagnose

import (
	"slices"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/watch"
)

// How many other runs are watched to learn how the program keeps its state.
const passingLessons, failingLessons, stuckLessons = 14, 8, 1

// What a run may have and still be quick to watch.
const (
	mostCells  = 150
	mostFrames = 200
	mostPlans  = 10
	fewFrames  = 4 // a run this short shows little
)

// lesson is an input to watch. Its Ending is empty if it has not been judged.
type lesson struct {
	debug.Judged
	frames int
}

// lessons picks small and eventful inputs, passing and failing ones in turn, since time may run out.
func (c *inquiry) lessons(shown *engine.Input) []lesson {
	var passing, failing []lesson
	stuck := 0
	for _, l := range c.candidates(shown) {
		switch {
		case l.Passed || l.Ending == "":
			passing = append(passing, l)
		case l.Ending == debug.Finished || l.Ending == debug.Crashed:
			failing = append(failing, l)
		case stuck < stuckLessons:
			stuck, failing = stuck+1, append(failing, l)
		}
	}
	// Where nothing passes, the starts of failing runs are all the evidence there is.
	failing = spread(failing, failingLessons+max(passingLessons-len(passing), 0))
	passing = spread(passing, passingLessons+failingLessons-min(len(failing), failingLessons))
	var picked []lesson
	for i := range max(len(passing), len(failing)) {
		picked = slices.Concat(picked, passing[min(i, len(passing)):min(i+1, len(passing))], failing[min(i, len(failing)):min(i+1, len(failing))])
	}
	return picked
}

// spread takes some lessons from all over a list, the eventful ones before any other.
func spread(lessons []lesson, most int) []lesson {
	var eventful, dull []lesson
	for _, l := range lessons {
		if l.frames > fewFrames {
			eventful = append(eventful, l)
		} else {
			dull = append(dull, l)
		}
	}
	if len(eventful) <= most {
		slices.SortStableFunc(dull, func(a, b lesson) int { return b.frames - a.frames })
		return append(eventful, dull[:min(len(dull), most-len(eventful))]...)
	}
	picked := make([]lesson, most)
	for i := range picked {
		picked[i] = eventful[i*len(eventful)/most]
	}
	return picked
}

// candidates lists the judged inputs that are quick to watch, and makes up more if they are few.
func (c *inquiry) candidates(shown *engine.Input) []lesson {
	var found []lesson
	seen := map[string]bool{shown.Text(): true}
	consider := func(run debug.Judged) {
		if text := run.Input.Text(); !seen[text] {
			seen[text] = true
			if frames, quick := measure(run.Input); quick {
				found = append(found, lesson{run, frames})
			}
		}
	}
	// Failing inputs are few and all wanted, while a part of the passing ones will do.
	const enoughPassing = 80
	passing := 0
	for _, run := range c.found.Sample {
		if run.Passed {
			passing++
		}
	}
	for i, run := range c.found.Sample {
		if !run.Passed || i%(1+passing/enoughPassing) == 0 {
			consider(run)
		}
	}
	const tries = 300
	scale := c.Problem.Form.Scale()
	for i := 0; i < tries && len(found) < 2*(passingLessons+failingLessons); i++ {
		if in := c.generated(i, min(scale.Min+i%4*max(scale.Step, 1), scale.Max)); in != nil {
			consider(debug.Judged{Input: in})
		}
	}
	return found
}

// generated returns nil where the input is not legal.
func (c *inquiry) generated(nth, size int) *engine.Input {
	in, err := c.Problem.Parse(c.Problem.Write(c.Problem.Random(c.Seed<<32+uint64(nth), size, -1)), c.Options)
	if err != nil || !in.Legal {
		return nil
	}
	return in
}

// measure counts the frames of an input's best run, and reports whether it is quick to watch.
func measure(in *engine.Input) (frames int, quick bool) {
	if len(in.Sheet.Grid.Cells) > mostCells || !watch.Follows(in, mostPlans) {
		return 0, false
	}
	best := engine.Solution{}
	if engine.ChooserOf(in) != nil {
		best, _ = in.Puzzle.Solve(nil)
	}
	run, err := in.Puzzle.Start(best.Plan)
	for err == nil && frames <= mostFrames && run.Step() {
		frames++
	}
	return frames, err == nil && frames <= mostFrames
}
