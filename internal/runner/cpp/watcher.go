package cpp

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/runner/cpp/syntax"
	"kankan/internal/runner/cpp/treesitter"
)

// watcher is the watching build.
type watcher struct {
	*probe.Watcher
	file string // the executable
}

// watchBuild is the work of making a watcher in one dialect.
type watchBuild struct {
	*program
	abandoned context.Context
	dialect   diagnostics.Dialect
	name      string         // of its files
	runtime   []func() error // each waits for a part of the runtime
}

func (b watchBuild) run() *watcher {
	if !treesitter.Included() {
		return &watcher{Watcher: &probe.Watcher{Lack: noParser}}
	}
	file := b.name + ".exe"
	w, err := b.compile()
	for _, wait := range b.runtime {
		if err == nil {
			err = wait()
		}
	}
	if err == nil {
		objects := []string{b.name + ".o", "process.o", "habits.o", "watch.o", "-o", file}
		err = b.command(append(objects, b.compiler.linkFlags()...))
	}
	if err != nil {
		w = probe.Blind(err)
	}
	return &watcher{w, file}
}

func (b watchBuild) command(args []string) error {
	if messages, err := b.compiler.run(b.abandoned, b.folder, args...); err != nil {
		return probe.Refused(messages)
	}
	return nil
}

func (b watchBuild) compile() (*probe.Watcher, error) {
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
	flags := slices.Concat(b.dialect.Flags, b.compiler.leniency(b.isC), []string{"-O1", "-w", "-fsigned-char", "-c", source, "-o", b.name + ".o"})
	parse := func(text string) (*syntax.Node, error) { return treesitter.Parse(b.abandoned, text) }
	return probe.Build(string(preprocessed), parse, instrument.Options{File: b.sourceFile(), C: b.isC}, func(p *instrument.Program) error {
		if err := os.WriteFile(path, []byte(p.Text), 0o600); err != nil {
			return err
		}
		return b.command(flags)
	})
}
