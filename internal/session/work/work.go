// Package work follows the tasks that a part of the session has started.
package work

import "kankan/internal/protocol"

// Slice is how many milliseconds a long loop may hold the page's thread before it lets the page paint.
const Slice = 6

// Runner carries out requests and keeps the time.
type Runner interface {
	// Start may call done before it returns. After cancel it calls nothing.
	Start(request protocol.Record, progress, done func(protocol.Record)) (cancel func())
	After(milliseconds int, do func())
	// Now counts milliseconds since 1970.
	Now() int
}

// Task is one request at a time. Starting another drops the one before.
type Task struct {
	cancel   func()
	progress *protocol.Progress
	failure  *protocol.Failure
}

// Start sends a request. If all goes well, it fills in the reply and calls done.
func (t *Task) Start(runner Runner, request protocol.Request, reply protocol.Message, done func()) {
	t.Stop()
	finished := false
	hear := func(record protocol.Record) {
		t.progress = &protocol.Progress{}
		record.Read(t.progress)
	}
	cancel := runner.Start(protocol.Write(request), hear, func(record protocol.Record) {
		finished = true
		if *t = (Task{failure: record.Failure()}); t.failure == nil {
			record.Read(reply)
			done()
		}
	})
	if !finished {
		t.cancel = cancel
	}
}

// Loop calls step, in slices of time, until that returns false, and then calls done.
func (t *Task) Loop(runner Runner, step func() bool, done func()) {
	t.Stop()
	stopped := false
	t.cancel = func() { stopped = true }
	var slice func()
	slice = func() {
		for start := runner.Now(); !stopped; {
			if !step() {
				*t = Task{}
				done()
				return
			}
			if runner.Now()-start >= Slice {
				runner.After(0, slice)
				return
			}
		}
	}
	slice()
}

// Stop ends the task and forgets it.
func (t *Task) Stop() {
	if t.Running() {
		t.cancel()
	}
	*t = Task{}
}

// Cancel ends the task because the user said so.
func (t *Task) Cancel() {
	t.Stop()
	t.failure = &protocol.Failure{Stopped: true}
}

// Running reports whether a reply is awaited.
func (t *Task) Running() bool { return t.cancel != nil }

// Progress is the last that was heard of a running task, or nil.
func (t *Task) Progress() *protocol.Progress { return t.progress }

// Failure is why the last task gave no reply, or nil.
func (t *Task) Failure() *protocol.Failure { return t.failure }
