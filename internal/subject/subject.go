// Package subject is the contract between the debugger and the runners of each
// language. docs/traces.md describes what a watched run records.
package subject

import (
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

// Subject is a user's program, ready to run. Every run starts from a fresh state,
// and several may go on at once. An error ends the debugging: it is a *Setup if the user can mend it.
type Subject interface {
	// Run plays one input at full speed.
	Run(input string, limit time.Duration) (Outcome, error)
	// Watch plays one input and records its trace. Arrays of a fixed size are cut to side.
	Watch(input string, side int, limit time.Duration) (Outcome, error)
	// Close ends every process and removes every file that the runs needed.
	Close()
}

// Inspector is a Subject whose unsafe notes come from Watch alone, so that it is watched even where it passes.
type Inspector interface {
	Subject
	Inspects()
}

// MaxEvents is how many lines of a trace a runner records before it cuts the trace.
const MaxEvents = 400_000

// Outcome is what a program did with one input.
type Outcome struct {
	debug.Outcome
	// Lines is where a crash or a time-out happened, and then the calls that led there.
	// Run may leave it empty where only Watch can tell.
	Lines []int
	Notes []Note
	Trace string // of Watch alone
}

// Note is something that the user should know, whatever the verdict. A runner
// repeats it in every outcome that it applies to.
type Note struct {
	Kind NoteKind
	Line int // 0 if it is about no one line
	Text engine.Text
}

// NoteKind is how much a note matters.
type NoteKind int

// The kinds of note.
const (
	Adapted NoteKind = iota // a habit that was met, such as reading input.txt
	Warning                 // a judge may refuse this
	Unsafe                  // undefined behaviour, such as an index out of bounds, which may explain a failure
)

// Setup says why a program cannot be judged, and what to do about it.
type Setup struct {
	Line  int // 0 if it is about no one line
	Cause engine.Text
}

func (s *Setup) Error() string { return s.Cause.In(engine.Locale{English: true}) }
