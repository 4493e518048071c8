package session

import (
	"kankan/engine"
	"kankan/internal/hash"
	"kankan/internal/protocol"
	"kankan/internal/session/work"
)

// Travel is the wait for the program that has another problem. The open problem works on meanwhile.
type Travel struct {
	Task   work.Task
	runner work.Runner
	to     *protocol.Enter
}

// To is where the page is going, or has failed to go, or nil.
func (t *Travel) To() *protocol.Enter { return t.to }

// Retry asks for the program again.
func (t *Travel) Retry() { t.start(t.to) }

// GiveUp stays with the open problem.
func (t *Travel) GiveUp() {
	t.Task.Stop()
	t.to = nil
}

func (t *Travel) start(to *protocol.Enter) {
	t.to = to
	t.Task.Start(t.runner, to, &protocol.Enter{}, t.GiveUp)
}

// follow gives up a choice once the picker is closed, so that the problem never changes under the user's hands.
func (t *Travel) follow(picking bool) {
	if t.to != nil && t.to.Picked && !picking {
		t.GiveUp()
	}
}

// byAddress reports whether the address already names the problem that is awaited.
func (t *Travel) byAddress() bool { return t.to != nil && !t.to.Picked }

// Pick opens a problem that the user chose, with any options that a name of it stands for.
func (s *Session) Pick(id, name string) {
	p, err := s.Setup.Catalogue.Find(id)
	if err != nil {
		s.Travel.start(&protocol.Enter{Problem: id, Picked: true, Query: name})
		return
	}
	options, _ := p.Named(name)
	s.Shell.Close()
	s.Open(p)
	s.Desk.Input.Choose(options)
	s.Store.Prefer(lastProblem, p.ID)
}

// Depart sets out for another program, if the entry that the browser has gone to is for one.
func (s *Session) Depart(fragment, mark string) bool {
	var id string
	_, err := hash.Decode(fragment, func(name string) (*engine.Problem, error) {
		id = name
		return s.Setup.Catalogue.Find(name)
	})
	showsNoLink := id == "" && err != nil && (fragment == "" || mark != "")
	if showsNoLink && !s.Setup.Embed {
		id = s.wanted(mark)
	}
	if !s.Setup.Catalogue.Elsewhere(id) {
		s.Travel.GiveUp()
		return false
	}
	if s.Desk == nil {
		s.Open(s.Setup.Catalogue.Built[0])
	}
	s.Shell.Close()
	s.Shell.Alert = engine.Text{}
	s.address.leave()
	s.Travel.start(&protocol.Enter{Problem: id})
	return true
}
