package probe

import (
	"slices"
	"strings"

	"kankan/engine/debug"
	"kankan/internal/runner/cpp/habits"
	"kankan/internal/subject"
)

// Result is how one run ended, and what its runtime told.
type Result struct {
	debug.Outcome
	messages []message
}

// Result is that of a run which has finished, unless the caller knows better.
func (e *ErrorStream) Result(output string) Result {
	const detailBytes = 2000
	text := e.String()
	detail := strings.ToValidUTF8(strings.TrimSpace(text[max(0, len(text)-detailBytes):]), "")
	return Result{debug.Outcome{Ending: debug.Finished, Output: output, Detail: detail}, e.messages}
}

// Told reports whether the runtime has sent a word.
func (r Result) Told(what string) bool {
	return slices.ContainsFunc(r.messages, func(m message) bool { return m.what == what })
}

// StackOverflow is one of the deaths.
const StackOverflow = "Stack overflow"

// deaths are the runtime's reasons to end a program, in the words that a judge or a search engine knows.
var deaths = map[string]string{
	"memory":   "Segmentation fault (SIGSEGV)",
	"stack":    StackOverflow,
	"heap":     "Out of memory (std::bad_alloc)",
	"division": "Division by zero (SIGFPE)",
	"trap":     "Illegal instruction (SIGILL)",
	"abort":    "Aborted (SIGABRT)",
}

// Crash makes the run a crash, for the runtime's reason if it gave one, and otherwise for that of the system.
func (r *Result) Crash(reason string) {
	for _, m := range r.messages {
		if words, ok := deaths[m.what]; ok {
			reason = words
			break
		}
	}
	r.Ending, r.Detail = debug.Crashed, strings.TrimSpace(r.Detail+"\n"+reason)
}

// Habits notes those that only the run has shown.
func (r Result) Habits() []subject.Note {
	var notes []subject.Note
	for _, m := range r.messages {
		if note, known := habits.Told(m.what, m.number()); known {
			notes = append(notes, note)
		}
	}
	return notes
}
