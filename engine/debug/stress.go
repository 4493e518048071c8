package debug

import (
	"iter"
	"time"

	"kankan/engine"
)

// Ending is how one run of a program went.
type Ending string

// The endings. A Program returns Finished for any clean exit, right or wrong.
const (
	Finished Ending = "finished"
	Crashed  Ending = "crashed"
	TimedOut Ending = "timeout"
	Flooded  Ending = "flooded" // it printed more than MaxOutput
)

// MaxOutput is how many bytes a program may print before it counts as endless.
const MaxOutput = 64 << 20

// Outcome is what a program did with one input.
type Outcome struct {
	Ending Ending
	Output string
	Detail string // the end of its error output
}

// Program runs the user's solution. An error means that it could not be run
// at all, and ends the search. It is called from Stress.Workers goroutines at once.
type Program func(input string, limit time.Duration) (Outcome, error)

// Stress looks for an input on which a program is wrong.
type Stress struct {
	Problem *engine.Problem
	Options engine.Options
	Program Program
	Seed    uint64
	Workers int
	Inputs  int           // the most inputs to try
	Budget  time.Duration // two thirds go to the search, and the rest to shrinking
	Timeout time.Duration // for one run
	// Progress, if set, hears the inputs passed so far, or the size of the failure being shrunk.
	Progress func(engine.Text)

	First *engine.Input // if set, it is tried before any other
	Only  bool          // First alone decides the verdict, and is not shrunk
	// Interrupted, if set, is asked often and from several goroutines, as a context's Err may be. Its error ends the search.
	Interrupted func() error
}

// Finding is the result of a stress test.
type Finding struct {
	Passed  int
	Largest [2]int   // the sides of the largest board passed
	Failure *Failure // nil if every input passed

	Runs   int      // how many inputs the program was run on
	Notes  []Note   // whatever the verdict
	Sample []Judged // some hundreds of the inputs, passed and failed, the simplest first

	habit habit
	texts map[string]bool
}

// Note is a habit of the program's that was met.
type Note struct {
	Warning bool // a judge may refuse it
	Text    engine.Text
}

// Judged is an input that the program was run on.
type Judged struct {
	Input  *engine.Input
	Passed bool
	Ending Ending
}

// Failure is the smallest input found on which the program is wrong.
type Failure struct {
	Input *engine.Input
	Outcome
	Got      string // the end of the output: as many words as the answer has, or all of an open-ended one
	Answer   int
	Expected string           // the whole answer, as the judge prints it
	Tried    int              // inputs that the program was run on
	Suspects []engine.Mistake // those that agree with the program on all of them

	Near   []engine.Mistake // those that explain much of what it gets wrong; Diagnosis gives the counts
	Varies bool             // another run on this input ended otherwise; Headline says so
}

func (f *Failure) failed() bool { return f.Ending != Finished || !sameWords(f.Got, f.Expected) }

type tester struct {
	Stress
	deadline time.Time
	seen     map[string]bool
	history  []Failure // every run, without its output
	err      error
}

// Run tries the traps and examples, then generated inputs, and shrinks the first failure.
func (s Stress) Run() (Finding, error) {
	if _, err := s.Problem.Parse(s.Problem.Examples[0].Input, s.Options); err != nil {
		return Finding{}, err
	}
	t := &tester{Stress: s, seen: map[string]bool{}, deadline: time.Now().Add(s.Budget * 2 / 3)}
	var finding Finding
	failure := t.first(t.inputs(), func(f *Failure) bool {
		if f.failed() && t.confirm(f) {
			return true
		}
		finding.Passed++
		if g := f.Input.Sheet.Grid; len(g.Cells) > finding.Largest[0]*finding.Largest[1] {
			finding.Largest = [2]int{g.Rows, g.Cols}
		}
		t.say(engine.Say("입력 {0}개 통과", "{0} {0|input|inputs} passed", finding.Passed))
		return false
	})
	if failure != nil && s.Only {
		finding.Failure = failure
	} else if failure != nil {
		// Time that the search left over goes to shrinking.
		t.deadline = time.Now().Add(max(time.Until(t.deadline), 0) + s.Budget/3)
		finding.Failure = t.investigate(failure)
	}
	finding.Runs, finding.texts, finding.habit = len(t.history), t.seen, habit{openEnded: s.Problem.OpenEnded}
	for _, run := range t.history[:min(len(t.history), 300)] {
		finding.Sample = append(finding.Sample, Judged{run.Input, !run.failed(), run.Ending})
	}
	return finding, t.err
}

func (t *tester) say(text engine.Text) {
	if t.Progress != nil {
		t.Progress(text)
	}
}

func (t *tester) known(yield func(string) bool) {
	for _, mistake := range t.Problem.Mistakes {
		if !yield(mistake.Trap) {
			return
		}
	}
	for _, example := range t.Problem.Examples {
		if !yield(example.Input) {
			return
		}
	}
}

// small is the side of a board that a person can check by eye.
const small = 6

// inputs begins with small boards, then climbs to the judge's largest again and
// again, so that a slow program meets every size before the time is up.
func (t *tester) inputs() iter.Seq[string] {
	least, most := t.Problem.Form.Scale().Min, t.Problem.Form.Scale().Max
	return func(yield func(string) bool) {
		if t.First != nil && (!yield(t.First.Text()) || t.Only) {
			return
		}
		count := 0
		for text := range t.known {
			if count++; count > t.Inputs || !yield(text) {
				return
			}
		}
		for i := 0; count+i < t.Inputs; i++ {
			size := t.smallSize(i)
			if step := i%20 - 14; i >= 40 && step > 0 {
				size = least + (most-least)*step/5
			}
			if !yield(t.generate(i, size)) {
				return
			}
		}
	}
}

func (t *tester) smallSize(i int) int {
	scale := t.Problem.Form.Scale()
	return scale.Min + i%(max(small-scale.Min, 0)+1)*max(scale.Step, 1)
}

func (t *tester) generate(i, size int) string {
	return t.Problem.Write(t.Problem.Random(t.Seed<<24+uint64(i), size, -1))
}

func (t *tester) investigate(failure *Failure) *Failure {
	if failure.Ending == TimedOut && failure.isSmall() {
		// Each further step would cost a whole time limit, for little gain.
		failure.Tried = len(t.history)
		return failure
	}
	// A fifth of the time is kept for telling the known mistakes apart.
	end := t.deadline
	t.deadline = end.Add(-time.Until(end) / 5)
	original := failure
	failure = t.shrink(failure)
	if !failure.isSmall() {
		// Shrinking can get stuck where a smaller failure of another shape exists.
		if other := t.first(t.smallInputs(t.Inputs, t.Inputs), failure.alike); other != nil {
			failure = t.shrink(other)
		}
	}
	if failure != original && !t.confirm(failure) {
		failure = original
	}
	if t.deadline = end; failure.Ending == Finished {
		failure.Suspects = t.suspects()
	}
	failure.Tried = len(t.history)
	return failure
}

func (f *Failure) isSmall() bool {
	board := f.Input.Sheet.Grid
	return max(board.Rows, board.Cols) <= small || board.Rows == 1 && board.Cols <= 2*small
}

func (f *Failure) alike(other *Failure) bool { return other.failed() && other.Ending == f.Ending }

func (t *tester) smallInputs(from, count int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := from; i < from+count && yield(t.generate(i, t.smallSize(i))); i++ {
		}
	}
}
