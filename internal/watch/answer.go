package watch

import (
	"slices"
	"strconv"
	"strings"
)

// holdsAnswer reports whether a number ends each run as the answer that the program printed.
func (s *Study) holdsAnswer(e *eye) bool {
	answers, others := map[int]bool{}, 0
	for _, w := range s.runs {
		if e.form != aNumber || !w.whole {
			continue
		}
		final := e.look(w.versionAt(e.variable, w.end), size{})
		// Among whole plans, the answer is the best that the variable comes to.
		if s.search == wholePlans {
			final = e.highest(w)
		}
		if final != nil && slices.Contains(strings.Fields(w.Printed), strconv.Itoa(final[0])) {
			answers[final[0]] = true
		} else {
			others++
		}
	}
	return others == 0 && (len(answers) >= 2 || len(answers) == 1 && slices.Contains(s.printedWords(), e.name))
}

func (e *eye) highest(w *watched) []int {
	var best []int
	for _, c := range w.changes[e.variable] {
		if held := e.look(c.version, size{}); held != nil && (best == nil || held[0] > best[0]) {
			best = held
		}
	}
	return best
}
