package engine

import "sort"

// maxCheckpoints bounds a timeline's memory. A seek replays at most 2/maxCheckpoints of the run.
const maxCheckpoints = 128

// Timeline gives random access to the frames of a run. It starts one frame
// long, and Grow plays the rest, in slices if the caller must stay responsive.
type Timeline struct {
	checkpoints []Run // checkpoint i stands at frame i*spacing
	spacing     int
	front       Run // stands at the last known frame
	length      int
	complete    bool
	events      []Event
	cursor      Run // stands at the frame last asked for, so stepping on is one step
	cursorIndex int
}

// Event is a frame in which something was gained.
type Event struct{ Index, Round, Gain, Series int }

// NewTimeline takes over a run that stands at its start.
func NewTimeline(run Run) *Timeline {
	return &Timeline{checkpoints: []Run{run.Clone()}, spacing: 1, front: run, length: 1}
}

// Grow plays up to the given number of further frames and reports whether the run has ended.
func (t *Timeline) Grow(frames int) bool {
	for ; frames > 0 && !t.complete; frames-- {
		if !t.front.Step() {
			t.complete = true
			break
		}
		if s := t.front.Status(); s.Gain != 0 {
			t.events = append(t.events, Event{t.length, s.Round, s.Gain, s.Series})
		}
		if t.length%t.spacing == 0 {
			t.keep(t.front.Clone())
		}
		t.length++
	}
	return t.complete
}

func (t *Timeline) keep(run Run) {
	if len(t.checkpoints) == maxCheckpoints {
		for i := range maxCheckpoints / 2 {
			t.checkpoints[i] = t.checkpoints[2*i]
		}
		clear(t.checkpoints[maxCheckpoints/2:])
		t.checkpoints = t.checkpoints[:maxCheckpoints/2]
		t.spacing *= 2
	}
	t.checkpoints = append(t.checkpoints, run)
}

// Len is the number of frames known so far.
func (t *Timeline) Len() int { return t.length }

// Last is the status of the last known frame.
func (t *Timeline) Last() Status { return t.front.Status() }

// Result is the answer as of the last known frame.
func (t *Timeline) Result() Solution { return ResultOf(t.front) }

// Events lists the scoring frames known so far. Callers must not change it.
func (t *Timeline) Events() []Event { return t.events }

// Frame returns the frame at an index, or the nearest one that exists.
func (t *Timeline) Frame(index int) Frame {
	index = min(max(index, 0), t.length-1)
	base := index / t.spacing
	if t.cursor == nil || t.cursorIndex > index || t.cursorIndex < base*t.spacing {
		t.cursor, t.cursorIndex = t.checkpoints[base].Clone(), base*t.spacing
	}
	for ; t.cursorIndex < index; t.cursorIndex++ {
		t.cursor.Step()
	}
	return Frame{index, t.cursor.Status(), t.cursor.View(), t.cursor.Board().Clone()}
}

// Find returns the index of a position. Where the round has no such phase it
// returns the round's first frame, and past the last round, the last frame.
func (t *Timeline) Find(at Position) int {
	base := max(0, sort.Search(len(t.checkpoints), func(i int) bool {
		return t.checkpoints[i].Status().Round >= at.Round
	})-1)
	run, first := t.checkpoints[base].Clone(), t.length-1
	for index := base * t.spacing; index < t.length; index++ {
		here := run.Status().Position
		if here == at {
			return index
		}
		if here.Round >= at.Round {
			first = min(first, index)
		}
		if here.Round > at.Round {
			break
		}
		run.Step()
	}
	return first
}
