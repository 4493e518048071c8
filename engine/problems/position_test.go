package problems_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"kankan/engine"
)

func TestPositionsNameOneFrameEach(t *testing.T) { forEachSample(t, checkPositions) }

// checkPositions wants rounds that count up and steps that count a phase's
// returns within its round. Together they make each position unique.
func checkPositions(s *sample) error {
	run := s.start()
	if at := run.Status().Position; at != (engine.Position{Phase: engine.StartPhase}) {
		return fmt.Errorf("the run starts at %v", at)
	}
	round, played := 0, map[string]int{}
	for index := 1; run.Step(); index++ {
		at := run.Status().Position
		if at.Round == round+1 {
			round++
			clear(played)
		}
		switch {
		case at.Round != round || round == 0:
			return atFrame(index, run, fmt.Errorf("it follows round %d", round))
		case at.Phase == engine.StartPhase || s.input.Problem.Phase(at.Phase).ID != at.Phase:
			return atFrame(index, run, fmt.Errorf("the problem lists no such phase"))
		case at.Step != played[at.Phase]:
			return atFrame(index, run, fmt.Errorf("its step should be %d", played[at.Phase]))
		}
		played[at.Phase]++
	}
	return nil
}

func TestSeekingEqualsStepping(t *testing.T) { forEachSample(t, checkSeeking) }

func checkSeeking(s *sample) error {
	random := rand.New(rand.NewPCG(uint64(s.length), 0))
	timeline := engine.NewTimeline(s.start())
	for !timeline.Grow(7) {
	}
	if timeline.Len() != s.length {
		return fmt.Errorf("the timeline has %d frames, and the run %d", timeline.Len(), s.length)
	}
	want := map[int]digest{}
	for index, run := range s.frames() {
		if random.IntN(min(s.length, s.head)) < 10 {
			want[index] = digestOf(engine.Frame{Index: index, Status: run.Status(), View: run.View(), Board: run.Board()})
		}
	}
	for _, index := range random.Perm(s.length) {
		if _, picked := want[index]; !picked {
			continue
		}
		if frame := timeline.Frame(index); digestOf(frame) != want[index] || timeline.Find(frame.Position) != index {
			return fmt.Errorf("frame %d differs after a seek", index)
		}
	}
	return nil
}

func TestBadPositionsAreFound(t *testing.T) {
	wantNoFault(t, checkPositions(toySample(t, toy{})))
	wantNoFault(t, checkSeeking(toySample(t, toy{})))
	oneRound := func(t *toy) { t.Now.Round = 1 }
	wantFault(t, checkSeeking(toySample(t, toy{stepped: oneRound})), "differs after a seek")
	for want, change := range map[string]func(*toy){
		"step should be 1": oneRound,
		"step should be 0": func(t *toy) { t.Now.Step = 1 },
		"follows round 0":  func(t *toy) { t.Now.Round++ },
		"no such phase":    func(t *toy) { t.Now.Phase = "run" },
	} {
		wantFault(t, checkPositions(toySample(t, toy{stepped: change})), want)
	}
}
