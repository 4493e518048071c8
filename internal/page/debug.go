package page

import (
	"strings"

	"kankan/engine"
	"kankan/internal/language"
	"kankan/internal/protocol"
	"kankan/internal/view"
	"kankan/internal/view/words"
)

// Debugging is a call of window.kankan.debug.
type Debugging struct {
	Problem, Language, Source string
	Options                   engine.Options
	Input                     *string // tried first
	Seed                      int
}

// Debug judges a program, and calls done with the object that `kankan debug --json` prints.
// It shows nothing, and leaves every desk alone.
func (p *Page) Debug(d Debugging, done func(result map[string]any, failure string)) {
	if p.asleep {
		p.session.Adopt(p.host.Handover())
	}
	in, err := p.debugged(&d)
	if err != nil {
		done(nil, p.text(engine.AsError(err).Text()))
		return
	}
	asked := language.Named(d.Language)
	switch {
	case asked == nil:
		done(nil, p.text(words.UnknownLanguage.With(d.Language)))
	case !p.session.Setup.Runs(asked):
		command := asked.Command(in.Problem, in.Problem.Form.Options(in.Sheet))
		advice := words.UseCommand.With(asked.Name, view.WhereToGet(p.session.Setup.Downloads), command)
		done(p.verdict(&protocol.Finding{Verdict: protocol.Setup, Headline: protocol.Worded(advice)}), "")
	default:
		request := &protocol.Stress{Input: protocol.InputOf(in), Language: asked.ID, Code: d.Source, Given: d.Input != nil, Seed: d.Seed, Unseen: true}
		p.judge(request, done)
	}
}

// debugged is the input that a call names, or else an example with its options.
func (p *Page) debugged(d *Debugging) (*engine.Input, error) {
	if p.session.Setup.Embed {
		return nil, engine.Refuse(words.NoCodeInEmbed.With())
	}
	problem, options, err := p.named(d.Problem, d.Options)
	if err != nil {
		return nil, err
	}
	if d.Input == nil {
		return problem.Parse(problem.Examples[0].Input, options)
	}
	in, err := problem.Parse(*d.Input, options)
	if err == nil && !in.Legal {
		return nil, engine.Refuse(words.PastLimits.With())
	}
	return in, err
}

func (p *Page) judge(request *protocol.Stress, done func(result map[string]any, failure string)) {
	p.host.Start(protocol.Write(request), func(protocol.Record) {}, func(reply protocol.Record) {
		if p.asleep {
			p.session.Adopt(p.host.Handover())
		}
		if f := reply.Failure(); f != nil {
			done(nil, view.Failure(f, p.session.Preferences.Locale()))
			return
		}
		var finding protocol.Finding
		reply.Read(&finding)
		done(p.verdict(&finding), "")
	})
}

// array is a list as syscall/js takes it.
func array[T any](items []T) []any {
	all := []any{}
	for _, item := range items {
		all = append(all, item)
	}
	return all
}

func (p *Page) verdict(f *protocol.Finding) map[string]any {
	locale, notes := p.session.Preferences.Locale(), []any{}
	for _, n := range f.Notes {
		note := map[string]any{"warning": n.Warns, "message": n.Text.In(locale)}
		if notes = append(notes, note); n.Line > 0 {
			note["line"] = n.Line
		}
	}
	result := map[string]any{
		"verdict": f.Verdict, "tried": f.Tried, "message": strings.TrimSpace(f.Headline.In(locale) + " " + f.Watch.Summary.In(locale)),
		"lines": array(f.Lines), "mistakes": array(f.Suspects), "near": array(f.Near), "notes": notes,
	}
	if f.Failed() {
		result["input"], result["expected"], result["got"] = f.Input, f.Expected, f.Got
	}
	if f.Crash != "" {
		result["error"] = f.Crash
	}
	if w := &f.Watch; w.HasStep() {
		step := map[string]any{"round": w.At.Round, "phase": w.At.Phase, "variable": w.Variable}
		field := "wrongBy"
		if w.Sure {
			field = "step"
		}
		if result[field] = step; w.Name != "" {
			step["name"] = w.Name
		}
	}
	return result
}
