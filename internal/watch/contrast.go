package watch

import "slices"

// coverage is the points that ran within a span.
type coverage map[int]bool

func (s *Study) coverage(w *watched, within span) coverage {
	ran := coverage{}
	first, last := w.between(within.from, within.to)
	for _, n := range w.nodes[first:last] {
		ran[s.sites[n.site].point] = true
	}
	// The loops and branches that were under way decide what ran, too.
	for i := min(first, len(w.nodes)-1); i >= 0; i = int(w.nodes[i].parent) {
		ran[s.sites[w.nodes[i].site].point] = true
	}
	return ran
}

// passedOver reports whether a statement did not run though the one around it did.
func (s *Study) passedOver(ran coverage, id int) bool {
	return !ran[id] && ran[s.points[id].parent]
}

// contrast is high for a statement that runs, or is passed over, in the wrong steps
// of all runs and seldom in right ones (Ochiai's measure).
func (s *suspects) contrast() func(id int) float64 {
	const mostSpans = 40
	var wrong, right []coverage
	for _, w := range s.runs {
		f := s.find(w)
		if s.finding.alike(f) {
			wrong = append(wrong, s.coverage(w, f.window))
		}
		fine := f.fine
		if s.finding.outcome == unclear {
			fine = slices.Repeat([]span{{0, w.end}}, count(w.Passed))
		}
		for _, when := range fine[:min(len(fine), mostSpans)] {
			right = append(right, s.coverage(w, when))
		}
	}
	measure := func(holds func(coverage) bool) float64 {
		inWrong, inRight := 0, 0
		for _, ran := range wrong {
			inWrong += count(holds(ran))
		}
		for _, ran := range right {
			inRight += count(holds(ran))
		}
		// Both are shares, so that the number of right steps does not matter.
		often, seldom := float64(inWrong)/float64(max(len(wrong), 1)), float64(inRight)/float64(max(len(right), 1))
		return often * often / (often + seldom + 0.01)
	}
	return func(id int) float64 {
		ran := measure(func(ran coverage) bool { return ran[id] })
		passedOver := measure(func(ran coverage) bool { return s.passedOver(ran, id) })
		best := max(ran, passedOver)
		return 0.02 + best*best*best
	}
}

// alike reports whether another run goes wrong in the same way.
func (f *finding) alike(other *finding) bool {
	if f.outcome <= agreed || other.outcome <= agreed {
		return f.outcome == other.outcome
	}
	return f.outcome == other.outcome && f.play.frames[f.frame].phase == other.play.frames[other.frame].phase
}
