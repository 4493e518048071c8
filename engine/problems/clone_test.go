package problems_test

import (
	"maps"
	"slices"
	"testing"

	"kankan/engine"
)

func TestClonesAreIndependentAndViewsChangeNothing(t *testing.T) {
	forEachSample(t, func(s *sample) error {
		want, err := record(s)
		if err != nil {
			return err
		}
		return checkClones(s, want)
	})
}

// record returns the snapshots of a run by frame, and holds it against one that is never viewed.
func record(s *sample) (map[int]snapshot, error) {
	unseen, seen := map[int]snapshot{}, map[int]snapshot{}
	for index, run := range s.frames() {
		unseen[index] = glance(run)
	}
	for index, run := range s.frames() {
		want := unseen[index]
		want.view = digestOf(run.View())
		seen[index] = snap(run)
		if err := seen[index].want(want, "View, or an earlier run,"); err != nil {
			return nil, atFrame(index, run, err)
		}
	}
	return seen, nil
}

func checkClones(s *sample, want map[int]snapshot) error {
	kept := map[int]engine.Run{}
	for index, run := range s.frames() {
		ahead := run.Clone()
		ahead.Step()
		ahead.Step()
		if err := snap(run).want(want[index], "stepping a clone"); err != nil {
			return atFrame(index, run, err)
		}
		kept[index] = run.Clone()
	}
	for _, index := range slices.Sorted(maps.Keys(kept)) {
		clone := kept[index]
		if err := snap(clone).want(want[index], "cloning, or stepping the original,"); err != nil {
			return atFrame(index, clone, err)
		}
		next, known := want[index+1]
		cause := "playing on from a clone"
		if !clone.Step() {
			next, known, cause = want[index], true, "a step past the end"
		}
		if err := snap(clone).want(next, cause); known && err != nil {
			return atFrame(index, clone, err)
		}
	}
	return nil
}

func TestSharedMemoryIsFound(t *testing.T) {
	check := func(s *sample) error {
		want, err := record(s)
		if err != nil {
			return err
		}
		return checkClones(s, want)
	}
	wantNoFault(t, check(toySample(t, toy{})))
	for want, broken := range map[string]toy{
		"stepping a clone changes the board": {cloned: func(c, t *toy) { c.row = t.row }},
		"stepping a clone changes the state": {cloned: func(c, t *toy) { c.walker = t.walker }},
		"stepping a clone changes the view":  {cloned: func(c, t *toy) { c.note = t.note }},
		"the original, changes the view":     {cloned: func(c, _ *toy) { c.note[0] = 0 }},
		"View, or an earlier run,":           {viewed: func(t *toy, _ *engine.View) { t.row.Cells[0]++ }},
		"run, changes the view":              {viewed: func(t *toy, _ *engine.View) { t.note[0]++ }},
		"playing on from a clone":            {cloned: func(c, _ *toy) { c.stepped = func(t *toy) { t.Now.Gain++ } }},
		"a step past the end":                {ended: func(t *toy) { t.Now.Score++ }},
	} {
		wantFault(t, check(toySample(t, broken)), want)
	}
}
