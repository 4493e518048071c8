package browser

import (
	"errors"
	"regexp"
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/habits"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/runner/cpp/syntax"
	"kankan/internal/subject"
)

// onlyCpp matches what no C program has.
var onlyCpp = regexp.MustCompile(`using\s+namespace|std\s*::|#\s*include\s*<(\w+|bits/.*)>`)

var namesMain = regexp.MustCompile(`\bmain\s*\(`)

func (p *program) build(source string) error {
	mayBeC := !onlyCpp.MatchString(source)
	u, err := p.accept(source, false)
	if asCpp, refused := errors.AsType[*subject.Setup](err); refused && mayBeC {
		u, err = p.accept(source, true)
		// The language that got further is the one that was meant.
		if asC, refused := errors.AsType[*subject.Setup](err); refused && asC.Line <= asCpp.Line {
			err = asCpp
		}
	}
	if err != nil {
		return err
	}
	// The C library has a stand-in for a missing main, so the linker would not object.
	if !namesMain.MatchString(source) {
		return diagnostics.NoMain()
	}
	if err := p.watch(u, source, mayBeC); err != nil {
		return err
	}
	p.unit, p.notes = u, u.Notes
	if !p.watcher.Lack.IsZero() {
		p.notes = append(p.notes, subject.Note{Kind: subject.Warning, Text: p.watcher.Lack})
	}
	return nil
}

// accept finds a form of the source that Clang takes.
func (p *program) accept(source string, isC bool) (unit, error) {
	var u unit
	var broken error
	adapted := habits.AdaptToWasm(source, isC)
	dialect, messages, accepted := diagnostics.Settle(adapted.Text, isC, func(d diagnostics.Dialect) (messages string, accepted bool) {
		for _, width := range adapted.Widths() {
			u = unit{Source: width, isC: isC, dialect: d.Flags}
			if broken == nil {
				messages, accepted, broken = p.check(&u)
			}
			if accepted {
				break
			}
		}
		return messages, accepted
	})
	switch {
	case broken != nil:
		return u, broken
	case !accepted:
		return u, refusal(source, messages)
	case !dialect.Note.IsZero():
		u.Notes = append(u.Notes, subject.Note{Kind: subject.Warning, Text: dialect.Note})
	}
	u.Notes = append(u.Notes, diagnostics.Warnings(messages)...)
	return u, nil
}

// check asks whether a unit compiles, and cures what it can of it.
func (p *program) check(u *unit) (messages string, accepted bool, err error) {
	const mostCures = 3
	u.precompiled = u.fitsPrelude()
	for cures := 0; ; cures++ {
		var reply protocol.Compiled
		if err := p.ask.call(u.check(), &reply); err != nil || reply.Accepted {
			return reply.Messages, reply.Accepted, err
		}
		switch {
		case cures < mostCures && u.Cure(reply.Messages):
		case u.precompiled && !strings.Contains(u.Text, "bits/stdc++.h") && mayClash.MatchString(reply.Messages):
			// The prelude has names in sight that the program did not ask for.
			u.precompiled = false
		default:
			return reply.Messages, false, nil
		}
	}
}

var (
	mayClash       = regexp.MustCompile(`ambiguous|redefinition|conflicting|differ only|different language`)
	usesExceptions = regexp.MustCompile(`error: cannot use '\w+' with exceptions disabled`)
	gccsHeader     = regexp.MustCompile(`error: '((?:ext|bits|tr1)/\S+)' file not found`)
	errorInLibrary = regexp.MustCompile(`(?m)^/usr/\S+ error: `)
	tooMuchData    = regexp.MustCompile(`maximum memory too small`)
)

func refusal(source, messages string) error {
	setup := diagnostics.Refusal(source, strings.ReplaceAll(messages, habits.OwnSuffix, ""))
	switch header := gccsHeader.FindStringSubmatch(messages); {
	case header != nil:
		setup.Cause = onlyGCC.With(header[1])
	case usesExceptions.MatchString("error: " + diagnostics.FirstError(messages)):
		setup.Cause = noExceptions
	case tooMuchData.MatchString(messages):
		setup.Cause = largeGlobals
	case errorInLibrary.MatchString(messages):
		setup.Cause = engine.Join(" ", setup.Cause, otherLibrary)
	}
	return setup
}

// watch makes the instrumented build, or failing that a plain one.
func (p *program) watch(u unit, source string, mayBeC bool) error {
	var preprocessed, built protocol.Compiled
	broken := p.ask.call(u.preprocess(), &preprocessed)
	// After a failure of the browser's, nothing more is asked of it.
	call := func(request protocol.Request, reply protocol.Message) error {
		if broken == nil {
			broken = p.ask.call(request, reply)
		}
		return broken
	}
	parse := func(text string) (*syntax.Node, error) {
		var tree protocol.Tree
		if err := call(&protocol.Parse{Text: text}, &tree); err != nil {
			return nil, err
		}
		return syntax.Read(tree.Nodes), nil
	}
	compile := func(request *protocol.Compile) error {
		built = protocol.Compiled{}
		if err := call(request, &built); err != nil || built.Accepted {
			return err
		}
		return probe.Refused(built.Messages)
	}
	var err error = probe.Refused(preprocessed.Messages)
	if preprocessed.Accepted {
		options := instrument.Options{File: u.file(), C: u.isC, Narrow: true, StrictReturn: !mayBeC}
		p.watcher, err = probe.Build(preprocessed.Output, parse, options, func(program *instrument.Program) error {
			restoreNames(program)
			return compile(u.instrumented(program.Text))
		})
	}
	if err != nil {
		p.watcher, p.hasPlain = probe.Blind(err), true
		_ = compile(u.plain()) // what it says is in built
	}
	switch {
	case broken != nil:
		return broken
	case !built.Linked:
		return refusal(source, built.Messages)
	}
	return nil
}

func (p *program) buildPlain() error {
	var built protocol.Compiled
	if err := p.ask.call(p.unit.plain(), &built); err != nil {
		return err
	}
	if p.hasPlain = built.Linked; !built.Linked {
		return refusal(p.unit.Text, built.Messages)
	}
	return nil
}

// restoreNames gives the user back the names that a cure has changed.
func restoreNames(p *instrument.Program) {
	for i := range p.Variables {
		p.Variables[i].Name = strings.TrimSuffix(p.Variables[i].Name, habits.OwnSuffix)
	}
	for i := range p.Sites {
		p.Sites[i].Text = strings.NewReplacer(habits.OwnSuffix, "", habits.Widening, "").Replace(p.Sites[i].Text)
	}
}
