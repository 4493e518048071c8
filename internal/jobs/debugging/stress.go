package debugging

import (
	"errors"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/diagnose"
	"kankan/internal/language"
	"kankan/internal/protocol"
	"kankan/internal/runner/cpp/browser"
	"kankan/internal/subject"
)

// runTimeout is longer than the command line's, since a program in WebAssembly is slower than on a judge.
func runTimeout(l *language.Language) time.Duration {
	if l == language.Cpp {
		return 10 * time.Second
	}
	return 20 * time.Second
}

func (j *job) stress() (protocol.Message, error) {
	var asked protocol.Stress
	j.Request.Read(&asked)
	request := diagnose.Request{
		Stress: debug.Stress{
			Problem: j.Input.Problem, Options: j.Input.Problem.Form.Options(j.Input.Sheet),
			Seed: uint64(asked.Seed), Workers: 1, Inputs: 1000, Budget: 30 * time.Second, Timeout: runTimeout(language.Named(asked.Language)),
			Progress: func(text engine.Text) { j.Report(engine.Progress{}, text) },
		},
		Only: asked.Only, Pins: map[string]string{},
	}
	request.Source, request.Notes = subject.Tidy(asked.Code)
	request.Prepare = func() (subject.Subject, error) {
		// With no label, the page says that the code is running.
		defer j.ReportNow(engine.Progress{}, engine.Text{})
		return j.prepare(language.Named(asked.Language), request.Source)
	}
	if asked.Given {
		request.Input = j.Input
	}
	for _, pin := range asked.Pins {
		variable, name, _ := strings.Cut(pin, "=")
		request.Pins[variable] = name
	}
	report, err := request.Run()
	if err != nil {
		return nil, err
	}
	return Finding(&report, !asked.Unseen), nil
}

func (j *job) prepare(asked *language.Language, source string) (program subject.Subject, err error) {
	if asked == language.Cpp {
		program, err = browser.Prepare(j.ask, source)
	} else {
		program, err = preparePython(j.ask, source)
	}
	if other := subject.Mismatch(source, asked); other != nil && errors.As(err, new(*subject.Setup)) {
		found := language.Of(source)
		command := found.Command(j.Input.Problem, j.Input.Problem.Form.Options(j.Input.Sheet))
		return nil, &subject.Setup{Line: other.Line, Cause: otherLanguage.With(found.Name, asked.Name, command)}
	}
	return program, err
}

// Finding words a report, and if asked draws the program's run.
func Finding(r *diagnose.Report, drawn bool) *protocol.Finding {
	f := &protocol.Finding{
		Verdict: string(r.Verdict), Tried: r.Tried, Headline: protocol.Worded(r.Headline), Lines: r.Lines,
		Expected: strings.TrimSpace(r.Expected), Got: r.Got, Print: r.Print, Crash: r.Detail,
		Diagnosis: protocol.Worded(r.Diagnosis), Suspects: mistakeIDs(r.Mistakes), Near: mistakeIDs(r.Near),
	}
	for _, note := range r.Notes {
		f.Notes = append(f.Notes, &protocol.Note{Text: protocol.Worded(note.Text), Line: note.Line, Warns: note.Kind != subject.Adapted})
	}
	if r.Input == nil {
		return f
	}
	if f.Input, f.Text = r.Input.Text(), r.Text; r.Watched != nil {
		f.Watch = wordWatch(r.Watched)
		if drawn {
			film(&f.Watch, r.Input, r.Watched)
		}
	}
	return f
}
