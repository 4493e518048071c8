package page

import (
	"kankan/internal/protocol"
	"kankan/internal/view"
	"kankan/internal/view/words"
)

// Programs is the site's other programs, each with problems of its own. One is awake, and has the document.
type Programs interface {
	// Handover is Page.Handover of the one that is awake.
	Handover() protocol.Record
	// TakeOver puts that one to sleep, and sends the window's events here.
	TakeOver()
}

// Enter takes the page over, for a request that the program before has made.
func (p *Page) Enter(request protocol.Record, fragment, mark string) {
	var to protocol.Enter
	request.Read(&to)
	p.Do(func() {
		if p.wake(); to.Picked {
			p.session.Pick(to.Problem, to.Query)
		} else {
			p.arrive(fragment, mark)
		}
	})
}

// Handover is what the next program must know.
func (p *Page) Handover() protocol.Record { return p.session.Handover() }

// Sleep lets go of the document, and keeps every problem as it was left.
func (p *Page) Sleep() {
	p.asleep = true
	p.failWaiting(words.Dropped.With())
	p.guard(p.session.Sleep)
	p.host.Render(nil)
}

func (p *Page) wake() {
	if !p.asleep {
		return
	}
	handover := p.host.Handover()
	p.host.TakeOver()
	p.asleep = false
	p.session.Wake(handover)
	// A view remembers what it has done to the document.
	p.view = view.New(p.session, p.host)
}
