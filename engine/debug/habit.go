package debug

import (
	"strings"

	"kankan/engine"
)

// habit is how a program wants its input, and gives its answer.
type habit struct {
	lead      string // what it reads before the input: a count of cases, or nothing
	openEnded bool
}

// Text is an input as this program wants it.
func (f Finding) Text(in *engine.Input) string { return f.habit.lead + in.Text() }

// Answer takes the answer from an output, and reports whether it is the expected one.
func (f Finding) Answer(output, expected string) (got string, right bool) {
	got = answerIn(output, expected, f.habit.openEnded)
	return got, sameWords(got, expected)
}

// Fair reports whether a text that Program was given is a legal input as this program wants it.
// The others only probed its habits, so a crash or a stray index on one of them means nothing.
func (f Finding) Fair(text string) bool {
	input, led := strings.CutPrefix(text, f.habit.lead)
	return led && f.texts[input]
}
