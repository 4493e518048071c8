package watch

import "cmp"

// judge finds the first wrong step.
func (e *episode) judge() *finding {
	f := e.wrongStart()
	if f == nil {
		f = e.firstDifference()
	}
	if f == nil {
		f = e.wrongEnd()
	}
	if f.outcome > agreed && f.frame > 0 && !e.grounded() {
		f = &finding{}
	}
	if doubt := e.earlierDoubt(f); doubt != nil {
		f.outcome, f.doubted, f.since = unclear, &doubt.gauge, e.blame(doubt)
	}
	f.play, f.moments = e.play, func() []Moment { return e.moments(f) }
	return f
}

// wrongStart looks for a variable that is wrong before the first round, and stays so.
func (e *episode) wrongStart() *finding {
	for _, w := range e.witnesses {
		neverRight := !w.course.started && len(w.matches) == 0 && w.course.fault != noFault && len(w.sample.nodes) > 0
		if !neverRight || !w.usuallyStarts() || !w.spotless() || !e.credits(w) || w.held(w.sample.atStart, e.play.read(w.aspect)[0].size) == nil {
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
	f.fine, f.loose = e.fineSpans(first), first.loose
	if e.playsSkipped(first) {
		f.frame, f.since, f.skipped = at.frame, at.frame, e.problem.Phases[first.slot.phase].ID
	} else if e.wronglyDecided(blamed) {
		f.frame, f.since = blamed-1, min(f.since, blamed-2)
	}
	return f
}
