package page

import (
	"kankan/engine"
	"kankan/internal/view"
	"kankan/internal/view/words"
)

// This file backs window.kankan. A failure is the message that the page would show, or empty.

// Snapshot is a frame as the page script sees it.
type Snapshot struct {
	Index, Round, Step    int
	Phase, Caption, Board string
}

// waiter is a call that is answered once the player has got somewhere.
type waiter struct {
	ready func() (failure string, ready bool)
	done  func(failure string)
}

func (p *Page) answerWaiting() {
	for i := 0; i < len(p.waiting); i++ {
		w := p.waiting[i]
		if failure, ready := w.ready(); ready {
			p.waiting = append(p.waiting[:i], p.waiting[i+1:]...)
			i--
			w.done(failure)
		}
	}
}

func (p *Page) failWaiting(message engine.Text) {
	waiting := p.waiting
	p.waiting = nil
	for _, w := range waiting {
		w.done(p.text(message))
	}
}

func (p *Page) text(t engine.Text) string { return t.In(p.session.Preferences.Locale()) }

// Failure is the message that stands in place of a board, if there is no board.
func (p *Page) Failure() string {
	if p.session.Player.Input() == nil {
		return p.text(p.session.Shell.Alert)
	}
	return ""
}

// Frame returns the frame on screen.
func (p *Page) Frame() Snapshot {
	player := p.session.Player
	f := player.Frame()
	return Snapshot{player.Index(), f.Round, f.Step, f.Phase, p.text(f.Caption), player.Input().Problem.Form.Print(f.Board)}
}

// Link is the share URL of what is on screen.
func (p *Page) Link() string { return p.session.URL() }

// Seek pauses at a frame, or at the nearest that exists, and calls done once it is there.
func (p *Page) Seek(index int, done func(failure string)) {
	p.Do(func() {
		p.waiting = append(p.waiting, waiter{func() (string, bool) { return "", !p.session.Player.Jumping() }, done})
		p.session.Player.Seek(index)
	})
}

// Load shows an input, and calls done once its answer and length are known.
func (p *Page) Load(name, text, plan string, options engine.Options, done func(best engine.Solution, frames int, failure string)) {
	p.Do(func() {
		var in *engine.Input
		p.waiting = append(p.waiting, waiter{func() (string, bool) { return p.loaded(in) }, func(failure string) {
			if failure != "" {
				done(engine.Solution{}, 0, failure)
			} else {
				done(*p.session.Player.Best(), p.session.Player.Len(), "")
			}
		}})
		if err := p.load(name, text, plan, options); err != nil {
			p.failWaiting(engine.AsError(err).Text())
		}
		in = p.session.Player.Input()
	})
}

// named finds a problem, with the options that its name stands for and those given.
func (p *Page) named(name string, given engine.Options) (*engine.Problem, engine.Options, error) {
	problem, err := p.find(name)
	if err != nil {
		return nil, nil, err
	}
	options, _ := problem.Named(name)
	for option, value := range given {
		options[option] = value
	}
	return problem, options, nil
}

func (p *Page) load(name, text, plan string, given engine.Options) error {
	if p.asleep {
		// A refusal leaves this program asleep, and must still be in the page's language.
		p.session.Adopt(p.host.Handover())
	}
	problem, options, err := p.named(name, given)
	if err != nil {
		return err
	}
	// Options that the problem refuses must not stay behind and spoil what is typed next.
	if _, err := problem.Parse(problem.Examples[0].Input, options); err != nil {
		return err
	}
	p.wake()
	s := p.session
	s.Open(problem)
	s.Edit(false)
	s.Shell.Alert = engine.Text{}
	doc := s.Desk.Input
	if doc.LookWith(text, options); doc.Fault() != nil {
		return doc.Fault()
	}
	if plan != "" {
		if _, err := doc.Good().Puzzle.Start(plan); err != nil {
			return err
		}
	}
	s.Player.Play(doc.Good(), plan, engine.Position{})
	s.Player.NeedAnswer()
	return nil
}

func (p *Page) loaded(in *engine.Input) (failure string, ready bool) {
	player := p.session.Player
	if player.Input() != in {
		return p.text(words.Dropped.With()), true
	}
	if f := player.Search.Failure(); f != nil {
		return view.Failure(f, p.session.Preferences.Locale()), true
	}
	return "", player.Best() != nil && player.Complete()
}
