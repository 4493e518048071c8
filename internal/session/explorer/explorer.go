// Package explorer tries other plans of the input that plays.
package explorer

import (
	"kankan/engine"
	"kankan/internal/session/player"
	"kankan/internal/session/work"
)

// Explorer belongs to one input. Which of its parts exists depends only on what the puzzle can do.
type Explorer struct {
	Task       work.Task
	Placements *Placements
	Moves      *Moves

	runner work.Runner
	player *player.Player
	input  *engine.Input
	trail  []bookmark
}

type bookmark struct {
	plan string
	at   engine.Position
}

// New returns the explorer of the input that a player has.
func New(runner work.Runner, p *player.Player) *Explorer {
	e := &Explorer{runner: runner, player: p, input: p.Input()}
	switch puzzle := e.input.Puzzle.(type) {
	case engine.Placer:
		e.Placements = &Placements{explorer: e, puzzle: puzzle}
	case engine.Mover:
		e.Moves = &Moves{explorer: e, puzzle: puzzle}
	}
	return e
}

// Input is what is explored.
func (e *Explorer) Input() *engine.Input { return e.input }

// Prepare starts whatever search the frame on screen calls for, once.
func (e *Explorer) Prepare() {
	if e.Placements != nil {
		e.Placements.rank()
	} else if e.Moves != nil {
		e.Moves.lookAhead()
	}
}

// Retry lets Prepare start a search again that has failed.
func (e *Explorer) Retry() { e.Task.Stop() }

// CanTakeBack reports whether a choice has been made.
func (e *Explorer) CanTakeBack() bool { return len(e.trail) > 0 }

// TakeBack returns to the run before the last choice.
func (e *Explorer) TakeBack() {
	last := len(e.trail) - 1
	if last < 0 {
		return
	}
	b := e.trail[last]
	e.trail = e.trail[:last]
	if best := e.player.Best(); b.plan == "" && best != nil {
		b.plan = best.Plan
	}
	e.player.Pause()
	e.player.Branch(b.plan, b.at)
}

// BackToBest plays the best plan again.
func (e *Explorer) BackToBest() {
	if e.player.Strayed() {
		e.mark()
		e.player.Choose(e.player.Best().Plan, engine.Position{})
	}
}

// mark notes the run on screen, for TakeBack.
func (e *Explorer) mark() {
	e.player.Pause()
	e.trail = append(e.trail, bookmark{e.player.Plan(), e.player.Position()})
}
