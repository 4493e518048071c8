package watch

import (
	"cmp"
	"slices"

	"kankan/engine"
)

// outcome is what following one run has come to.
type outcome uint8

const (
	unclear     outcome = iota
	wrongAnswer         // though all that was read is right
	agreed
	// The rest name a step.
	wrongState
	stoppedEarly
	wentOn
	brokeOff // a crash or a time-out
	missedPlan
	strayPlan
	tooDeep
)

// finding is the first wrong step of a run, or the lack of one.
type finding struct {
	outcome outcome
	play    *play
	frame   int
	since   int    // the frames after this one may be at fault too
	seen    int    // the frame at which the difference was read
	gauge   *gauge // what was read; nil if nothing was
	version version
	doubted *gauge // it differs after the frame since, which leaves the step unclear
	window  span   // when the step was played
	outside []span // parts of the window that are known to be right
	fine    []span // when it was played rightly
	moments func() []Moment
}

type span struct{ from, to tick }

// witness is one binding's view of an episode.
type witness struct {
	*binding
	sample   sample
	course   course
	matches  []match
	readings []reading
	early    []int32 // the visits to the binding's early site
}

// episode is one play of a plan by the program.
type episode struct {
	*Study
	run       *watched
	play      *play
	witnesses []*witness
}

// episode follows the stretches of a loop, or with no search each binding's only one.
func (s *Study) episode(w *watched, loop int32, p *play) *episode {
	e := &episode{Study: s, run: w, play: p}
	for _, b := range s.bindings {
		over, found := s.stretchOf(w, b.sites[0], loop)
		if !found && s.search != noSearch {
			continue
		}
		early, _ := s.stretchOf(w, b.early, loop)
		one := &witness{binding: b, sample: w.sample(b.variable, over), readings: p.read(b.aspect), early: early.nodes}
		one.course = b.follow(one.sample, p, func(m match) { one.matches = append(one.matches, m) })
		e.witnesses = append(e.witnesses, one)
	}
	return e
}

func (s *Study) stretchOf(w *watched, site int, loop int32) (stretch, bool) {
	for _, over := range s.stretches(w, site) {
		if s.search == noSearch || over.loop == loop {
			return over, true
		}
	}
	return stretch{loop: -1, start: w.end, closed: w.whole}, false
}

// timeOf is when the value of a visit was settled.
func (e *episode) timeOf(w *witness, visit int) tick {
	if visit < 0 {
		return w.sample.start
	}
	if visit < len(w.early) {
		return min(e.run.nodes[w.early[visit]].end, e.run.nodes[w.sample.nodes[visit]].end)
	}
	return e.run.nodes[w.sample.nodes[visit]].end
}

// judge finds the first wrong step.
func (e *episode) judge() *finding {
	f := e.wrongStart()
	if f == nil {
		f = e.firstDifference()
	}
	if f == nil {
		f = e.wrongEnd()
	}
	if doubt := e.earlierDoubt(f); doubt != nil {
		f.outcome, f.doubted, f.since = unclear, &doubt.gauge, e.blame(doubt)
	}
	f.play, f.moments = e.play, func() []Moment { return e.moments(f) }
	return f
}

// earlierDoubt looks for a variable that differs before the wrong step, as it often does in passing runs.
// That may be a way of writing or the true fault, so neither step can be called the first.
func (e *episode) earlierDoubt(f *finding) *witness {
	for _, w := range e.witnesses {
		if f.outcome > agreed && w.course.fault == differs && !w.tolerates(differs) && !e.refuted(w) && e.blame(w) < f.frame {
			return w
		}
	}
	return nil
}

// wrongStart looks for a variable that is wrong before the first round, and stays so.
func (e *episode) wrongStart() *finding {
	for _, w := range e.witnesses {
		neverRight := !w.course.started && len(w.matches) == 0 && w.course.fault != noFault && len(w.sample.nodes) > 0
		if !neverRight || !w.usuallyStarts() || !e.credits(w) || w.held(w.sample.atStart, e.play.read(w.aspect)[0].size) == nil {
			continue
		}
		window := span{e.previousEnd(w), w.sample.start}
		return &finding{outcome: wrongState, since: -1, gauge: &w.gauge, version: w.sample.atStart, window: window}
	}
	return nil
}

// previousEnd is when the plan before this one was done with, or 0.
func (e *episode) previousEnd(w *witness) tick {
	end := tick(0)
	for _, over := range e.stretches(e.run, w.sites[0]) {
		if over.start < w.sample.start && over.loop >= 0 {
			end = e.run.nodes[over.loop].end
		}
	}
	return end
}

// credits reports whether a witness's fault counts.
func (e *episode) credits(w *witness) bool {
	// A program that leaves its last round half done does so with all of a variable.
	halfDone := w.course.fault == differsLast && slices.ContainsFunc(e.witnesses, func(other *witness) bool {
		return other.variable == w.variable && other.slot == w.slot && !other.tolerates(differsLast)
	})
	// In a run that breaks off, a phase that no run gets through may never have been played.
	unplayed := !e.run.Finished && w.crossed>>w.slot.phase&1 == 0 && w.course.near <= 0 && w.aspect.rich()
	return !halfDone && !unplayed && w.tolerates(differs) && w.tolerates(w.course.fault) && !e.refuted(w)
}

func (e *episode) refuted(w *witness) bool {
	return slices.ContainsFunc(e.witnesses, func(other *witness) bool { return other.outlives(w) || e.overtakes(other, w) })
}

// overtakes reports whether a witness shows that the program was not yet as far as another took it to be.
func (e *episode) overtakes(w, other *witness) bool {
	fault := other.course.at
	if !w.aspect.rich() || fault.visit < 0 || other.course.fault > differsLast || other.course.fault == noFault {
		return false
	}
	read := e.run.nodes[other.sample.nodes[fault.visit]].end
	return slices.ContainsFunc(w.matches, func(m match) bool {
		return m.news && w.origin(m.frame) < other.origin(fault.frame) && e.timeOf(w, m.visit) > read
	})
}

// outlives reports whether a witness finds right what another found wrong, at that frame or later.
func (w *witness) outlives(other *witness) bool {
	sameNumbers := w.variable == other.variable && w.name == other.name && w.part == other.part && w.aspect.means == other.aspect.means
	asFine := sameNumbers && w.aspect.means == engine.AnAmount || w.aspect == other.aspect
	return w != other && asFine && w.lastNews() >= other.course.at.frame
}

// lastNews is the frame of the latest change that the witness followed.
func (w *witness) lastNews() int {
	for _, m := range slices.Backward(w.matches) {
		if m.news {
			return w.origin(m.frame)
		}
	}
	return 0
}

// ticks reports whether a frame only counts a number up by one, which says nothing of any choice.
func (w *witness) ticks(frame int) bool {
	return w.form == aNumber && w.aspect.means == engine.AnAmount && w.readings[frame].numbers[0] == w.readings[frame-1].numbers[0]+1
}

// origin is the frame at which the aspect came to be as it is at another.
func (w *witness) origin(frame int) int {
	for frame > 0 && w.readings[frame].equal(w.readings[frame-1]) {
		frame--
	}
	return frame
}

func (e *episode) firstDifference() *finding {
	var first *witness
	for _, w := range e.witnesses {
		if !e.differed(w) {
			continue
		}
		// The earliest reading says the most about where the fault lies.
		if first == nil || cmp.Or(w.course.at.frame-first.course.at.frame, count(first.aspect.rich())-count(w.aspect.rich())) < 0 {
			first = w
		}
	}
	if first == nil {
		return nil
	}
	at, blamed := first.course.at, e.blame(first)
	f := &finding{outcome: wrongState, frame: blamed, seen: at.frame, gauge: &first.gauge, version: first.sample.versions[at.visit]}
	f.window.to = e.timeOf(first, at.visit)
	f.since, f.window.from = e.lastRight(blamed, f.window.to, first)
	f.fine = e.fineSpans(first)
	if e.wronglyDecided(blamed) {
		f.frame, f.since = blamed-1, min(f.since, blamed-2)
	}
	return f
}

// wronglyDecided reports whether a frame carries out a choice that the frame before it made out of
// sight. If that goes wrong in two variables, or right in none, the choice is the likelier fault.
func (e *episode) wronglyDecided(frame int) bool {
	if frame < 2 {
		return false
	}
	phase := e.play.frames[frame-1].phase
	for a, phases := range e.changers {
		if phases[phase] && (a.form == aGrid || e.scoring[a]) {
			return false
		}
	}
	wrong, someRight := map[int]bool{}, false
	for _, w := range e.witnesses {
		for _, m := range w.matches {
			if m.frame == frame-1 && e.changers[w.aspect][phase] && w.aspect.means != engine.AnAmount {
				return false
			}
			someRight = someRight || m.news && w.origin(m.frame) == frame && !w.ticks(frame) && !w.readings[frame].empty(w.aspect)
		}
		if e.differed(w) && e.blame(w) == frame {
			wrong[w.variable] = true
		}
	}
	return len(wrong) > 1 || !someRight
}

func (e *episode) differed(w *witness) bool {
	return (w.course.fault == differs || w.course.fault == differsLast) && e.credits(w)
}

// blame picks, among the frames since an aspect was last seen right, the one that made it wrong.
func (e *episode) blame(w *witness) int {
	seen, readings := w.course.at.frame, e.play.read(w.aspect)
	right, crossed := 0, uint64(0)
	for _, other := range e.witnesses {
		crossed |= other.crossed * uint64(count(other.aspect == w.aspect))
		for _, m := range other.matches {
			if other.aspect == w.aspect && m.frame < seen {
				right = max(right, m.frame)
			}
		}
	}
	var changing, able []int
	for frame := right + 1; frame <= seen; frame++ {
		if !readings[frame].equal(readings[frame-1]) {
			changing = append(changing, frame)
		} else if e.changers[w.aspect][e.play.frames[frame].phase] {
			able = append(able, frame)
		}
	}
	// A frame after which the rest of the state was right is the less likely.
	if last := len(changing) - 1; last > 0 {
		cleared := e.clearedBefore(changing[last])
		changing = slices.DeleteFunc(changing, func(frame int) bool { return frame <= cleared })
	}
	switch {
	case e.fleeting[w.aspect]:
		return seen
	case len(changing) == 0 && len(able) > 0:
		return able[len(able)-1]
	case len(changing) == 0:
		return seen
	}
	for _, frame := range changing {
		// No run has ever got past a change of this phase.
		if crossed>>e.play.frames[frame].phase&1 == 0 {
			return frame
		}
	}
	return w.likeliest(changing, readings)
}

// clearedBefore is the latest frame before one at which a board of amounts changed rightly.
func (e *episode) clearedBefore(frame int) int {
	cleared := 0
	for _, w := range e.witnesses {
		for _, m := range w.matches {
			if m.news && w.ofAmounts() && w.origin(m.frame) < frame {
				cleared = max(cleared, w.origin(m.frame))
			}
		}
	}
	return cleared
}

// likeliest picks, among phases that the program plays as one, the one whose own changes are the most wrong.
func (w *witness) likeliest(frames []int, readings []reading) int {
	now := readings[w.course.at.frame]
	held := w.held(w.sample.versions[w.course.at.visit], now.size)
	best, bestShare := frames[0], 0.0
	for _, frame := range frames {
		before, after := w.wanted(readings[frame-1]), w.wanted(readings[frame])
		if slices.Equal(held, before) {
			return frame
		}
		if !w.aspect.ordered || len(held) != len(before) || len(held) != len(after) || len(held) != len(now.numbers) {
			continue
		}
		changed, wrong := 0, 0
		for i, want := range w.wanted(now) {
			changed += count(before[i] != after[i])
			wrong += count(before[i] != after[i] && held[i] != want)
		}
		if share := float64(wrong) / float64(max(changed, 1)); share > bestShare {
			best, bestShare = frame, share
		}
	}
	return best
}

// lastRight is the latest frame before one at which the program showed something
// new and right, within a round of it, and the time of that.
func (e *episode) lastRight(before int, by tick, wrong *witness) (frame int, at tick) {
	if wrong != nil {
		frame, at = wrong.course.last.frame, e.timeOf(wrong, wrong.course.last.visit)
	}
	for _, w := range e.witnesses {
		if w.sample.loop >= 0 && at == 0 {
			at = w.sample.start
		}
		for _, m := range w.matches {
			telling := m.news && w.aspect.rich() || wrong == nil || w.aspect == wrong.aspect
			if when := e.timeOf(w, m.visit); telling && m.frame < before && when <= by && when > at {
				frame, at = m.frame, when
			}
		}
	}
	return min(frame, max(before-1, 0)), at
}

// fineSpans lists the times in which the program took a witness from one right state to the next.
func (e *episode) fineSpans(w *witness) []span {
	var spans []span
	from := w.sample.start
	for _, m := range w.matches {
		spans, from = append(spans, span{from, e.timeOf(w, m.visit)}), e.timeOf(w, m.visit)
	}
	return spans
}
