package debugger

import (
	"strings"

	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
	"kankan/internal/session/work"
)

// Stress looks for an input on which the user's program is wrong.
type Stress struct {
	Code *drafts.Draft
	Task work.Task

	bench    *bench
	debugger *Debugger
	finding  *protocol.Finding
	tested   *protocol.Stress
	unseen   bool
}

// Run tests the code. Nothing but the user's press may call it. A counterexample
// takes the board only if the user is still waiting for it, and has left the input alone.
func (s *Stress) Run(waiting func() bool) {
	doc := s.bench.doc
	before, finding := doc.State(), &protocol.Finding{}
	s.debugger.Leave()
	s.finding, s.unseen = nil, false
	s.tested = &protocol.Stress{Code: s.Code.Text(), Input: protocol.Input{
		Problem: doc.Problem.ID, Text: doc.Problem.Examples[0].Input, Options: protocol.WriteOptions(doc.Options()),
	}}
	s.Task.Start(s.bench.runner, s.tested, finding, func() {
		s.finding, s.unseen = finding, !waiting()
		if undisturbed := !s.unseen && doc.State() == before && !s.Stale(); undisturbed {
			s.Open()
		}
	})
}

// Finding is the last result, or nil.
func (s *Stress) Finding() *protocol.Finding { return s.finding }

// Stale reports whether the code or the options have changed since the finding.
func (s *Stress) Stale() bool {
	return s.tested.Code != s.Code.Text() || s.tested.Options != protocol.WriteOptions(s.bench.doc.Options())
}

// Unseen reports whether a finding came while the user was elsewhere.
func (s *Stress) Unseen() bool { return s.unseen }

// See notes that the finding is on screen.
func (s *Stress) See() { s.unseen = false }

// Shown reports whether the counterexample is the document's input.
func (s *Stress) Shown() bool {
	doc := s.bench.doc
	return doc.Text() == s.finding.Counterexample && protocol.WriteOptions(doc.Options()) == s.tested.Options
}

// Open shows the counterexample, if there is one, and checks the boards that the program printed on it.
func (s *Stress) Open() {
	f, d := s.finding, s.debugger
	if f.Counterexample == "" {
		return
	}
	d.Look(f.Counterexample, protocol.ReadOptions(s.tested.Options))
	d.Mistakes.SetGot(strings.Join(strings.Fields(f.Got), " "))
	if f.Print != "" {
		d.Comparison.start(f.Print, "", true)
	}
}
