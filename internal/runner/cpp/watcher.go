package cpp

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"kankan/engine"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/runner/cpp/syntax"
	"kankan/internal/runner/cpp/treesitter"
)

// watcher is the watching build.
type watcher struct {
	*instrument.Program        // nil if there is no such build
	file                string // the executable
	declarations        string
	lack                engine.Text // what it cannot do, and why
}

// retreat is what is left out of one attempt to build, in case the one before it did not compile.
type retreat struct {
	instrument.Options
	lack engine.Text
}

var retreats = []retreat{
	{},
	{instrument.Options{NoChecks: true}, withoutChecks},
	{instrument.Options{NoBroken: true, NoVariables: true}, withoutVariables},
	{instrument.Options{NoBroken: true, NoVariables: true, NoChecks: true}, withOnlyLines},
}

// buildWatcher makes the watching build for one dialect, whose number keeps its files apart.
func (p *program) buildWatcher(ctx context.Context, number int, d dialect, objects ...func() error) *watcher {
	if !treesitter.Included() {
		return &watcher{lack: noParser}
	}
	name := fmt.Sprint("watch", number)
	sourceFile := name + ".ii"
	if p.isC {
		sourceFile = name + ".i"
	}
	compile := func(args ...string) error {
		if messages, err := p.compiler.run(ctx, p.folder, args...); err != nil {
			return errors.New(firstError(messages))
		}
		return nil
	}
	failed := func(err error) *watcher { return &watcher{lack: cannotWatch.With(err.Error())} }

	if err := compile(p.flags(d, "-include", "watch.h", "-O2", "-E", p.sourceFile(), "-o", sourceFile)...); err != nil {
		return failed(err)
	}
	preprocessed, err := os.ReadFile(filepath.Join(p.folder, sourceFile))
	if err != nil {
		return failed(err)
	}
	parse := parseOnce(ctx)
	var firstFailure error
	for _, r := range retreats {
		r.File, r.C = p.sourceFile(), p.isC
		program, err := instrument.Source(string(preprocessed), parse, r.Options)
		if err == nil {
			err = os.WriteFile(filepath.Join(p.folder, sourceFile), []byte(program.Text), 0o600)
		}
		if err == nil {
			err = compile(p.watchFlags(d, sourceFile, name+".o")...)
		}
		if err != nil {
			if firstFailure == nil {
				firstFailure = err
			}
			continue
		}
		for _, wait := range objects {
			if err := wait(); err != nil {
				return failed(err)
			}
		}
		link := []string{name + ".o", "process.o", "habits.o", "watch.o", "-o", name + ".exe"}
		if err := compile(append(link, p.compiler.linkFlags()...)...); err != nil {
			return failed(err)
		}
		program.Text = ""
		if firstFailure != nil {
			r.lack = r.lack.With(firstFailure.Error())
		}
		return &watcher{program, name + ".exe", program.Declarations(), r.lack}
	}
	return failed(firstFailure)
}

func (p *program) watchFlags(d dialect, source, object string) []string {
	flags := append([]string{"-O1", "-w", "-fsigned-char", "-c", source, "-o", object}, d.flags...)
	return append(flags, p.compiler.leniency(p.isC)...)
}

// parseOnce returns a parser for one text.
func parseOnce(ctx context.Context) syntax.Parser {
	var once sync.Once
	var root *syntax.Node
	var err error
	return func(text string) (*syntax.Node, error) {
		once.Do(func() { root, err = treesitter.Parse(ctx, text) })
		return root, err
	}
}
