package page

import (
	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// patience is how long a job may hold the page's own thread before it moves to
// a worker. Most finish sooner, and so need no second engine.
const patience = 5 // milliseconds

// work is one long task at a time. Starting another drops the one before.
type work struct {
	cancel   func()
	progress []string
	failure  engine.Text
}

func (w *work) running() bool { return w.cancel != nil }

func (w *work) stop() {
	if w.running() {
		w.cancel()
	}
	*w = work{}
}

// job runs a job on the current input in a worker, and passes on a good reply.
func (a *App) job(w *work, kind string, args []string, done func(reply []string)) {
	a.task(w, "engine", jobs.Request(kind, a.player.input, a.locale, args...), done)
}

// search is job for the kinds that the page's own program can do, if they are quick.
func (a *App) search(w *work, kind string, args []string, done func(reply []string)) {
	w.stop()
	reply := jobs.Search(jobs.Request(kind, a.player.input, a.locale, args...), jobs.Peer{Pace: patience, Report: func([]string) bool { return false }})
	if reply[0] == jobs.Stopped {
		a.job(w, kind, args, done)
	} else {
		a.finish(w, reply, done)
	}
}

func (a *App) task(w *work, name string, args []string, done func(reply []string)) {
	w.stop()
	w.cancel = a.host.Start(name, args,
		func(progress []string) { a.Do(func() { w.progress = progress }) },
		func(reply []string) { a.Do(func() { a.finish(w, reply, done) }) })
}

func (a *App) finish(w *work, reply []string, done func([]string)) {
	*w = work{}
	switch reply[0] {
	case "":
		done(reply[1:])
	case "failed":
		w.failure = engine.Say("작업이 중간에 멈췄습니다({0}). 연결을 확인하고 다시 해 보세요.", "The work stopped short ({0}). Check the connection and try again.", reply[1])
	default:
		w.failure = engine.Plain(reply[0])
	}
	if w == &a.player.search && !w.failure.IsZero() {
		a.settle(a.text(w.failure))
	}
}

// workView shows a task's progress with a cancel button, or why it ended. Retry may be nil.
func (a *App) workView(w *work, label string, retry func()) *ui.Node {
	if !w.failure.IsZero() {
		return ui.E("div.work.failed", ui.T("span", a.text(w.failure)).Set("role", "status"), button("", a.say("다시 시도", "Try again"), retry).If(retry != nil))
	}
	if !w.running() {
		return nil
	}
	bar := ui.E("progress").Set("aria-label", label)
	if p := w.progress; p != nil {
		if p[1] != "0" {
			bar.Set("max", p[1], "value", p[0])
		}
		if p[3] != "" {
			label = p[3]
		} else if p[1] != "0" && jobs.Int(p[2]) > 0 {
			label += a.say(" · 지금까지 최고 {0}", " · best so far {0}", p[2])
		}
	}
	return ui.E("div.work", ui.T("span", label), button("", a.say("취소", "Cancel"), func() {
		w.stop()
		a.finish(w, []string{a.say("취소했습니다.", "Cancelled.")}, nil)
	}), bar)
}
