// Package browser runs and watches C++ and C in the page, with Clang built for WebAssembly.
// It decides everything, and has web/src/cpp.js carry it out.
//
// One instrumented build serves both to judge and to watch, since compiling is most of the wait.
// It runs several times slower, so a program that is slow gets a plain build too.
package browser

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/protocol"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/subject"
)

// Ask has the browser carry out a request.
type Ask func(protocol.Request) protocol.Record

// program is a user's source, and the build of it that the browser holds.
type program struct {
	ask     Ask
	busy    sync.Mutex // the browser plays one input at a time
	watcher *probe.Watcher
	notes   []subject.Note // those that hold for every run

	unit     unit
	hasPlain bool
	waited   time.Duration // for instrumented runs that judged
}

// A plain build is made once one run, or all of them together, have taken this long.
const (
	patienceForOne = 500 * time.Millisecond
	patienceForAll = 3 * time.Second
)

// Prepare builds a program, as C++ or else as C.
func Prepare(ask Ask, source string) (subject.Subject, error) {
	p := &program{ask: ask}
	return p, p.build(source)
}

// call turns a failure of the browser's into an error.
func (ask Ask) call(request protocol.Request, reply protocol.Message) error {
	record := ask(request)
	if failure := record.Failure(); failure != nil {
		if failure.NoMemory {
			return &subject.Setup{Cause: noRoom.With(failure.Broken)}
		}
		return engine.Refuse(noToolchain.With(failure.Broken))
	}
	record.Read(reply)
	return nil
}

func (p *program) Run(input string, limit time.Duration) (subject.Outcome, error) {
	p.busy.Lock()
	defer p.busy.Unlock()
	r, err := p.judge(input, limit)
	if err != nil {
		return subject.Outcome{}, err
	}
	return p.outcome(r)
}

// judge never calls a run too slow on the instrumented build's evidence.
func (p *program) judge(input string, limit time.Duration) (probe.Result, error) {
	if !p.hasPlain && p.waited < patienceForAll {
		begun := time.Now()
		r, _, err := p.play(false, input, min(limit, patienceForOne))
		if p.waited += time.Since(begun); err != nil || r.Ending != debug.TimedOut {
			return r, err
		}
	}
	if !p.hasPlain {
		if err := p.buildPlain(); err != nil {
			return probe.Result{}, err
		}
	}
	r, _, err := p.play(true, input, limit)
	if err != nil || r.Ending != debug.Crashed || p.watcher.Program == nil {
		return r, err
	}
	// Only the instrumented build knows the line, and whether a judge would forgive a missing return.
	if named, _, err := p.play(false, input, limit); err != nil || named.Ending != debug.TimedOut {
		return named, err
	}
	return r, nil
}

func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	if p.watcher.Program == nil {
		return p.Run(input, limit)
	}
	p.busy.Lock()
	defer p.busy.Unlock()
	r, trace, err := p.watcher.Record(side, func(settings ...string) (probe.Result, string, error) {
		return p.play(false, input, limit, append(settings, "KANKAN_TRACE=trace")...)
	})
	if err != nil {
		return subject.Outcome{}, err
	}
	out, err := p.outcome(r)
	out.Trace = trace
	return out, err
}

// Close leaves the build to the page, which keeps it in case the same code comes again.
func (*program) Close() {}

func (p *program) play(plain bool, input string, limit time.Duration, settings ...string) (probe.Result, string, error) {
	milliseconds := max(1, int(limit.Milliseconds()))
	settings = append(settings, "KANKAN_INPUT=input", "KANKAN_OUTPUT=output", "KANKAN_MILLISECONDS="+strconv.Itoa(milliseconds))
	var played protocol.Played
	if err := p.ask.call(&protocol.Play{Plain: plain, Input: input, Milliseconds: milliseconds, Settings: settings}, &played); err != nil {
		return probe.Result{}, "", err
	}
	var errs probe.ErrorStream
	_, _ = errs.Write([]byte(played.Told + played.Errors))
	r := errs.Result(played.Output)
	switch {
	case r.Told("flood"):
		r.Ending, r.Output = debug.Flooded, ""
	case r.Told("time"):
		r.Ending = debug.TimedOut
	case played.Code != 0:
		r.Crash("exit status " + strconv.Itoa(played.Code))
	}
	return r, played.Trace, nil
}

// shortfalls end a run that a judge might have finished, by the runtime's word for each.
var shortfalls = map[string]engine.Text{"browser-stack": shallowStack, "browser-heap": smallHeap}

func (p *program) outcome(r probe.Result) (subject.Outcome, error) {
	out := subject.Outcome{Outcome: r.Outcome, Notes: slices.Concat(p.notes, r.Habits())}
	if p.watcher.Program != nil {
		faults := p.watcher.Faults(r)
		out.Notes = append(out.Notes, faults...)
		if r.Ending != debug.Finished {
			out.Lines = p.watcher.Lines(r)
		}
	}
	out.Detail = strings.NewReplacer("kankan_source.", "main.", "libc++abi: ", "").Replace(out.Detail)
	for word, cause := range shortfalls {
		if r.Told(word) {
			return out, &subject.Setup{Line: append(out.Lines, 0)[0], Cause: cause}
		}
	}
	return out, nil
}
