// Package diagnostics reads what GCC and Clang say of a source, and knows what else to try where they refuse it.
package diagnostics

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
)

// SourceFile is the name under which the user's source is compiled.
func SourceFile(isC bool) string {
	if isC {
		return "kankan_source.c"
	}
	return "kankan_source.cpp"
}

// NoMain refuses a program that has no main function.
func NoMain() *subject.Setup { return &subject.Setup{Cause: noMain} }

// Refusal turns a compiler's messages into what the user can mend.
func Refusal(source, messages string) *subject.Setup {
	if match := undefinedName.FindStringSubmatch(messages); match != nil {
		name := match[1] + match[2]
		if name == "main" || name == "__main_argc_argv" || strings.HasPrefix(name, "WinMain") {
			return NoMain()
		}
		return &subject.Setup{Line: lineWith(source, name), Cause: notDefined.With(name)}
	}
	line, problem := LineOfError(messages), FirstError(messages)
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

// FirstError is the text of the first error, without its place.
func FirstError(messages string) string {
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

// LineOfError returns the user's line that led to the first error, which may itself lie in a header.
func LineOfError(messages string) int {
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

// LinesOfErrors returns the user's lines that led to any error.
func LinesOfErrors(messages string) []int {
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
