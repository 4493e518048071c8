// Package probe makes the watching build of a C or C++ program with whatever
// compiler there is, and reads what its runtime tells.
package probe

import (
	"errors"
	"slices"
	"sync"

	"kankan/engine"
	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/instrument"
	"kankan/internal/runner/cpp/syntax"
)

// Watcher is what is known of a watching build.
type Watcher struct {
	*instrument.Program             // nil if there is no such build
	Lack                engine.Text // what it cannot do, and why
	declarations        string
}

// Blind is the watcher of a program that has no watching build.
func Blind(cause error) *Watcher { return &Watcher{Lack: cannotWatch.With(cause.Error())} }

// Refused is a compiler's messages, as an error.
type Refused string

func (r Refused) Error() string { return diagnostics.FirstError(string(r)) }

// Build instruments a preprocessed source and has it compiled. Where the result does not
// compile, it spares the lines that the compiler names, and in the end keeps only the points.
func Build(preprocessed string, parse syntax.Parser, options instrument.Options, compile func(*instrument.Program) error) (*Watcher, error) {
	const mostRoundsOfSparing = 3
	w, parse := &Watcher{}, once(parse)
	for round := 0; ; round++ {
		var err error
		if w.Program, err = instrument.Source(preprocessed, parse, options); err == nil {
			err = compile(w.Program)
		}
		if err == nil {
			w.Text, w.declarations = "", w.Declarations()
			return w, nil
		}
		if options.OnlyPoints {
			return nil, err
		}
		var messages Refused
		errors.As(err, &messages)
		isSpared := func(line int) bool { return slices.Contains(options.Spared, line) }
		lines := slices.DeleteFunc(diagnostics.LinesOfErrors(string(messages)), isSpared)
		if options.Spared = append(options.Spared, lines...); len(lines) == 0 || round == mostRoundsOfSparing {
			options.OnlyPoints, w.Lack = true, withOnlyLines.With(err.Error())
		}
	}
}

// once returns a parser for one text.
func once(parse syntax.Parser) syntax.Parser {
	var first sync.Once
	var root *syntax.Node
	var err error
	return func(text string) (*syntax.Node, error) {
		first.Do(func() { root, err = parse(text) })
		return root, err
	}
}
