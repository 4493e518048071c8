package cpp

import (
	"regexp"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/subject"
)

var (
	errorLine     = regexp.MustCompile(`(?m)^.*?\b(?:error|sorry, unimplemented): (.*)`)
	usersLine     = regexp.MustCompile(`kankan_source\.c(?:pp)?:(\d+)`)
	blame         = regexp.MustCompile(`error: |sorry, |required from|requested here`)
	missingHeader = regexp.MustCompile(`^(\S+): No such file|^'(\S+)' file not found`)
	undefinedName = regexp.MustCompile("undefined (?:reference to [`']|symbol: )([^'\n]+)|\"_?(.+)\", referenced from")
	unsetVariable = regexp.MustCompile(`kankan_source\.c(?:pp)?:(\d+):\d+: warning: (?:variable )?'(\w+)' is (?:used uninitialized|uninitialized when used)`)
)

// refusal turns a compiler's messages into what the user can mend.
func (p *program) refusal(source, messages string) error {
	if p.ctx.Err() != nil {
		return p.ctx.Err()
	}
	if match := undefinedName.FindStringSubmatch(messages); match != nil {
		name := match[1] + match[2]
		if name == "main" || strings.HasPrefix(name, "WinMain") {
			return &subject.Setup{Cause: noMain}
		}
		return &subject.Setup{Line: lineWith(source, name), Cause: notDefined.With(name)}
	}
	line, problem := lineOfError(messages), firstError(messages)
	if match := missingHeader.FindStringSubmatch(problem); match != nil {
		return &subject.Setup{Line: line, Cause: noHeader.With(match[1] + match[2])}
	}
	cause := compileError.With(strings.ReplaceAll(problem, "kankan_", ""))
	if header := suggestedHeader.FindStringSubmatch(messages); header != nil {
		cause = engine.Join(" ", cause, addHeader.With(header[1]))
	}
	return &subject.Setup{Line: line, Cause: cause}
}

var suggestedHeader = regexp.MustCompile(`(?:did you forget to|probably fixable by adding) '(#include <[\w.]+>)'`)

func firstError(messages string) string {
	const longest = 300 // one error about templates can fill a screen
	problem, _, _ := strings.Cut(strings.TrimSpace(messages), "\n")
	if match := errorLine.FindStringSubmatch(messages); match != nil {
		problem = match[1]
	}
	if problem = strings.TrimSpace(problem); len(problem) > longest {
		problem = problem[:longest] + "…"
	}
	return strings.ToValidUTF8(problem, "")
}

// lineOfError returns the user's line that led to the first error, which may itself lie in a header.
func lineOfError(messages string) int {
	at := errorLine.FindStringIndex(messages)
	if at == nil {
		return 0
	}
	// GCC says where a template was needed before the error, and Clang after it.
	var before string
	for line := range strings.Lines(messages[:at[0]]) {
		if strings.Contains(line, "required from") && usersLine.MatchString(line) {
			before = line
		}
	}
	for _, text := range []string{messages[at[0]:at[1]], before, messages[at[1]:]} {
		if match := usersLine.FindStringSubmatch(text); match != nil {
			line, _ := strconv.Atoi(match[1])
			return line
		}
	}
	return 0
}

// linesOfErrors returns the user's lines that led to any error.
func linesOfErrors(messages string) []int {
	var lines []int
	for text := range strings.Lines(messages) {
		if match := usersLine.FindStringSubmatch(text); match != nil && blame.MatchString(text) {
			line, _ := strconv.Atoi(match[1])
			lines = append(lines, line)
		}
	}
	return lines
}

// lineWith returns the first line that has a function's name, or 0.
func lineWith(source, signature string) int {
	name, _, _ := strings.Cut(signature, "(")
	at := regexp.MustCompile(`\b` + regexp.QuoteMeta(strings.ToValidUTF8(name, "")) + `\b`).FindStringIndex(source)
	if at == nil {
		return 0
	}
	return 1 + strings.Count(source[:at[0]], "\n")
}

// warnings returns the faults that the compiler is sure of.
func warnings(messages string) []subject.Note {
	var notes []subject.Note
	for _, match := range unsetVariable.FindAllStringSubmatch(messages, mostFaults) {
		line, _ := strconv.Atoi(match[1])
		notes = append(notes, subject.Note{Kind: subject.Unsafe, Line: line, Text: readBeforeSet.With(match[2])})
	}
	return notes
}
