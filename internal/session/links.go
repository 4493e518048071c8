package session

import (
	"kankan/internal/hash"
	"kankan/internal/protocol"
	"kankan/internal/session/debugger"
	"kankan/internal/session/drafts"
)

// linkedStill is the board of somebody's program that a link has brought, for one frame of one run.
type linkedStill struct {
	hash.Still
	frame  hash.Link
	packed string
}

func (s *Session) frame() hash.Link {
	return hash.Link{Input: s.Player.Input(), Plan: s.Player.Plan(), At: s.Player.Position()}
}

// Still is a link's picture of a program's board, if it belongs beside the frame on screen.
func (s *Session) Still() *hash.Still {
	if s.linked.packed == "" || s.linked.frame != s.frame() || s.Player.Twin() != nil {
		return nil
	}
	return &s.linked.Still
}

// Link is what the address holds: all that a reload could not get from the user's own storage.
func (s *Session) Link() hash.Link {
	l := s.frame()
	l.View = hash.View{Camera: s.Camera, ZeroBased: s.Preferences.linkedOrigin}
	if duel := s.Desk.Debugger.Mistakes.Duel(); duel != nil {
		l.View.Mistake, l.View.MistakePlan, l.View.Past = duel.Mistake, duel.WrongPlan, s.Player.Past()
	}
	if s.Still() != nil {
		l.View.Still = s.linked.packed
	}
	return l
}

// Shared is all that is on screen, for somebody else to open.
func (s *Session) Shared() hash.Link {
	l := s.Link()
	l.View.ZeroBased = s.Preferences.Locale().ZeroBased
	if report := s.ComparedPrint(); report != nil && report.Playable {
		l.View.Still = s.PrintedBoard(report).Pack()
	} else if w := s.Watch(); w != nil && w.HasStep() && s.Player.Index() == w.Frame {
		l.View.Still = w.Still
	}
	return l
}

// URL is the share link of what is on screen.
func (s *Session) URL() string { return s.Setup.Base + "#" + s.Shared().Encode() }

// ComparedPrint is the report whose wrong board stands beside the frame on screen, or nil.
func (s *Session) ComparedPrint() *protocol.Report {
	if c := s.Desk.Debugger.Comparison; s.Shell.tab == DebugTab && c.Shown() {
		return c.Report()
	}
	return nil
}

// PrintedBoard is the wrong board of a report.
func (s *Session) PrintedBoard(r *protocol.Report) hash.Still {
	return hash.Still{Scene: debugger.Numbers(r.Expected, r.Printed, s.Player.Frame().Scene.Below), Marks: r.Cells()}
}

// Show plays a link. Its board is looked at, and not the user's own.
func (s *Session) Show(l hash.Link) {
	p := l.Input.Problem
	s.Open(p)
	s.Desk.Editor.Switch(false)
	s.Desk.Input.LookWith(l.Input.Text(), p.Form.Options(l.Input.Sheet))
	s.resume(l)
}

// play plays a link's plan and frame, and reports whether its board is the document's.
func (s *Session) play(l hash.Link) bool {
	in := s.Desk.Input.Good()
	if !drafts.SameBoard(in, l.Input) {
		return false
	}
	s.Player.Play(in, l.Plan, l.At)
	return true
}

// resume is play with the link's view.
func (s *Session) resume(l hash.Link) {
	if !s.play(l) {
		return
	}
	l.Input, s.Camera = s.Player.Input(), l.View.Camera
	s.Preferences.linkedOrigin = l.View.ZeroBased
	s.linked = linkedStill{frame: hash.Link{Input: l.Input, Plan: l.Plan, At: l.At}, packed: l.View.Still}
	if l.View.Still != "" {
		s.linked.Still, _ = hash.UnpackStill(l.View.Still)
	}
	if l.View.Mistake == nil {
		return
	}
	twin, _ := l.MistakenRun() // decoding has tried it
	duel := &debugger.Duel{Mistake: l.View.Mistake, Duel: protocol.Duel{RightPlan: l.Plan, WrongPlan: l.View.MistakePlan, Index: -1}, Linked: true}
	s.Desk.Debugger.Follow()
	s.Desk.Debugger.Mistakes.Resume(duel, twin, l.At, l.View.Past)
	s.Shell.tab, s.Shell.Tool = DebugTab, MistakesTool
}
