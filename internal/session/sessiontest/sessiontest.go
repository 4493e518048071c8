// Package sessiontest stands in for the browser in tests of the session's parts.
package sessiontest

import (
	"slices"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/jobs"
	"kankan/internal/jobs/debugging"
	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
)

// Runner holds tasks and timers back until the test lets them run.
type Runner struct {
	Clock int
	// Tick is added to the clock at each reading. A large one makes every loop yield after a step.
	Tick int
	// Replies answers the kinds of request that it has, in place of the worker.
	Replies map[string]protocol.Message
	// Asked is the last request that Replies answered.
	Asked   protocol.Record
	pending []func()
}

// Now implements work.Runner.
func (r *Runner) Now() int {
	r.Clock += r.Tick
	return r.Clock
}

// After drops the timers of a second or more, which only clear messages.
func (r *Runner) After(milliseconds int, do func()) {
	if milliseconds < 1000 {
		r.pending = append(r.pending, func() {
			r.Clock += milliseconds
			do()
		})
	}
}

// Start implements work.Runner.
func (r *Runner) Start(request protocol.Record, _, done func(protocol.Record)) func() {
	cancelled := false
	r.pending = append(r.pending, func() {
		if !cancelled {
			done(r.reply(request))
		}
	})
	return func() { cancelled = true }
}

func (r *Runner) reply(request protocol.Record) protocol.Record {
	if reply, canned := r.Replies[request.Kind()]; canned {
		r.Asked = request
		return protocol.Write(reply)
	}
	if request["problem"] == "" {
		return protocol.Record{}
	}
	worker := &jobs.Worker{Find: problems.Find, Now: func() int { return 0 }, Pace: 1}
	return debugging.Run(worker, nil, request)
}

// Step runs the next thing that waits, and reports whether there was one.
func (r *Runner) Step() bool {
	if len(r.pending) == 0 {
		return false
	}
	next := r.pending[0]
	r.pending = slices.Delete(r.pending, 0, 1)
	next()
	return true
}

// Settle runs all that waits.
func (r *Runner) Settle() {
	for r.Step() {
	}
}

// Shelf is a storage that holds at most Room bytes.
type Shelf struct {
	drafts.Memory
	Room int
}

// NewShelf returns an empty shelf with the room of a browser's.
func NewShelf() *Shelf { return &Shelf{drafts.Memory{}, 5 << 20} }

// Used counts the bytes of all keys and values.
func (s *Shelf) Used() int {
	used := 0
	for key, value := range s.Memory {
		used += len(key) + len(value)
	}
	return used
}

// Set refuses a value that needs more room than is left.
func (s *Shelf) Set(key, value string) bool {
	growth := len(key) + len(value)
	if old, has := s.Memory[key]; has {
		growth -= len(key) + len(old)
	}
	return (growth <= 0 || s.Used()+growth <= s.Room) && s.Memory.Set(key, value)
}

// Problem finds a problem by its ID.
func Problem(t *testing.T, id string) *engine.Problem {
	t.Helper()
	p, err := problems.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Document returns a document that looks at a text, in a storage of its own.
func Document(t *testing.T, id, text string) (*drafts.Store, *drafts.Document) {
	t.Helper()
	store := drafts.NewStore(drafts.Memory{}, drafts.Memory{}, func() int { return 1 }, "test")
	doc := store.OpenDocument(Problem(t, id))
	doc.Look(text)
	return store, doc
}
