// Package python runs and watches Python programs. Each concurrent run has a resident
// interpreter, which the files in kankan/ make fresh for every input. The page uses those files too.
package python

import (
	"context"
	"embed"
	"os"
	"path/filepath"
	"sync"
	"time"

	"kankan/internal/runner/python/remarks"
	"kankan/internal/subject"
)

//go:embed kankan/*.py
var harness embed.FS

type program struct {
	ctx          context.Context
	cancel       func()
	interpreter  string
	path, source string
	folder       string // holds the harness and the inputs

	mutex   sync.Mutex
	idle    []*worker
	living  sync.WaitGroup // the interpreters' processes
	cleanUp func()
}

// Prepare finds Python and compiles the source. path is never written to, nor is its folder.
func Prepare(ctx context.Context, path, source string) (subject.Subject, error) {
	interpreter, err := find(ctx)
	if err != nil {
		return nil, err
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	p := &program{interpreter: interpreter, path: path, source: source}
	if p.folder, err = os.MkdirTemp("", "kankan-python-"); err != nil {
		return nil, &subject.Setup{Cause: noScratch(err.Error())}
	}
	if err := os.CopyFS(p.folder, harness); err != nil {
		_ = os.RemoveAll(p.folder)
		return nil, &subject.Setup{Cause: noScratch(err.Error())}
	}
	p.ctx, p.cancel = context.WithCancel(ctx)
	p.cleanUp = sync.OnceFunc(p.removeFiles)
	context.AfterFunc(p.ctx, p.cleanUp)
	first, err := p.take()
	if err != nil {
		p.Close()
		return nil, err
	}
	p.idle = append(p.idle, first)
	return p, nil
}

func (p *program) Run(input string, limit time.Duration) (subject.Outcome, error) {
	return p.play(input, 0, limit)
}

func (p *program) Watch(input string, side int, limit time.Duration) (subject.Outcome, error) {
	return p.play(input, max(side, 1), limit)
}

func (p *program) Close() {
	p.cancel()
	p.cleanUp()
}

func (p *program) removeFiles() {
	p.mutex.Lock() // so that none is just starting
	defer p.mutex.Unlock()
	p.living.Wait()
	_ = os.RemoveAll(p.folder)
}

func (p *program) play(input string, side int, limit time.Duration) (subject.Outcome, error) {
	w, err := p.take()
	if err != nil {
		return subject.Outcome{}, err
	}
	r := w.play(input, side, limit)
	if r.spent {
		w.end()
	} else {
		p.mutex.Lock()
		p.idle = append(p.idle, w)
		p.mutex.Unlock()
	}
	if err := p.ctx.Err(); err != nil {
		return subject.Outcome{}, err
	}
	var setup *subject.Setup
	if r.Notes, setup = remarks.Read(r.remarks); setup != nil {
		return r.Outcome, setup
	}
	return r.Outcome, nil
}

// take returns an idle worker, or starts one.
func (p *program) take() (*worker, error) {
	w, isNew, err := p.idleOrNew()
	if err != nil || !isNew {
		return w, err
	}
	r := w.load(p.source, p.path)
	_, setup := remarks.Read(r.remarks)
	if r.spent {
		setup = &subject.Setup{Cause: cannotStart(r.Detail)}
	}
	if setup == nil {
		return w, nil
	}
	w.end()
	if err := p.ctx.Err(); err != nil {
		return nil, err
	}
	return nil, setup
}

func (p *program) idleOrNew() (w *worker, isNew bool, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if err := p.ctx.Err(); err != nil {
		return nil, false, err
	}
	if last := len(p.idle) - 1; last >= 0 {
		w, p.idle = p.idle[last], p.idle[:last]
		return w, false, nil
	}
	if w, err = p.start(); err != nil {
		return nil, false, &subject.Setup{Cause: cannotStart(err.Error())}
	}
	return w, true, nil
}
