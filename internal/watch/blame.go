package watch

import (
	"slices"

	"kankan/engine"
)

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
	if e.sawChoice(frame - 1) {
		return false
	}
	wrong, someRight := map[int]bool{}, false
	for _, w := range e.witnesses {
		for _, m := range w.matches {
			someRight = someRight || m.news && w.origin(m.frame) == frame && !w.ticks(frame) && !w.readings[frame].empty(w.aspect)
		}
		if e.differed(w) && e.blame(w) == frame {
			wrong[w.variable] = true
		}
	}
	return len(wrong) > 1 || !someRight
}

// sawChoice reports whether the places and headings that a frame's phase chooses were all read, and were right.
func (e *episode) sawChoice(frame int) bool {
	chosen, seen := map[int]bool{}, map[int]bool{}
	for _, a := range e.aspects {
		if e.changers[a][e.play.frames[frame].phase] && a.means != engine.AnAmount && !e.fleeting[a] {
			chosen[a.variable] = true
		}
	}
	for _, w := range e.witnesses {
		matched := slices.ContainsFunc(w.matches, func(m match) bool { return w.origin(m.frame) <= frame && frame <= m.frame })
		if !matched || !e.changers[w.aspect][e.play.frames[frame].phase] || w.aspect.means == engine.AnAmount {
			continue
		}
		// A list that lasts for one phase is the choice itself.
		if e.fleeting[w.aspect] {
			return true
		}
		seen[w.aspect.variable] = true
	}
	return len(chosen) > 0 && len(seen) == len(chosen)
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
			if m.news && w.ofAmounts() && w.form == aGrid && w.origin(m.frame) < frame {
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

// playsSkipped reports whether a variable was right at a frame, and went wrong in a later phase that the round does not have.
func (e *episode) playsSkipped(w *witness) bool {
	at := w.course.at.frame
	return !w.loose && e.play.frames[at].phase != w.slot.phase && slices.ContainsFunc(e.witnesses, func(other *witness) bool {
		sawIt := slices.ContainsFunc(other.matches, func(m match) bool { return m.frame == at })
		return sawIt && other.variable == w.variable && other.slot.phase < w.slot.phase
	})
}
