package debug

import (
	"iter"
	"math"
	"slices"

	"kankan/engine"
)

// anyLength puts no bound on how long a shrunk input plays.
const anyLength = math.MaxInt

// simplify looks for the counterexample that is easiest to follow: a small board, and then a short play.
func (t *tester) simplify(failure *trial) *trial {
	t.begin(t.Budget/12, 150)
	failure = t.shrink(failure, anyLength)
	if !failure.isSmall() {
		t.begin(t.Budget/8, 0)
		failure = t.shrink(failure, anyLength)
	}
	// Shrinking gets stuck where a simpler failure of another shape exists.
	t.begin(t.Budget/20, 0)
	for m := t.mutator(shorteningStream); ; {
		t.stage.shrinking = true
		lighter := t.first(t.lighter(m, failure.Input), failure.alike)
		if lighter == nil {
			return failure
		}
		failure = t.shrink(lighter, length(lighter.Input))
	}
}

// lighter yields mutations of an input that have no larger a board, and less to look at.
func (t *tester) lighter(m *mutator, in *engine.Input) iter.Seq[*engine.Input] {
	const tries = 200
	cells, most := len(in.Sheet.Grid.Cells), burden(in)
	return drawn(func() *engine.Input {
		if other := t.derive(m.mutated(in.Sheet)); other != nil && len(other.Sheet.Grid.Cells) <= cells && burden(other) < most {
			return other
		}
		return nil
	}, tries)
}

func (a *trial) alike(other *trial) bool { return other.failed() && other.Ending == a.Ending }

// shrink keeps taking a simpler input that still fails the same way, and plays no longer than longest.
// It works on the sheet, and the problem's own parser weeds out what is not legal.
func (t *tester) shrink(failure *trial, longest int) *trial {
	t.stage.shrinking = true
	// Going on from the change that last worked saves trying all before it again, until the end.
	for from := 0; t.err == nil && !t.late(); {
		board := failure.Input.Sheet.Grid
		t.say(shrinkingText.With(board.Rows, board.Cols))
		places := map[*engine.Input]int{}
		simpler := t.first(t.simpler(failure.Input, from, longest, places), failure.alike)
		switch {
		case simpler != nil:
			failure, from = simpler, places[simpler.Input]
			if len(failure.Input.Sheet.Grid.Cells) < len(board.Cells) {
				from = 0
			}
		case from > 0:
			from = 0
		default:
			return failure
		}
	}
	return failure
}

// simpler yields the simpler inputs from some place in their order on, and notes the place of each.
func (t *tester) simpler(in *engine.Input, from, longest int, places map[*engine.Input]int) iter.Seq[*engine.Input] {
	return func(yield func(*engine.Input) bool) {
		s := shrinker{form: &t.Problem.Form, sheet: in.Sheet, from: from}
		weight, accept := s.weigh(in.Sheet), t.derive
		if isIdle(in) {
			accept = t.legal
		}
		s.take = func(sheet engine.Sheet) bool {
			if slices.Compare(s.weigh(sheet), weight) >= 0 {
				return true
			}
			candidate := accept(sheet)
			if candidate == nil || longest < anyLength && length(candidate) > longest {
				return yield(nil)
			}
			places[candidate] = s.place - 1
			return yield(candidate)
		}
		for _, step := range []func(){
			s.lowerParams, s.crop, s.dropRows, s.dropListed, s.dropLines, s.clearRegions,
			s.clearStretches, s.simplifyCells, s.simplifyLayers, s.lowerListed,
		} {
			step()
		}
	}
}
