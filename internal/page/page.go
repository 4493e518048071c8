// Package page wires a session to its view and to a host. It needs no browser.
package page

import (
	"math/rand/v2"
	"strconv"

	"kankan/engine"
	"kankan/internal/hash"
	"kankan/internal/jobs"
	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/drafts"
	"kankan/internal/session/work"
	"kankan/internal/ui"
	"kankan/internal/view"
)

// Host is the browser, as far as the page needs it. It never calls back before a method has returned.
type Host interface {
	work.Runner
	session.AddressBar
	ui.Screen
	Programs
	// Render takes nil to let go of the document.
	Render(*ui.Node)
}

// Setup is what the page knows at its start.
type Setup struct {
	session.Setup
	Browser, Tab drafts.Shelf
	Hash, Mark   string
	Params       map[string]string // an embed's options
	Asleep       bool              // another program has the document
}

// Page runs changes and renders their results.
type Page struct {
	host    Host
	find    func(name string) (*engine.Problem, error)
	session *session.Session
	view    *view.View
	asleep  bool
	depth   int // of nested calls to Do
	waiting []waiter
}

// New starts the page and renders its first frame, unless it is asleep.
func New(host Host, setup Setup) *Page {
	if setup.Embed {
		setup.Browser, setup.Tab = drafts.Memory{}, drafts.Memory{}
	}
	p := &Page{host: host, find: setup.Catalogue.Find, asleep: setup.Asleep}
	store := drafts.NewStore(setup.Browser, setup.Tab, host.Now, strconv.FormatUint(uint64(rand.Uint32()), 36))
	p.session = session.New(setup.Setup, runner{p}, store, host)
	p.view = view.New(p.session, host)
	p.Do(func() {
		switch {
		case setup.Asleep:
		case setup.Embed:
			p.startEmbed(attributes(setup.Params), setup.Hash)
		default:
			p.Navigate(setup.Hash, setup.Mark)
		}
	})
	return p
}

// Do runs a change of state and renders the result. A panic in either leaves a message and a working page.
func (p *Page) Do(change func()) {
	p.depth++
	p.guard(change)
	if p.depth == 1 && !p.asleep {
		p.guard(p.session.Sync)
		p.render()
	}
	if p.depth--; p.depth == 0 {
		p.answerWaiting()
	}
}

func (p *Page) render() {
	show := func() { p.host.Render(p.view.Render()) }
	if !p.guard(show) {
		// Whatever could not be shown is put away, so that the second try shows the message.
		p.guard(p.session.Retreat)
		p.guard(show)
	}
}

func (p *Page) guard(do func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			p.session.Shell.Alert = jobs.PanicText(cause)
			p.session.Player.Pause()
			p.failWaiting(p.session.Shell.Alert)
		}
	}()
	do()
	return true
}

// Key handles a key pressed anywhere.
func (p *Page) Key(e *ui.Event) { p.view.Key(e) }

// Navigate shows the entry that the browser's history has gone to.
func (p *Page) Navigate(fragment, mark string) {
	p.Do(func() {
		if !p.session.Depart(fragment, mark) {
			p.arrive(fragment, mark)
		}
	})
}

func (p *Page) arrive(fragment, mark string) {
	if p.session.Setup.Embed {
		p.showEmbedded(hash.Decode(fragment, p.find))
	} else {
		p.session.Navigate(fragment, mark)
	}
}

// HearOtherTab takes in a change that another tab has made to the storage.
func (p *Page) HearOtherTab() { p.Do(p.session.HearOtherTab) }

// Unload readies the page for a reload, and reports whether closing the tab would lose work.
func (p *Page) Unload() (unsaved bool) {
	p.session.NoteLast()
	return p.session.Store.Unsaved() > 0
}

// patience is how long a search may hold the page's own thread before it moves
// to a worker. Most finish sooner, and so need no second engine.
const patience = 5 // milliseconds

// runner is the host's, with a render after each callback.
type runner struct{ page *Page }

func (r runner) Now() int { return r.page.host.Now() }

func (r runner) After(milliseconds int, do func()) {
	r.page.host.After(milliseconds, func() { r.page.Do(do) })
}

func (r runner) Start(request protocol.Record, progress, done func(protocol.Record)) (cancel func()) {
	here := jobs.Worker{Find: r.page.find, Now: r.Now, Pace: patience, Report: func(*protocol.Progress) bool { return false }}
	if reply := here.Search(request); reply != nil {
		if f := reply.Failure(); f == nil || !f.Stopped {
			done(reply)
			return func() {}
		}
		request.MarkSearch()
	}
	rendered := func(hear func(protocol.Record)) func(protocol.Record) {
		return func(record protocol.Record) { r.page.Do(func() { hear(record) }) }
	}
	return r.page.host.Start(request, rendered(progress), rendered(done))
}
