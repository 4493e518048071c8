package diagnose

import (
	"slices"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/subject"
)

var inspecting = engine.Say("범위를 벗어나는 접근을 찾는 중", "Looking for indexes out of bounds")

// inspect watches a program that has passed, for the undefined behaviour that only watching shows.
// Arrays are overrun at the judge's limits and on the smallest boards, so it takes those in turn.
func (c *inquiry) inspect() error {
	const most, least, budget = 60, 6, 4 * time.Second
	if _, ok := c.log.Subject.(subject.Inspector); !ok {
		return nil
	}
	c.say(inspecting)
	sample, deadline := c.found.Sample, time.Now().Add(budget)
	for i := 0; i < most && len(sample) > 0 && (i < least || time.Now().Before(deadline)); i++ {
		in := sample[i*len(sample)/most].Input
		if large := c.generated(i, c.Problem.Form.Scale().Max); i%3 == 0 && large != nil {
			in = large
		}
		if _, err := c.log.watch(c.found.Text(in), 1, lessonLimit); err != nil {
			return err
		}
	}
	return nil
}

func (o observed) unsafeAt(line int) bool {
	return slices.ContainsFunc(o.outcome.Notes, func(note subject.Note) bool { return note.Kind == subject.Unsafe && note.Line == line })
}

// culprit is the first line that is unsafe in a failing run and not in most passing ones, if there is one.
func culprit(failing observed, runs []observed) []int {
	for _, note := range failing.outcome.Notes {
		passing, harmless := 0, 0
		for _, run := range runs {
			if run.Passed && run.outcome.Ending == debug.Finished {
				passing++
			}
			if run.Passed && run.unsafeAt(note.Line) {
				harmless++
			}
		}
		if note.Kind == subject.Unsafe && note.Line > 0 && !failing.Passed && 2*harmless <= passing {
			return []int{note.Line}
		}
	}
	return nil
}
