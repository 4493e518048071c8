// Package cpp runs and watches programs in C++ and C, with nothing but the user's own compiler.
//
// A program is built twice at once. Run uses an ordinary optimised build, as a judge would.
// Watch uses a build of the instrumented source, which also finds faults such as an index out of bounds.
package cpp

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"kankan/internal/runner/cpp/habits"
	"kankan/internal/runner/cpp/probe"
	"kankan/internal/subject"
)

// program is a user's source with its builds.
type program struct {
	ctx    context.Context
	cancel context.CancelFunc
	busy   sync.WaitGroup // builds in the background
	runs   sync.RWMutex   // each run holds it for reading, so that Close can wait for them
	count  atomic.Int64   // of runs, which name their files by it

	path     string // the user's file
	folder   string // ours
	isC      bool
	compiler compiler
	habits   habits.Source
	notes    []subject.Note // those that hold for every run
	watcher  func() *watcher
}

// Prepare builds a program. It returns once Run is ready; the first Watch may have to wait for its build.
func Prepare(ctx context.Context, path, source string) (subject.Subject, error) {
	folder, err := os.MkdirTemp("", "kankan-cpp-")
	if err != nil {
		return nil, err
	}
	p := &program{path: path, folder: folder, isC: filepath.Ext(path) == ".c"}
	p.ctx, p.cancel = context.WithCancel(ctx)
	if err := p.build(source); err != nil {
		p.Close()
		return nil, err
	}
	context.AfterFunc(p.ctx, p.Close)
	return p, nil
}

// Run plays one input in the judge's build. It names no line, and finds no fault: Watch does.
func (p *program) Run(input string, limit time.Duration) (subject.Outcome, error) {
	result, err := p.execute(p.ctx, judgeFile, input, limit)
	return p.outcome(result), err
}

// Close ends the builds and the runs, and removes their files.
func (p *program) Close() {
	p.cancel()
	p.busy.Wait()
	p.runs.Lock()
	defer p.runs.Unlock()
	_ = os.RemoveAll(p.folder)
}

func (p *program) outcome(r probe.Result) subject.Outcome {
	out := subject.Outcome{Outcome: r.Outcome, Notes: slices.Concat(p.notes, r.Habits())}
	out.Detail = strings.ReplaceAll(out.Detail, p.sourceFile(), filepath.Base(p.path))
	return out
}
