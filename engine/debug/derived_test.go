package debug

import (
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

// contestant prints as a program does that knows nothing of frames: once a round, or once after each phase.
func contestant(in *engine.Input, everyPhase bool) (printed []engine.Grid) {
	const rounds = 12
	run, _ := in.Puzzle.Start("")
	board, byRound := run.Board().Clone(), map[engine.Position]engine.Grid{}
	last := 0
	for run.Step() && run.Status().Round <= rounds {
		last = run.Status().Round
		byRound[engine.Position{Round: last, Phase: run.Status().Phase}] = run.Board().Clone()
		byRound[engine.Position{Round: last}] = run.Board().Clone()
	}
	for round := 1; round <= last; round++ {
		if !everyPhase {
			printed = append(printed, byRound[engine.Position{Round: round}])
			continue
		}
		for _, phase := range in.Problem.Phases {
			if next, played := byRound[engine.Position{Round: round, Phase: phase.ID}]; played {
				board = next
			}
			printed = append(printed, board)
		}
	}
	return printed
}

func TestDerivedBoardsByRoundAndByPhase(t *testing.T) {
	for _, p := range problems.All() {
		for seed := uint64(0); seed < 25 && derived(&p.Form); seed++ {
			in := input(t, p.ID, p.Write(p.Random(seed, 8, -1)))
			// The phases of fishbowls come round twice, so it has no print "after each phase".
			for _, everyPhase := range []bool{false, p.ID != "fishbowls"} {
				right := contestant(in, everyPhase)
				if len(right) < 4 {
					continue
				}
				expect(t, in, plain.print(&p.Form, right), "", 0, "Found")
				wrong := slices.Clone(right)
				wrong[3] = right[3].Clone()
				wrong[3].Cells[0], wrong[3].Cells[1] = 3, 2
				if !wrong[3].Equal(right[3]) {
					expect(t, in, plain.print(&p.Form, wrong), "", 4, "Found")
				}
			}
		}
	}
}

func TestAnotherArrayIsNeitherRightNorWrong(t *testing.T) {
	for id, print := range map[string]string{
		"fishbowls": strings.Repeat("0 0 0 0 0 0 0 0\n", 7) + "24 3 15 31 3 9 20 6\n",
		"escape":    strings.Repeat("9 8 7 8 9 10\n", 6),
	} {
		if r, err := Compare(input(t, id, ""), print, "", nil); err == nil || !strings.HasPrefix(engine.AsError(err).Text().In(english), "Cannot tell") {
			t.Errorf("%s: %+v, %v", id, r, err)
		}
	}
}

func TestMarksInAMaze(t *testing.T) {
	in := input(t, "maze", "4 1 1\n"+strings.Repeat("0 0 0 0\n", 4)+"1 1\n4 4\n")
	expect(t, in, "0 0 -1 0\n0 0 0 0\n0 0 0 0\n-11 0 0 0\n", "", 0, "Found")
	expect(t, in, "0 0 -1 0\n0 0 0 0\n0 0 0 0\n0 -11 0 0\n", "", 1, "Found")
	expect(t, in, "0 0 0 0\n0 0 0 0\n0 0 0 0\n-1 0 0 0\n", "", 0, "went unchecked: -1")
}

func TestAShortAnswerIsToldHowManyNumbersItNeeds(t *testing.T) {
	if got := VerdictOn("1\n4 1\n", "1", 0).In(english); !strings.Contains(got, "has 3 numbers") {
		t.Error(got)
	}
}
