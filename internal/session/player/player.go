// Package player is the run on screen: its input, its plan and its frame.
package player

import (
	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/work"
)

// Player plays one input at a time.
type Player struct {
	Search work.Task

	runner   work.Runner
	input    *engine.Input
	best     *engine.Solution
	hasPlans bool
	plan     string
	take     int
	stamp    int

	main, twin *track // main is nil until there is a plan to play
	growth     work.Task
	grownSince int
	index      int
	goal       *goal
	overshot   bool
	shownAt    int

	playback playback
}

// New returns a player with nothing to play.
func New(runner work.Runner) *Player {
	return &Player{runner: runner, playback: playback{speed: NormalSpeed}}
}

// Play starts on an input. With no plan it searches for the best.
func (p *Player) Play(in *engine.Input, plan string, at engine.Position) {
	p.Search.Stop()
	p.input, p.best, p.hasPlans, p.playback.on = in, nil, engine.ChooserOf(in) != nil, false
	if p.Choose(plan, at); p.Searching() {
		p.Solve()
	}
}

// NeedAnswer starts the search that a given plan has made unnecessary for playing.
func (p *Player) NeedAnswer() {
	if tried := p.Search.Running() || p.Search.Failure() != nil; p.best == nil && (p.HasPlans() || p.plan != "") && !tried {
		p.Solve()
	}
}

// Solve searches for the answer, and plays the best plan if there is no other.
func (p *Player) Solve() {
	var best protocol.Solution
	p.Search.Start(p.runner, &protocol.Solve{Input: protocol.InputOf(p.input)}, &best, func() {
		p.best = (*engine.Solution)(&best)
		if p.Searching() {
			p.take++
			p.start(best.Plan, nil, p.goal)
		}
	})
}

// Choose plays another run of the same input.
func (p *Player) Choose(plan string, at engine.Position) {
	p.take++
	p.Branch(plan, at)
}

// Branch is Choose for a run that shares its past with the one on screen, so that the painter may animate.
func (p *Player) Branch(plan string, at engine.Position) { p.start(plan, nil, &goal{at: &at}) }

// Pair plays a plan with a second run in step beside it, from one of their frames.
func (p *Player) Pair(plan string, twin engine.Run, index int) {
	p.pair(plan, twin, &goal{index: index})
}

// PairAt is Pair from a position of the first run, or some frames past it.
func (p *Player) PairAt(plan string, twin engine.Run, at engine.Position, past int) {
	p.pair(plan, twin, &goal{at: &at, index: past})
}

func (p *Player) pair(plan string, twin engine.Run, to *goal) {
	p.take++
	p.Pause()
	p.start(plan, newTrack(twin), to)
}

// Past counts the frames that the second run has played since the first one ended.
func (p *Player) Past() int {
	if p.goal != nil && p.goal.at != nil {
		return p.goal.index
	}
	if p.main == nil {
		return 0
	}
	return max(0, p.index-(p.main.timeline.Len()-1))
}

// Peek shows a frame for as long as a function looks at it.
func (p *Player) Peek(index int, look func()) {
	before := p.index
	defer p.show(before)
	p.show(index)
	look()
}

// Unpair puts the second run away.
func (p *Player) Unpair() {
	if p.twin != nil {
		p.twin = nil
		p.show(p.index)
	}
}

func (p *Player) start(plan string, twin *track, to *goal) {
	p.growth.Stop()
	p.plan, p.main, p.twin, p.goal, p.index, p.overshot = plan, nil, twin, to, 0, false
	p.stamp++
	if run, err := p.input.Puzzle.Start(plan); err == nil {
		p.main, p.grownSince = newTrack(run), p.runner.Now()
		p.show(0)
		p.growth.Loop(p.runner, p.grow, p.ended)
	}
}

func (p *Player) grow() bool {
	const cellsAStep, leastCells = 4000, 100
	frames := max(1, cellsAStep/max(len(p.input.Sheet.Grid.Cells), leastCells))
	// A run does not always touch its whole board, so one that has come far in little time takes longer steps.
	if elapsed := p.runner.Now() - p.grownSince; elapsed > 0 {
		frames = max(frames, min(p.main.timeline.Len()/elapsed, cellsAStep))
	}
	p.main.grow(frames)
	if p.twin != nil {
		p.twin.grow(frames)
	}
	p.pursue()
	return !p.Complete()
}

func (p *Player) ended() {
	if !p.HasPlans() && p.plan == "" {
		result := p.main.timeline.Result()
		p.best = &result
	}
}

// Input is what plays.
func (p *Player) Input() *engine.Input { return p.input }

// Best is the answer and its plan, or nil until they are known.
func (p *Player) Best() *engine.Solution { return p.best }

// Plan picks the run that plays.
func (p *Player) Plan() string { return p.plan }

// HasPlans reports whether the input has more than one run.
func (p *Player) HasPlans() bool { return p.hasPlans }

// Searching reports whether the plan to play is yet to be found.
func (p *Player) Searching() bool { return p.HasPlans() && p.plan == "" }

// Strayed reports whether another plan plays than the best.
func (p *Player) Strayed() bool { return p.best != nil && p.plan != p.best.Plan }

// Take is the same for frames that belong together.
func (p *Player) Take() int { return p.take }

// Stamp changes whenever the frame does.
func (p *Player) Stamp() int { return p.stamp }

// Resting is how many milliseconds the frame has been on screen.
func (p *Player) Resting() int { return p.runner.Now() - p.shownAt }

// Timeline is the run as far as it is known, or nil while there is no plan. Callers must not grow it.
func (p *Player) Timeline() *engine.Timeline {
	if p.main == nil {
		return nil
	}
	return p.main.timeline
}

// Complete reports whether the run is known to its end.
func (p *Player) Complete() bool {
	return p.main != nil && p.main.complete && (p.twin == nil || p.twin.complete)
}

// Index is the number of the frame on screen.
func (p *Player) Index() int { return p.index }

// Len counts the frames known so far.
func (p *Player) Len() int {
	switch {
	case p.main == nil:
		return 1
	case p.twin == nil:
		return p.main.timeline.Len()
	}
	return max(p.main.timeline.Len(), p.twin.timeline.Len())
}

// Frame is what is on screen. Callers must not change it.
func (p *Player) Frame() *engine.Frame {
	if p.main != nil {
		return &p.main.frame
	}
	f := &engine.Frame{Board: p.input.Sheet.Grid}
	f.Phase, f.Scene = engine.StartPhase, p.input.Problem.Sketch(p.input.Sheet)
	return f
}

// Twin is the frame of the second run, or nil.
func (p *Player) Twin() *engine.Frame {
	if p.twin == nil {
		return nil
	}
	return &p.twin.frame
}

func (p *Player) show(index int) {
	p.index, p.shownAt = min(max(index, 0), p.Len()-1), p.runner.Now()
	p.stamp++
	p.main.frame = p.main.timeline.Frame(p.index)
	if p.twin != nil {
		p.twin.frame = p.twin.timeline.Frame(p.index)
	}
}

// track is a run that is being worked out, and its frame on screen.
type track struct {
	timeline *engine.Timeline
	complete bool
	frame    engine.Frame
}

func newTrack(run engine.Run) *track { return &track{timeline: engine.NewTimeline(run)} }

func (t *track) grow(frames int) { t.complete = t.timeline.Grow(frames) }

// has reports whether growing can no longer change what an index shows.
func (t *track) has(index int) bool { return t == nil || t.complete || index < t.timeline.Len() }
