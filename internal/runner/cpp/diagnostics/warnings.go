package diagnostics

import (
	"regexp"
	"strconv"

	"kankan/engine"
	"kankan/internal/subject"
)

const (
	warningAt    = `kankan_source\.c(?:pp)?:(\d+):\d+: warning: `
	mostWarnings = 5 // of one kind
)

var sureFaults = []struct {
	pattern *regexp.Regexp
	text    engine.Text
}{
	{regexp.MustCompile(warningAt + `(?:variable )?'(\w+)' is (?:used uninitialized|uninitialized when used)()`), readBeforeSet},
	{regexp.MustCompile(warningAt + `(?:multiple )?unsequenced modifications? (?:and access )?to '(\w+)'()`), unsequenced},
	{regexp.MustCompile(warningAt + `format specifies type '((?:unsigned )?(?:long long|long|double) \*)' but the argument has type '((?:unsigned )?(?:int|float) \*)'`), wrongFormat},
}

// Warnings returns the faults that the compiler is sure of.
func Warnings(messages string) []subject.Note {
	var notes []subject.Note
	for _, fault := range sureFaults {
		for _, match := range fault.pattern.FindAllStringSubmatch(messages, mostWarnings) {
			line, _ := strconv.Atoi(match[1])
			notes = append(notes, subject.Note{Kind: subject.Unsafe, Line: line, Text: fault.text.With(match[2], match[3])})
		}
	}
	return notes
}
