package page

import (
	"kankan/engine"
	"kankan/engine/problems"
)

// Snapshot is a frame as the page script sees it.
type Snapshot struct {
	Index, Round          int
	Phase, Caption, Board string
}

// Frame returns the frame on screen.
func (a *App) Frame() Snapshot {
	f := a.player.frame
	return Snapshot{a.player.index, f.Round, f.Phase, a.text(f.Caption), a.player.input.Problem.Form.Print(f.Board)}
}

// Seek pauses at a frame, or at the nearest that exists.
func (a *App) Seek(index int) { a.goTo(index) }

// Failure is the message that stands in place of a board, if there is no board.
func (a *App) Failure() string {
	if a.player.input == nil {
		return a.text(a.alert)
	}
	return ""
}

// Load shows an input, and calls done once its answer and length are known, or with the page's message.
func (a *App) Load(id, text, plan string, options engine.Options, done func(answer, frames int, failure string)) {
	p, err := problems.Find(id)
	if err == nil {
		a.newEntry()
		a.switchTo(p)
		a.doc.remember()
		// Options that the problem refuses must not stay behind and spoil what is typed next.
		if _, err = p.Parse(p.Examples[0].Input, options); err == nil {
			a.doc.version = version{text, options}
		}
		a.doc.parse(a.doc.version)
	}
	if err == nil && a.doc.fault != nil {
		err = a.doc.fault
	}
	if err == nil && plan != "" {
		_, err = a.doc.good.Puzzle.Start(plan)
	}
	if err != nil {
		if a.doc != nil {
			a.show(a.doc.version)
		}
		done(0, 0, a.text(engine.AsError(err).Text()))
		return
	}
	a.editor.on, a.alert = false, engine.Text{}
	a.play(a.doc.good, plan, engine.Position{})
	if p := &a.player; p.hasPlans() && p.best == nil && !p.search.running() {
		a.solve()
	}
	a.player.waiting = append(a.player.waiting, func(failure string) {
		if failure != "" {
			done(0, 0, failure)
		} else {
			done(a.player.best.Answer, a.length(), "")
		}
	})
	if failure := a.player.search.failure; !failure.IsZero() {
		a.settle(a.text(failure))
	}
	a.settleIfReady()
}

func (a *App) settleIfReady() {
	if a.player.best != nil && a.player.complete {
		a.settle("")
	}
}

func (a *App) settle(failure string) {
	waiting := a.player.waiting
	a.player.waiting = nil
	for _, done := range waiting {
		done(failure)
	}
}
