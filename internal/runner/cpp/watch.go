package cpp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/subject"
)

const (
	mostTraceBytes = 16 << 20
	mostFaults     = 5 // of one run: the later ones tend to follow from the first
	slowdown       = 5 // about how much longer the watching build may take
	mostLines      = 10
	mostUnreadable = 8
)

// Watch plays one input in the watching build. It also names the line of a crash or a time-out, and finds faults.
func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	w := p.watcher()
	// The judge's build has the last word on how a run ends, since the other is slower and lays out its memory otherwise.
	var judged result
	var judgeErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		judged, judgeErr = p.execute(p.ctx, judgeFile, input, limit)
	}()
	var watched result
	var trace string
	var err error
	if w.Program != nil {
		watched, trace, err = p.record(w, input, side, limit)
	}
	if <-done; judgeErr != nil {
		return subject.Outcome{}, judgeErr
	}
	if err == nil && judged.Ending == debug.Crashed && watched.Ending == debug.TimedOut {
		watched, trace, err = p.record(w, input, side, slowdown*limit) // it had not yet come to the crash
	}
	if err != nil {
		return subject.Outcome{}, err
	}

	out := p.outcome(judged)
	if !w.lack.IsZero() {
		out.Notes = append(out.Notes, subject.Note{Kind: subject.Warning, Text: w.lack})
	}
	if w.Program == nil {
		return out, nil
	}
	faults := w.faults(watched)
	out.Notes, out.Trace = append(out.Notes, faults...), w.declarations+trace
	switch judgeFinished, finished := judged.Ending == debug.Finished, watched.Ending == debug.Finished; {
	case judgeFinished && finished:
		out.Output = watched.Output // the trace is of this one, should undefined behaviour make them differ
	case judgeFinished && !strings.HasSuffix(trace, "\nx\n"):
		out.Trace += "x\n"
	case !judgeFinished:
		if judged.Ending != debug.Crashed || watched.Ending == debug.Crashed {
			out.Lines = w.lines(watched)
		}
		if len(out.Lines) == 0 && len(faults) > 0 {
			out.Lines = []int{faults[0].Line}
		}
		// An optimiser turns an endless recursion into an endless loop, or into another fault.
		if watched.told("stack") && !judged.told("stack") {
			out.Detail = strings.TrimSpace(out.Detail + "\n" + deaths["stack"])
		}
	}
	return out, nil
}

// record runs the watching build, and again without each variable that could not be read.
func (p *program) record(w *watcher, input string, side int, limit time.Duration) (result, string, error) {
	name := p.scratch("trace")
	path := filepath.Join(p.folder, name)
	defer func() { _ = os.Remove(path) }()
	var skipped []string
	for {
		r, err := p.execute(p.ctx, w.file, input, limit,
			"KANKAN_TRACE="+name,
			"KANKAN_SKIP="+strings.Join(skipped, " "),
			fmt.Sprint("KANKAN_SIDE=", max(side, 1)),
			fmt.Sprint("KANKAN_LINES=", subject.MaxEvents-len(w.Points)-len(w.Variables)-1),
			fmt.Sprint("KANKAN_BYTES=", mostTraceBytes-len(w.declarations)-2))
		if err != nil {
			return r, "", err
		}
		at := slices.IndexFunc(r.messages, func(m message) bool { return m.what == "unreadable" })
		if at >= 0 && r.Ending == debug.Crashed && len(skipped) < mostUnreadable {
			skipped = append(skipped, strconv.Itoa(r.messages[at].number()))
			continue
		}
		// A program that never began a function has no trace, and a killed one may have half a line.
		data, _ := os.ReadFile(path)
		trace := string(data)
		return r, trace[:strings.LastIndexByte(trace, '\n')+1], nil
	}
}

// lines returns where the run ended, and the calls that led there.
func (w *watcher) lines(r result) []int {
	var lines []int
	for _, m := range r.messages {
		isPlace := m.what == "at" || m.what == "exit" && r.Ending == debug.Crashed
		if id := m.number(); isPlace && id >= 1 && id <= len(w.Points) {
			if line := w.Points[id-1].Line; !slices.Contains(lines, line) && len(lines) < mostLines {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (w *watcher) faults(r result) []subject.Note {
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

// Inspects makes the program a subject.Inspector: only the watching build checks indexes.
func (*program) Inspects() {}
