package debugger

import (
	"kankan/engine"
	"kankan/internal/protocol"
)

// screening keeps what is costly to work out at each render.
type screening struct {
	compared *engine.Input
	same     bool // as the finding's

	frame   int
	glimpse *protocol.Glimpse
}

// play goes to the wrong step, or else to the start. With a lead, it plays the frames that come just before.
func (s *Stress) play(lead int) {
	w, p := &s.finding.Watch, s.bench.player
	if in := s.bench.doc.Good(); p.Input() != in || p.Plan() != w.Plan || p.Twin() != nil {
		p.Play(in, w.Plan, engine.Position{})
	}
	if !w.HasStep() || s.Stale() {
		p.Seek(0)
		return
	}
	if p.Seek(max(w.Frame-lead, 0)); lead > 0 && w.Frame > 0 {
		p.Resume()
	}
}

// GoToStep shows the wrong step.
func (s *Stress) GoToStep() {
	s.Look()
	s.play(0)
}

// Watch is the program's run if it belongs beside the one that plays, and otherwise nil.
func (s *Stress) Watch() *protocol.Watch {
	if !s.plays() || len(s.finding.Watch.Glimpses) == 0 {
		return nil
	}
	return &s.finding.Watch
}

// WrongFrame is the first wrong step of the run that plays, or 0 if it has none.
func (s *Stress) WrongFrame() int {
	if !s.plays() {
		return 0
	}
	return s.finding.Watch.Frame
}

// plays reports whether the player has the run that the code was held against.
func (s *Stress) plays() bool {
	p := s.bench.player
	return s.finding != nil && !s.Stale() && s.Shown() && p.Plan() == s.finding.Watch.Plan && p.Twin() == nil
}

// Glimpse is the program's state at the frame on screen, or nil if that has no picture.
func (s *Stress) Glimpse() *protocol.Glimpse {
	w, frame := &s.finding.Watch, s.bench.player.Index()
	if frame < w.First || frame >= w.First+len(w.Glimpses) {
		return nil
	}
	if s.screen.glimpse == nil || s.screen.frame != frame {
		s.screen.frame, s.screen.glimpse = frame, &protocol.Glimpse{}
		protocol.Unpack(w.Glimpses[frame-w.First], s.screen.glimpse)
	}
	return s.screen.glimpse
}

// Marked lists the suspect lines while the code is that which was tested.
func (s *Stress) Marked() []int {
	if s.finding == nil || s.Stale() {
		return nil
	}
	return s.finding.Lines
}
