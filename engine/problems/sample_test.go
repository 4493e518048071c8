package problems_test

import (
	"fmt"
	"iter"
	"testing"

	"kankan/engine"
)

// sample is one run to be checked.
type sample struct {
	name   string
	input  *engine.Input
	puzzle engine.Puzzle // the input's own, or a mistaken twin
	plan   string
	length int // in frames
	head   int // how many frames are looked at from the start
}

// The end of a run is always looked at, since it has pictures of its own.
const tailFrames = 4

func newSample(name string, in *engine.Input, puzzle engine.Puzzle, cellsToSee int) (*sample, error) {
	best, err := solved(puzzle)
	if err != nil {
		return nil, err
	}
	s := &sample{name: name, input: in, puzzle: puzzle, plan: best.Plan}
	run, err := puzzle.Start(best.Plan)
	if err != nil {
		return nil, err
	}
	const overhead = 30 // of a frame, in cells
	s.head = max(cellsToSee/(len(run.Board().Cells)+overhead), 2*len(in.Problem.Phases))
	s.length, err = playOut(run)
	return s, err
}

func (s *sample) start() engine.Run {
	run, _ := s.puzzle.Start(s.plan)
	return run
}

// frames plays a new run, and yields it at each frame that is looked at.
func (s *sample) frames() iter.Seq2[int, engine.Run] {
	return func(yield func(int, engine.Run) bool) {
		run := s.start()
		for index := range s.length {
			looked := index < s.head || index >= s.length-tailFrames
			if looked && !yield(index, run) {
				return
			}
			run.Step()
		}
	}
}

// forEachSample checks each problem on its examples, its traps under both the true
// and the mistaken rules, small generated inputs, and one at the judge's largest size.
func forEachSample(t *testing.T, check func(*sample) error) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		try := func(name string, in *engine.Input, puzzle engine.Puzzle, cellsToSee int) {
			s, err := newSample(name, in, puzzle, int(seeds(uint64(cellsToSee))))
			if err == nil {
				err = check(s)
			}
			if err != nil {
				t.Fatalf("%s: %v\n%.2000s", name, err, in.Text())
			}
		}
		for i, example := range p.Examples {
			in := parse(t, p, example.Input)
			try(fmt.Sprint("example ", i+1), in, in.Puzzle, 20_000)
		}
		for _, m := range p.Mistakes {
			trap, other := parse(t, p, m.Trap), small(t, p, 2)
			try("the trap of "+m.ID, trap, trap.Puzzle, 3000)
			try(m.ID+" on its trap", trap, m.Apply(trap.Puzzle), 3000)
			try(m.ID+" on seed 2", other, m.Apply(other.Puzzle), 3000)
		}
		for seed := range seeds(24) {
			in := small(t, p, seed)
			try(fmt.Sprint("seed ", seed), in, in.Puzzle, 3000)
		}
		largest := parse(t, p, p.Write(p.Random(1, p.Form.Scale().Max, 50)))
		try("the largest size", largest, largest.Puzzle, 3000)
	})
}

func atFrame(index int, run engine.Run, err error) error {
	return fmt.Errorf("frame %d %v: %w", index, run.Status().Position, err)
}
