package probe

import (
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/subject"
)

const (
	mostTraceBytes = 16 << 20
	mostFaults     = 5 // of one run: the later ones tend to follow from the first
	mostLines      = 10
	mostUnreadable = 8
)

// Play runs the watching build with some settings in its environment, and returns what it recorded.
type Play func(settings ...string) (r Result, trace string, err error)

// Record plays a run, and again without each variable that could not be read. It returns the whole trace.
func (w *Watcher) Record(side int, play Play) (Result, string, error) {
	var skipped []string
	for {
		r, trace, err := play(
			"KANKAN_SKIP="+strings.Join(skipped, " "),
			"KANKAN_SIDE="+strconv.Itoa(max(side, 1)),
			"KANKAN_LINES="+strconv.Itoa(subject.MaxEvents-len(w.Points)-len(w.Variables)-1),
			"KANKAN_BYTES="+strconv.Itoa(mostTraceBytes-len(w.declarations)-2))
		if err != nil {
			return r, "", err
		}
		at := slices.IndexFunc(r.messages, func(m message) bool { return m.what == "unreadable" })
		if at >= 0 && r.Ending == debug.Crashed && len(skipped) < mostUnreadable {
			skipped = append(skipped, strconv.Itoa(r.messages[at].number()))
			continue
		}
		// A program that was killed may have written half a line.
		return r, w.declarations + trace[:strings.LastIndexByte(trace, '\n')+1], nil
	}
}

// Lines returns where the run ended, and the calls that led there.
func (w *Watcher) Lines(r Result) []int {
	var lines []int
	for _, m := range r.messages {
		if id := m.number(); m.what == "halt" && id >= 1 && id <= len(w.Sites) {
			lines = append(lines, w.Sites[id-1].Line)
		}
		isPlace := m.what == "at" || m.what == "exit" && r.Ending == debug.Crashed
		if id := m.number(); isPlace && id >= 1 && id <= len(w.Points) {
			if line := w.Points[id-1].Line; !slices.Contains(lines, line) && len(lines) < mostLines {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Faults notes the undefined behaviour of a run.
func (w *Watcher) Faults(r Result) []subject.Note {
	var notes []subject.Note
	for _, m := range r.messages {
		if id := m.number(); m.what == "fault" && id >= 1 && id <= len(w.Sites) {
			site := w.Sites[id-1]
			isNewLine := !slices.ContainsFunc(notes, func(note subject.Note) bool { return note.Line == site.Line })
			if isNewLine && len(notes) < mostFaults {
				notes = append(notes, subject.Note{Kind: subject.Unsafe, Line: site.Line, Text: describe(site, m.args[1], m.args[2])})
			}
		}
	}
	return notes
}

func describe(site instrument.Site, index, size int64) engine.Text {
	switch site.Fault {
	case instrument.Empty:
		return emptyContainer.With(site.Text)
	case instrument.ZeroDivisor:
		return zeroDivisor.With(site.Text)
	case instrument.NoReturn:
		return noReturn.With(site.Text)
	}
	return outOfBounds.With(site.Text, strconv.FormatInt(index, 10), strconv.FormatInt(size, 10))
}
