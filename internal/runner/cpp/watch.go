package cpp

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"kankan/engine/debug"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/subject"
)

// slowdown is about how much longer the watching build may take.
const slowdown = 5

// Watch plays one input in the watching build. It also names the line of a crash or a time-out, and finds faults.
func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	w := p.watcher()
	// The judge's build has the last word on how a run ends, since the other is slower and lays out its memory otherwise.
	var judged probe.Result
	var judgeErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		judged, judgeErr = p.execute(p.ctx, judgeFile, input, limit)
	}()
	var watched probe.Result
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
	if !w.Lack.IsZero() {
		out.Notes = append(out.Notes, subject.Note{Kind: subject.Warning, Text: w.Lack})
	}
	if w.Program == nil {
		return out, nil
	}
	faults := w.Faults(watched)
	out.Notes, out.Trace = append(out.Notes, faults...), trace
	switch judgeFinished, finished := judged.Ending == debug.Finished, watched.Ending == debug.Finished; {
	case judgeFinished && finished:
		out.Output = watched.Output // the trace is of this one, should undefined behaviour make them differ
	case judgeFinished && !strings.HasSuffix(trace, "\nx\n"):
		out.Trace += "x\n"
	case !judgeFinished:
		if judged.Ending != debug.Crashed || watched.Ending == debug.Crashed {
			out.Lines = w.Lines(watched)
		}
		if len(out.Lines) == 0 && len(faults) > 0 {
			out.Lines = []int{faults[0].Line}
		}
		// An optimiser turns an endless recursion into an endless loop, or into another fault.
		if watched.Told("stack") && !judged.Told("stack") {
			out.Detail = strings.TrimSpace(out.Detail + "\n" + probe.StackOverflow)
		}
	}
	return out, nil
}

func (p *program) record(w *watcher, input string, side int, limit time.Duration) (probe.Result, string, error) {
	name := p.scratch("trace")
	path := filepath.Join(p.folder, name)
	defer func() { _ = os.Remove(path) }()
	return w.Record(side, func(settings ...string) (probe.Result, string, error) {
		r, err := p.execute(p.ctx, w.file, input, limit, append(settings, "KANKAN_TRACE="+name)...)
		// A program that never began a function has no trace.
		trace, _ := os.ReadFile(path)
		return r, string(trace), err
	})
}

// Inspects makes the program a subject.Inspector: only the watching build checks indexes.
func (*program) Inspects() {}
