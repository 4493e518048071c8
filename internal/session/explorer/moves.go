package explorer

import (
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
)

// Moves plays an engine.Mover by hand.
type Moves struct {
	explorer *Explorer
	puzzle   engine.Mover
	outlooks map[string]*protocol.Outlook // by the moves played
	asked    string
}

// Limit is the most moves that may be played.
func (m *Moves) Limit() int { return m.puzzle.Limit() }

// Played is the part of the plan up to the frame on screen.
func (m *Moves) Played() string {
	p := m.explorer.player
	plan := strings.ToUpper(strings.TrimPrefix(p.Plan(), engine.NoMoves))
	return plan[:min(p.Frame().Round, len(plan))]
}

// Outlook is the best that can be reached from the frame on screen, or nil until it is known.
func (m *Moves) Outlook() *protocol.Outlook { return m.outlooks[m.Played()] }

func (m *Moves) lookAhead() {
	e, played := m.explorer, m.Played()
	tried := m.asked == played && (e.Task.Running() || e.Task.Failure() != nil)
	if m.outlooks[played] != nil || tried {
		return
	}
	if m.asked = played; m.outlooks == nil {
		m.outlooks = map[string]*protocol.Outlook{}
	}
	outlook := &protocol.Outlook{}
	request := &protocol.LookAhead{Input: protocol.InputOf(e.input), Played: played}
	e.Task.Start(e.runner, request, outlook, func() { m.outlooks[played] = outlook })
}

// Move plays on from the frame on screen, in place of whatever followed it. It reports whether the rules allow that.
func (m *Moves) Move(to engine.Direction) bool {
	e, plan := m.explorer, m.Played()+to.Letter()
	if _, err := e.input.Puzzle.Start(plan); err != nil {
		return false
	}
	e.mark()
	phases := e.input.Problem.Phases
	e.player.Branch(plan, engine.Position{Round: len(plan), Phase: phases[len(phases)-1].ID})
	return true
}

// Finish plays the best of what is left, and reports whether any move improves on this frame.
func (m *Moves) Finish() bool {
	e, outlook := m.explorer, m.Outlook()
	if outlook == nil || len(strings.TrimPrefix(outlook.Best.Plan, engine.NoMoves)) <= len(m.Played()) {
		return false
	}
	e.mark()
	e.player.Branch(outlook.Best.Plan, e.player.Position())
	e.player.Toggle()
	return true
}
