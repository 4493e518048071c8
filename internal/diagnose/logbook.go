package diagnose

import (
	"slices"
	"sync"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/subject"
)

// logbook runs a program, and keeps what the judge has no use for.
type logbook struct {
	subject.Subject
	lock    sync.Mutex
	entries []entry
}

type entry struct {
	input   string
	lines   []int
	notes   []subject.Note
	watched bool // so the input is a legal one
}

func (l *logbook) keep(input string, outcome subject.Outcome, watched bool) {
	if len(outcome.Lines)+len(outcome.Notes) == 0 {
		return
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	l.entries = append(l.entries, entry{input, outcome.Lines, outcome.Notes, watched})
}

func (l *logbook) run(input string, limit time.Duration) (debug.Outcome, error) {
	outcome, err := l.Run(input, limit)
	l.keep(input, outcome, false)
	return outcome.Outcome, err
}

// watch finds the lines of a crash in an earlier run, if it has none of its own.
func (l *logbook) watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	outcome, err := l.Watch(input, side, limit)
	l.keep(input, outcome, true)
	if outcome.Ending != debug.Finished {
		outcome.Lines = l.linesOn(input)
	}
	return outcome, err
}

func (l *logbook) linesOn(input string) []int {
	l.lock.Lock()
	defer l.lock.Unlock()
	for _, e := range slices.Backward(l.entries) {
		if e.input == input && len(e.lines) > 0 {
			return e.lines
		}
	}
	return nil
}

// notes gives one note for each line, from the shortest input that brought it out.
func (l *logbook) notes(found debug.Finding) []subject.Note {
	var notes []subject.Note
	slices.SortStableFunc(l.entries, func(a, b entry) int { return len(a.input) - len(b.input) })
	for _, e := range l.entries {
		if e.watched || found.Fair(e.input) {
			notes = append(notes, e.notes...)
		}
	}
	for _, note := range found.Notes {
		kind := subject.Adapted
		if note.Warning {
			kind = subject.Warning
		}
		notes = append(notes, subject.Note{Kind: kind, Text: note.Text})
	}
	return notes
}

// mostUnsafe bounds the lines that are named for undefined behaviour, since one bad index spreads.
const mostUnsafe = 5

// distinct keeps each note once, and of the unsafe ones the first on each line.
func distinct(notes []subject.Note) []subject.Note {
	type key struct {
		line int
		text string
	}
	seen, unsafe := map[key]bool{}, 0
	return slices.DeleteFunc(notes, func(note subject.Note) bool {
		k := key{line: note.Line}
		if note.Kind != subject.Unsafe {
			k.text = note.Text.In(engine.Locale{})
		} else if !seen[k] {
			unsafe++
		}
		repeated := seen[k]
		seen[k] = true
		return repeated || note.Kind == subject.Unsafe && unsafe > mostUnsafe
	})
}
