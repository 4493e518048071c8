package kit

import "kankan/engine"

// Table is the phases of a round, in the order that a run G plays them.
type Table[G any] struct {
	// Start draws and explains the frame before the first round.
	Start func(G, *engine.Scene) engine.Text
	// Over is asked before each round, the first included. A phase ends the run sooner with Clock.End.
	// It may be nil where only that ends it.
	Over   func(G) bool
	Stages []Stage[G]
}

// Stage is one line of a table. A phase may stand in several.
type Stage[G any] struct {
	Phase engine.Phase
	Play  func(G)
	// Show adds what the phase has just done to the scene, and returns the caption.
	Show func(G, *engine.Scene) engine.Text
	// When skips the stage if it is false. It may be nil. Some stage of every round must be played.
	When func(G) bool
	// Again is asked after the stage, played or skipped. If it is true, the round
	// goes back by Back stages: 0 repeats this one. It may be nil.
	Again func(G) bool
	Back  int
}

// Phases lists each phase once, for the problem.
func (t *Table[G]) Phases() []engine.Phase {
	var phases []engine.Phase
	for i := range t.Stages {
		if t.first(i) == i {
			phases = append(phases, t.Stages[i].Phase)
		}
	}
	return phases
}

// first is the earliest stage with the same phase as one.
func (t *Table[G]) first(stage int) int {
	i := 0
	for t.Stages[i].Phase.ID != t.Stages[stage].Phase.ID {
		i++
	}
	return i
}

// Step plays the next stage, as engine.Run's does. The clock is the one that g embeds.
func (t *Table[G]) Step(g G, c *Clock) bool {
	if c.ended {
		return false
	}
	stage, newRound := len(t.Stages), false
	if c.Now.Round > 0 {
		stage = t.after(g, c.stage)
	}
	for ; ; stage = t.after(g, stage) {
		if stage == len(t.Stages) {
			if t.Over != nil && t.Over(g) {
				return false
			}
			stage, newRound = 0, true
		}
		if when := t.Stages[stage].When; when == nil || when(g) {
			break
		}
	}
	c.enter(stage, t.first(stage), t.Stages[stage].Phase.ID, newRound)
	t.Stages[stage].Play(g)
	return true
}

func (t *Table[G]) after(g G, stage int) int {
	if again := t.Stages[stage].Again; again != nil && again(g) {
		return stage - t.Stages[stage].Back
	}
	return stage + 1
}

// Show draws the frame's own marks on a scene, and returns its caption.
func (t *Table[G]) Show(g G, c *Clock, scene *engine.Scene) engine.Text {
	if c.Now.Round == 0 {
		return t.Start(g, scene)
	}
	return t.Stages[c.stage].Show(g, scene)
}
