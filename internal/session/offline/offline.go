// Package offline is the saving of the whole site for use with no network.
package offline

import (
	"kankan/internal/protocol"
	"kankan/internal/session/work"
)

// Offline knows how much of the site the browser has yet to keep.
type Offline struct {
	Saving work.Task

	runner  work.Runner
	asking  work.Task
	lacking *protocol.Lacking
	fresh   bool
}

// New returns an Offline that has asked nothing yet.
func New(runner work.Runner) *Offline { return &Offline{runner: runner} }

// Follow asks again each time that the answer comes on screen, since using the page saves parts of it.
func (o *Offline) Follow(shown bool) {
	wanted := shown && !o.Saving.Running()
	if wanted && !o.fresh {
		o.ask(&o.asking, false)
	}
	o.fresh = wanted
}

// Save fetches what is lacking.
func (o *Offline) Save() {
	o.asking.Stop()
	o.ask(&o.Saving, true)
}

func (o *Offline) ask(task *work.Task, save bool) {
	lacking := &protocol.Lacking{}
	task.Start(o.runner, &protocol.AskOffline{Save: save}, lacking, func() { o.lacking, o.fresh = lacking, true })
}

// Lacking is the last answer, or nil.
func (o *Offline) Lacking() *protocol.Lacking { return o.lacking }
