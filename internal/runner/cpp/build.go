package cpp

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/habits"
	"kankan/internal/subject"
)

//go:embed runtime
var runtimeFiles embed.FS

// The suffix is needed on Windows, and harms nowhere else.
const (
	judgeFile  = "judge.exe"
	objectFile = "judge.o"
)

// build makes the judge's build, and leaves the watching one under way.
func (p *program) build(source string) (err error) {
	if p.compiler, err = p.findCompiler(); err != nil {
		return err
	}
	p.habits = habits.Adapt(source, p.isC, p.compiler.isClang)
	p.notes = p.habits.Notes
	files, _ := fs.Sub(runtimeFiles, "runtime")
	if err := os.CopyFS(p.folder, files); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(p.folder, p.sourceFile()), []byte(p.habits.Text), 0o600); err != nil {
		return err
	}
	support := p.compileRuntime("process.c", "habits.c")
	recorder := p.compileRuntime("watch.c")
	attempts := 0
	d, messages, accepted := diagnostics.Settle(p.habits.Text, p.isC, func(d diagnostics.Dialect) (string, bool) {
		attempts++
		ctx, abandon := context.WithCancel(p.ctx)
		p.watcher = background(p, watchBuild{p, ctx, d, fmt.Sprint("watch", attempts), []func() error{support, recorder}}.run)
		messages, err := p.compiler.run(p.ctx, p.folder, p.flags(d, "-O2", "-Wuninitialized", "-c", p.sourceFile(), "-o", objectFile)...)
		if context.AfterFunc(p.ctx, abandon); err != nil {
			abandon()
		}
		return messages, err == nil
	})
	if !accepted {
		return p.refusal(source, messages)
	}
	if !d.Note.IsZero() {
		p.notes = append(p.notes, subject.Note{Kind: subject.Warning, Text: d.Note})
	}
	p.notes = append(p.notes, diagnostics.Warnings(messages)...)
	return p.linkJudge(source, support)
}

func (p *program) sourceFile() string { return diagnostics.SourceFile(p.isC) }

func (p *program) refusal(source, messages string) error {
	if p.ctx.Err() != nil {
		return p.ctx.Err()
	}
	return diagnostics.Refusal(source, messages)
}

func (p *program) linkJudge(source string, support func() error) error {
	if err := support(); err != nil {
		return err
	}
	args := append([]string{objectFile, "process.o", "habits.o", "-o", judgeFile}, p.compiler.linkFlags()...)
	if messages, err := p.compiler.run(p.ctx, p.folder, args...); err != nil {
		return p.refusal(source, messages)
	}
	return nil
}

// flags returns what reading the user's source takes, and then more.
func (p *program) flags(d diagnostics.Dialect, more ...string) []string {
	usersFolder, _ := filepath.Abs(filepath.Dir(p.path))
	flags := []string{"-DONLINE_JUDGE", "-fsigned-char", "-isystem", "include", "-iquote", usersFolder, "-include", "habits.h"}
	return slices.Concat(d.Flags, flags, p.compiler.leniency(p.isC), more)
}

// compileRuntime starts to compile files of the runtime, and returns what waits for that.
func (p *program) compileRuntime(files ...string) (wait func() error) {
	return background(p, func() error {
		args := []string{"-std=gnu11", "-O1", "-w", "-c"}
		for _, file := range files {
			args = append(args, "-x", "c", file) // g++ forgets the language after each file
		}
		messages, err := p.compiler.run(p.ctx, p.folder, args...)
		if p.ctx.Err() != nil {
			return p.ctx.Err()
		}
		if err != nil {
			return &subject.Setup{Cause: brokenCompiler.With(p.compiler.command[0], diagnostics.FirstError(messages))}
		}
		return nil
	})
}

// background starts work that Close waits for, and returns what waits for its result.
func background[T any](p *program, work func() T) (wait func() T) {
	wait = sync.OnceValue(work)
	p.busy.Go(func() { wait() })
	return wait
}
