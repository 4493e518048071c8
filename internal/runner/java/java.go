// Package java runs and watches a Java program with nothing but the user's JDK.
//
// The work is done by the Java classes in host. Builder compiles the source twice,
// plain and instrumented, and each Host is a JVM that plays input after input.
package java

import (
	"context"
	"os"
	"strconv"
	"sync"

	"kankan/internal/subject"
)

// build is a compiled program.
type build struct {
	mode    string // "run" or "watch"
	classes string
	outline string // the declarations that begin its traces
}

type program struct {
	ctx    context.Context
	cancel context.CancelFunc
	tools  jdk
	dir    string
	notes  []subject.Note

	plain        build
	watched      build // zero if the source could not be instrumented
	instrumented chan struct{}

	mu     sync.Mutex
	idle   []*jvm
	busy   sync.WaitGroup
	closed sync.Once
}

// Prepare compiles a program. The name of its file does not matter.
func Prepare(ctx context.Context, _, source string) (subject.Subject, error) {
	tools, err := findJDK()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "kankan-java-")
	if err != nil {
		return nil, &subject.Setup{Cause: noScratch.With(err.Error())}
	}
	p := &program{tools: tools, dir: dir, instrumented: make(chan struct{})}
	p.ctx, p.cancel = context.WithCancel(ctx)
	if err := p.compile(source); err != nil {
		p.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, err
	}
	context.AfterFunc(p.ctx, p.Close)
	return p, nil
}

func (p *program) compile(source string) error {
	if err := installHost(p.ctx, p.tools, p.dir); err != nil {
		return err
	}
	builder, err := startJVM(p.ctx, p.tools, p.dir, builderFlags)
	if err != nil {
		return p.broken(err.Error())
	}
	reply, err := builder.ask(source)
	if err != nil {
		return p.broken(builder.lastWords())
	}
	if reply[0] != "built" {
		builder.stop()
		return refusal(reply)
	}
	p.plain, p.notes = build{mode: "run", classes: reply[1]}, readNotes(reply[2])
	p.busy.Go(func() {
		defer builder.stop()
		defer close(p.instrumented)
		if reply, err := builder.receive(); err == nil && reply[0] == "built" {
			p.watched = build{mode: "watch", classes: reply[1], outline: reply[2]}
		}
	})
	return nil
}

// refusal words the Builder's reason for building nothing.
func refusal(reply []string) error {
	if reply[0] == "no-main" {
		return &subject.Setup{Cause: noMain}
	}
	line, _ := strconv.Atoi(reply[1])
	return &subject.Setup{Line: line, Cause: compileError(line, reply[2], reply[3])}
}

// broken is the error for a JDK that fails at something other than the user's program.
func (p *program) broken(said string) error {
	if err := p.ctx.Err(); err != nil {
		return err
	}
	return &subject.Setup{Cause: brokenJDK.With(p.tools.java, said)}
}

func (p *program) Close() {
	p.closed.Do(func() {
		// Under the lock, so that no run begins once the wait has.
		p.mu.Lock()
		p.cancel()
		p.mu.Unlock()
		p.busy.Wait()
		for _, host := range p.idle {
			host.stop()
		}
		_ = os.RemoveAll(p.dir)
	})
}
