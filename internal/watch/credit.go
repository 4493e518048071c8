package watch

import (
	"slices"

	"kankan/engine"
)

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

func (e *episode) differed(w *witness) bool {
	return (w.course.fault == differs || w.course.fault == differsLast) && e.credits(w)
}

// grounded reports whether anything shows that the program reads its input rightly: passing
// runs, or a board that always starts right. Otherwise any step may only follow from a wrong start.
func (e *episode) grounded() bool {
	return slices.ContainsFunc(e.witnesses, func(w *witness) bool {
		return w.insisted || w.telling >= enoughRuns || w.aspect.rich() && w.started == w.stretches
	})
}
