package cpp

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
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

// watchBuild is the work of making a watcher in one dialect.
type watchBuild struct {
	*program
	abandoned context.Context
	dialect   dialect
	name      string         // of its files
	runtime   []func() error // each waits for a part of the runtime
}

// refused is a compiler's messages.
type refused string

func (r refused) Error() string { return firstError(string(r)) }

func (b watchBuild) run() *watcher {
	if !treesitter.Included() {
		return &watcher{lack: noParser}
	}
	w, err := b.compile()
	for _, wait := range b.runtime {
		if err == nil {
			err = wait()
		}
	}
	if err == nil {
		objects := []string{b.name + ".o", "process.o", "habits.o", "watch.o", "-o", w.file}
		err = b.command(append(objects, b.compiler.linkFlags()...))
	}
	if err != nil {
		return &watcher{lack: cannotWatch.With(err.Error())}
	}
	return w
}

func (b watchBuild) command(args []string) error {
	if messages, err := b.compiler.run(b.abandoned, b.folder, args...); err != nil {
		return refused(messages)
	}
	return nil
}

// compile instruments and compiles the source. Where the result does not compile, it
// spares the lines that the compiler names, and in the end keeps only the points.
func (b watchBuild) compile() (*watcher, error) {
	const mostRoundsOfSparing = 3
	source := b.name + ".ii"
	if b.isC {
		source = b.name + ".i"
	}
	if err := b.command(b.flags(b.dialect, "-include", "watch.h", "-O2", "-E", b.sourceFile(), "-o", source)); err != nil {
		return nil, err
	}
	path := filepath.Join(b.folder, source)
	preprocessed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	flags := slices.Concat(b.dialect.flags, b.compiler.leniency(b.isC), []string{"-O1", "-w", "-fsigned-char", "-c", source, "-o", b.name + ".o"})
	options, parse := instrument.Options{File: b.sourceFile(), C: b.isC}, parseOnce(b.abandoned)
	w := &watcher{file: b.name + ".exe"}
	for round := 0; ; round++ {
		if w.Program, err = instrument.Source(string(preprocessed), parse, options); err == nil {
			err = os.WriteFile(path, []byte(w.Text), 0o600)
		}
		if err == nil {
			err = b.command(flags)
		}
		if err == nil {
			w.Text, w.declarations = "", w.Declarations()
			return w, nil
		}
		if options.OnlyPoints {
			return nil, err
		}
		var messages refused
		errors.As(err, &messages)
		lines := slices.DeleteFunc(linesOfErrors(string(messages)), func(line int) bool { return slices.Contains(options.Spared, line) })
		if options.Spared = append(options.Spared, lines...); len(lines) == 0 || round == mostRoundsOfSparing {
			options.OnlyPoints, w.lack = true, withOnlyLines.With(err.Error())
		}
	}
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
