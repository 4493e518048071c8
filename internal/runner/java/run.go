package java

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kankan/engine/debug"
	"kankan/internal/subject"
)

const maxTraceBytes = 16 << 20

// A host keeps its own time. It is killed only if it is far later than it would ever allow.
const (
	patience  = 32
	graceTime = 30 * time.Second
)

var endings = map[string]debug.Ending{
	"finished": debug.Finished, "crashed": debug.Crashed, "timeout": debug.TimedOut, "flooded": debug.Flooded,
}

func (p *program) Run(input string, limit time.Duration) (subject.Outcome, error) {
	return p.play(p.plain, input, 0, limit)
}

func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	if <-p.instrumented; p.watched.classes == "" {
		return p.Run(input, limit)
	}
	return p.play(p.watched, input, side, limit)
}

func (p *program) play(b build, input string, side int, limit time.Duration) (subject.Outcome, error) {
	host, err := p.takeHost()
	if err != nil {
		return subject.Outcome{}, err
	}
	defer p.busy.Done()
	classes := b.classes
	if host.loaded[b.mode] {
		classes = ""
	}
	host.loaded[b.mode] = true
	limit = min(limit, 24*time.Hour)
	guard := time.AfterFunc(patience*limit+graceTime, host.kill)
	reply, err := host.ask(b.mode, classes, input,
		strconv.FormatInt(limit.Milliseconds(), 10), strconv.Itoa(debug.MaxOutput), strconv.Itoa(side),
		strconv.Itoa(subject.MaxEvents-strings.Count(b.outline, "\n")), strconv.Itoa(maxTraceBytes-len(b.outline)))
	late := !guard.Stop()
	if err != nil {
		return p.lost(host, late)
	}
	if reusable := reply[6] == "true" && !late; reusable {
		p.mu.Lock()
		p.idle = append(p.idle, host)
		p.mu.Unlock()
	} else {
		host.stop()
	}
	return p.outcome(b, reply)
}

// takeHost returns a JVM that is ready for an input, and counts the caller as busy.
func (p *program) takeHost() (*jvm, error) {
	p.mu.Lock()
	if err := p.ctx.Err(); err != nil {
		p.mu.Unlock()
		return nil, err
	}
	p.busy.Add(1)
	if last := len(p.idle) - 1; last >= 0 {
		defer p.mu.Unlock()
		host := p.idle[last]
		p.idle = p.idle[:last]
		return host, nil
	}
	p.mu.Unlock()
	host, err := p.startHost()
	if err != nil {
		p.busy.Done()
	}
	return host, err
}

func (p *program) startHost() (*jvm, error) {
	host, err := startJVM(p.ctx, p.tools, p.dir, hostFlags)
	if err != nil {
		return nil, p.broken(err.Error())
	}
	if _, err := host.receive(); err != nil {
		return nil, p.broken(host.lastWords())
	}
	return host, nil
}

// lost accounts for a JVM that went without a reply. That is no evidence of a crash.
func (p *program) lost(host *jvm, late bool) (subject.Outcome, error) {
	said := host.lastWords()
	switch {
	case p.ctx.Err() != nil:
		return subject.Outcome{}, p.ctx.Err()
	case late:
		return subject.Outcome{Outcome: debug.Outcome{Ending: debug.TimedOut}, Notes: slices.Clone(p.notes)}, nil
	}
	return subject.Outcome{}, &subject.Setup{Cause: jvmLost(said)}
}

// outcome reads a host's reply: ending, output, detail, lines, notes and trace.
func (p *program) outcome(b build, reply []string) (subject.Outcome, error) {
	ending, known := endings[reply[0]]
	if !known {
		return subject.Outcome{}, &subject.Setup{Cause: noScratch.With(reply[2])}
	}
	outcome := subject.Outcome{
		Outcome: debug.Outcome{Ending: ending, Output: reply[1], Detail: reply[2]},
		Notes:   slices.Concat(p.notes, readNotes(reply[4])),
		Trace:   b.outline + reply[5],
	}
	if ending == debug.Flooded {
		outcome.Output = ""
	}
	for word := range strings.FieldsSeq(reply[3]) {
		line, _ := strconv.Atoi(word)
		outcome.Lines = append(outcome.Lines, line)
	}
	return outcome, nil
}

// readNotes words the lines of host/Notes.java.
func readNotes(lines string) []subject.Note {
	var notes []subject.Note
	for line := range strings.Lines(lines) {
		kind, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		number, about, _ := strings.Cut(rest, " ")
		note := noteTexts[kind]
		note.Line, _ = strconv.Atoi(number)
		note.Text = note.Text.With(about)
		notes = append(notes, note)
	}
	return notes
}
