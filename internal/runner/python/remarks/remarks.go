// Package remarks words what the Python runner has to say about a program.
// The command and the page share it, so it stays small.
package remarks

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/subject"
)

// Read takes lines of the form KIND LINE ARGUMENT. It returns their notes, and
// the first reason why the program cannot be judged, if there is one.
func Read(text string) ([]subject.Note, *subject.Setup) {
	var notes []subject.Note
	var setup *subject.Setup
	for remark := range strings.SplitSeq(text, "\n") {
		kind, rest, _ := strings.Cut(remark, " ")
		number, argument, _ := strings.Cut(rest, " ")
		line, _ := strconv.Atoi(number)
		if note, ok := noteOf(kind, argument); ok {
			note.Line = line
			notes = append(notes, note)
		} else if cause := causeOf(kind, argument); setup == nil && !cause.IsZero() {
			setup = &subject.Setup{Line: line, Cause: cause}
		}
	}
	return notes, setup
}

func noteOf(kind, argument string) (subject.Note, bool) {
	switch kind {
	case "input-file":
		return subject.Note{Kind: subject.Adapted, Text: inputFile(argument)}, true
	case "output-file":
		return subject.Note{Kind: subject.Adapted, Text: outputFile(argument)}, true
	case "library":
		return subject.Note{Kind: subject.Warning, Text: library(argument)}, true
	case "neighbour":
		return subject.Note{Kind: subject.Warning, Text: neighbour(argument)}, true
	}
	return subject.Note{}, false
}

func causeOf(kind, argument string) engine.Text {
	switch kind {
	case "syntax":
		return syntaxError(argument)
	case "python2":
		return python2(argument)
	case "module":
		return missingModule(argument)
	case "browser-stack":
		return browserStack()
	case "import":
		return failedImport(argument)
	}
	return engine.Text{}
}
