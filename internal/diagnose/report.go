// Package diagnose is the debugger: it judges a program, watches it on the
// counterexample, and reports the first wrong step. The command and the page share it.
package diagnose

import (
	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/subject"
	"kankan/internal/watch"
)

// Request is one press of the button.
type Request struct {
	debug.Stress                // its Program is ignored
	Source       string         // the program's text
	Notes        []subject.Note // about how the source was read
	// Prepare builds the program. A *subject.Setup error becomes the verdict.
	Prepare func() (subject.Subject, error)
	Input   *engine.Input // if set, it is tried first, and watched even where the program passes
	Only    bool          // Input alone is judged, and is not shrunk
	// Pins corrects the readings: the program's variable for the ID of an engine.Var, or "" for none.
	Pins map[string]string
}

// Verdict is how the program fared.
type Verdict string

// The verdicts.
const (
	Passed  Verdict = "passed"
	Wrong   Verdict = "wrong"
	Crash   Verdict = "crash"
	Timeout Verdict = "timeout"
	Setup   Verdict = "setup"
)

// Report is all that the debugger found.
type Report struct {
	Verdict  Verdict
	Tried    int
	Headline engine.Text    // the verdict in a sentence or two
	Notes    []subject.Note // each once
	Lines    []int          // at most three, the most suspect first

	// Input is the counterexample, or after a pass the request's own input. It may be nil.
	Input         *engine.Input
	Text          string // Input as the program wants it
	Expected, Got string
	Detail        string        // the error output of a crash
	Print         string        // what the program printed before its answer
	Watched       *watch.Result // set wherever Input is

	Diagnosis engine.Text      // introduces Mistakes and Near
	Mistakes  []engine.Mistake // those that agree with the program on every input
	Near      []engine.Mistake // those that nearly do
}

// Failed reports whether there is a counterexample.
func (r Report) Failed() bool { return r.Verdict != Passed && r.Verdict != Setup }
