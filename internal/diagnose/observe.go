package diagnose

import (
	"strings"
	"sync"
	"time"

	"kankan/engine/debug"
	"kankan/internal/subject"
	"kankan/internal/watch"
)

const (
	lessonLimit = 2 * time.Second
	stuckLimit  = 400 * time.Millisecond // for the lessons of a program with an endless loop
	// Lessons stop after this long, though never before leastLessons.
	lessonTime   = 3 * time.Second
	leastLessons = 10
	lessonBytes  = 600 << 10 // the start of a trace teaches as much as the whole
	// margin is how much larger than the board a padded array may be.
	margin = 4
)

// observed is a watched run.
type observed struct {
	watch.Run
	outcome   subject.Outcome
	expected  string
	confirmed bool // it went as it did when it was judged
}

func traces(runs []observed) []watch.Run {
	all := make([]watch.Run, len(runs))
	for i, run := range runs {
		all[i] = run.Run
	}
	return all
}

// watchAll watches the input to show, which comes first, and then the lessons.
func (c *inquiry) watchAll(shown debug.Judged) ([]observed, error) {
	limit, others := c.Timeout, lessonLimit
	if shown.Ending == debug.TimedOut || shown.Ending == debug.Flooded {
		limit, others = min(limit, lessonLimit), stuckLimit
	}
	c.say(watching.With(1, 1+passingLessons+failingLessons))
	first, err := c.observe(shown, limit)
	if err != nil {
		return nil, err
	}
	first.Shown = true
	lessons, err := c.watchLessons(c.lessons(shown.Input), others)
	return append([]observed{first}, lessons...), err
}

func (c *inquiry) watchLessons(lessons []lesson, limit time.Duration) ([]observed, error) {
	runs, errs := make([]observed, len(lessons)), make([]error, len(lessons))
	deadline, done := time.Now().Add(lessonTime), 0
	for done < len(lessons) && (done < leastLessons || time.Now().Before(deadline)) {
		c.say(watching.With(done+2, len(lessons)+1))
		next := min(done+max(c.Workers, 1), len(lessons))
		var group sync.WaitGroup
		for i := done; i < next; i++ {
			group.Go(func() { runs[i], errs[i] = c.observe(lessons[i].Judged, limit) })
		}
		for group.Wait(); done < next; done++ {
			if errs[done] != nil {
				return nil, errs[done]
			}
			runs[done].Trace = shortened(runs[done].Trace)
		}
	}
	return runs[:done], nil
}

func shortened(trace string) string {
	if len(trace) <= lessonBytes {
		return trace
	}
	return trace[:strings.LastIndexByte(trace[:lessonBytes], '\n')+1] + "x\n"
}

func (c *inquiry) observe(judged debug.Judged, limit time.Duration) (observed, error) {
	in, board := judged.Input, judged.Input.Sheet.Grid
	const leastSide = 12 // arrays also have a layer for each depth of a search
	text := c.found.Text(in)
	outcome, err := c.log.watch(text, max(board.Rows+margin, board.Cols+margin, leastSide), limit)
	solution, _ := in.Puzzle.Solve(nil)
	got, right := c.found.Answer(outcome.Output, solution.Text())
	finished := outcome.Ending == debug.Finished
	run := observed{outcome: outcome, expected: solution.Text()}
	run.Run = watch.Run{Input: in, Trace: outcome.Trace, Passed: finished && right, Finished: finished, Printed: got}
	// A lesson's trace is shortened, and no second reference may keep the whole alive.
	run.outcome.Trace = ""
	run.confirmed = outcome.Ending == judged.Ending && run.Passed == judged.Passed
	slowedDown := outcome.Ending == debug.TimedOut && judged.Ending == debug.Finished
	switch {
	case slowedDown:
		// The trace is true as far as it goes.
		run.Passed, run.Finished, run.Trace, run.outcome.Lines = judged.Passed, true, run.Trace+"\nx\n", nil
	case !run.confirmed && judged.Ending != "" && judged.Ending != debug.Flooded:
		// It behaves otherwise when watched, so the trace is not of the run that was judged.
		run.Passed, run.Trace = judged.Passed, ""
	}
	return run, err
}

// stop is the line of a crash or a time-out, if there was one. Loop is a loop that never ends, or 0.
func (o observed) stop(loop int) []int {
	if loop > 0 && o.outcome.Ending != debug.Crashed && !o.Finished {
		return []int{loop}
	}
	return o.outcome.Lines[:min(len(o.outcome.Lines), 1):min(len(o.outcome.Lines), 1)]
}
