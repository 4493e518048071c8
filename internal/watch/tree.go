package watch

import "kankan/engine"

// How many states a stepwise search may have to be a good lesson, and to be followed at all.
const statesToPick, mostStates = 120, 6000

// state is one that some plan reaches, with the shortest such plan.
type state struct {
	plan     string
	score    int
	depth    int
	vars     []engine.Var
	children []*state
}

// tree is every state of a stepwise search, the nearest first.
type tree struct {
	states   []*state
	byDigest map[digest]*state
}

// grow returns nil where there are too many states to know them all.
func grow(in *engine.Input, most int) *tree {
	t, chooser := &tree{byDigest: map[digest]*state{}}, engine.ChooserOf(in)
	if t.reach(in, engine.NoMoves) == nil {
		return nil
	}
	t.states[0].plan = ""
	for next := 0; next < len(t.states) && len(t.states) <= most; next++ {
		parent := t.states[next]
		for _, choice := range chooser.Choices(parent.plan) {
			parent.children = append(parent.children, t.reach(in, choice.Plan))
		}
	}
	if len(t.states) > most {
		return nil
	}
	return t
}

// reach plays a plan to its end. States are told apart by their boards.
func (t *tree) reach(in *engine.Input, plan string) *state {
	run, _ := in.Puzzle.Start(plan)
	if _, ok := run.(engine.Stater); !ok {
		return nil
	}
	for run.Step() {
	}
	key := digest(0).withAll(run.Board().Cells)
	if t.byDigest[key] == nil {
		t.byDigest[key] = &state{plan: plan, score: run.Status().Score, depth: run.Status().Round, vars: snapshot(run)}
		t.states = append(t.states, t.byDigest[key])
	}
	return t.byDigest[key]
}

// turned returns a square grid after one of its eight turns and mirrorings; 0 leaves it as it is.
func turned(cells []int, side, way int) []int {
	out := make([]int, len(cells))
	for i := range cells {
		row, col := i/side, i%side
		if way&1 != 0 {
			row = side - 1 - row
		}
		if way&2 != 0 {
			col = side - 1 - col
		}
		if way&4 != 0 {
			row, col = col, row
		}
		out[i] = cells[row*side+col]
	}
	return out
}

const waysToTurn = 8
