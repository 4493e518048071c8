package watch

import "slices"

// wrongEnd judges an episode in which nothing that was read ever differs.
func (e *episode) wrongEnd() *finding {
	lead := e.lead()
	if lead == nil {
		return &finding{}
	}
	reached, at := e.lastRight(len(e.play.frames), e.run.end, nil)
	f := &finding{gauge: &lead.gauge, since: reached, frame: min(reached+1, e.play.last()), fine: e.fineSpans(lead)}
	f.window = span{at, e.run.end}
	if loop := lead.sample.loop; loop >= 0 && e.search == wholePlans {
		f.window.to = min(e.run.nodes[loop].end, e.run.end)
	}
	switch f.outcome = e.ending(lead); f.outcome {
	case stoppedEarly:
		f.frame = e.firstUnplayed(reached)
		f.since = f.frame - 1
	case wentOn:
		f.frame, f.since = e.play.last(), min(reached, e.play.last()-1)
		f.window = e.aroundEnd(lead)
	case wrongAnswer:
		if !e.coversScore() {
			// A score that was not read may have gone wrong at any time.
			f.window.from = 0
		}
	case brokeOff:
		for f.frame < e.play.last() && e.play.frames[f.frame].Round == e.play.frames[reached].Round && e.turnEnded(at) {
			f.frame, f.since = f.frame+1, f.frame
		}
		if lead.sample.loop < 0 && !e.entered(lead) {
			f.frame, f.since, f.window.from = 0, -1, 0
		}
	}
	return f
}

// lead is the best witness that is right as far as it goes.
func (e *episode) lead() *witness {
	var lead *witness
	for _, w := range e.witnesses {
		better := lead == nil || w.aspect.rich() && !lead.aspect.rich()
		if w.course.fault != differs && better {
			lead = w
		}
	}
	return lead
}

func (e *episode) ending(lead *witness) outcome {
	overruns := func(w *witness) bool {
		return w.course.fault == goesOn && w.tolerates(goesOn) && (w.course.news > 0 || w.sample.closed && w.followed > 0)
	}
	fallsShort := func(w *witness) bool {
		outlasted := slices.ContainsFunc(e.witnesses, func(other *witness) bool { return other.lastNews() > w.course.at.frame })
		return w.course.fault == stopsShort && e.credits(w) && !outlasted
	}
	extra, known := e.extraRounds()
	switch {
	case !e.play.whole && lead.course.last.frame >= e.play.last()-len(e.problem.Phases)*visitsAFrame:
		return unclear
	case e.run.Passed && e.search == noSearch:
		return agreed
	case slices.ContainsFunc(e.witnesses, overruns), known && extra > 0, e.play.whole && e.endlessRounds(lead):
		return wentOn
	case !lead.sample.closed && e.run.Finished:
		return unclear
	case !lead.sample.closed:
		return brokeOff
	case slices.ContainsFunc(e.witnesses, fallsShort), known && extra < 0:
		return stoppedEarly
	case e.search != noSearch:
		return agreed
	}
	return wrongAnswer
}

// extraRounds is how many more rounds the program plays than it does on the inputs that it gets right.
func (e *episode) extraRounds() (int, bool) {
	for _, w := range e.witnesses {
		usual, known := w.usualSurplus()
		extra := w.course.surplus - usual
		if known && e.play.whole && len(e.run.plays) == 1 && (w.sample.closed || extra > 0) {
			return extra, true
		}
	}
	return 0, false
}

// endlessRounds reports whether the loop that never ends is that of the rounds.
func (e *episode) endlessRounds(w *witness) bool {
	if e.run.Finished || e.search != noSearch {
		return false
	}
	stuck := e.stuckLoop(e.run)
	return stuck != 0 && stuck == e.outermostLoop(w.sites[0])
}

// firstUnplayed is the first frame at which something changes that the program never showed.
func (e *episode) firstUnplayed(reached int) int {
	latest := 0
	for _, w := range e.witnesses {
		latest = max(latest, w.lastNews())
	}
	for frame := latest + 1; frame <= reached; frame++ {
		if slices.ContainsFunc(e.witnesses, func(w *witness) bool { return !w.readings[frame].equal(w.readings[frame-1]) }) {
			return frame
		}
	}
	return min(reached+1, e.play.last())
}

func (e *episode) coversScore() bool {
	return slices.ContainsFunc(e.witnesses, func(w *witness) bool {
		return w.course.fault == noFault && e.scoring[w.aspect]
	})
}

// turnEnded reports whether the program finished the round that it was in at a time.
func (e *episode) turnEnded(at tick) bool {
	for _, w := range e.witnesses {
		if visit := w.course.last.visit; visit >= 0 && !w.loose && w.slot.which < eachTime && e.timeOf(w, visit) == at {
			n := e.run.nodes[w.sample.nodes[visit]]
			for n.loop >= 0 && n.parent != n.loop {
				n = e.run.nodes[n.parent]
			}
			return n.loop >= 0 && n.end != never
		}
	}
	return false
}

// aroundEnd is the last round that should have been played, and the test that let another begin.
func (e *episode) aroundEnd(w *witness) span {
	last := w.course.last.visit
	window := span{e.timeOf(w, max(last-1, -1)), e.run.end}
	if last+1 < len(w.sample.nodes) {
		window.to = e.timeOf(w, last+1)
	}
	return window
}

// entered reports whether the program began the loop that holds a witness's site.
func (e *episode) entered(w *witness) bool {
	for _, other := range e.runs {
		if visits := other.visits[w.sites[0]]; len(visits) > 0 {
			loop := other.nodes[visits[0]].loop
			return loop < 0 || slices.ContainsFunc(e.run.nodes, func(n node) bool { return n.site == other.nodes[loop].site })
		}
	}
	return false
}
