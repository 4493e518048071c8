package watch

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// relevance follows the wrong variable back, through the statements that write it,
// the conditions around them, and the variables and functions that those name.
func (s *suspects) relevance(inStep coverage) map[int]float64 {
	relevance, wanted := map[int]float64{}, map[string]float64{}
	if g := s.finding.gauge; g == nil || s.finding.outcome == wrongAnswer {
		for _, word := range s.printedWords() {
			wanted[word] = 1
		}
	} else {
		wanted[rootName(s.variables[g.variable].name)] = 1
	}
	writes := s.writes()
	raise := func(id int, to float64) {
		for ; id != 0 && to > relevance[id]; id, to = s.points[id].parent, to*math.Sqrt(relevanceDecay) {
			relevance[id] = to
			for _, word := range s.words(s.points[id].line) {
				wanted[word] = max(wanted[word], to*relevanceDecay)
			}
		}
	}
	const passes = 6
	ids := slices.Sorted(maps.Keys(s.points))
	for range passes {
		for _, id := range ids {
			if !inStep[id] && !s.passedOver(inStep, id) {
				continue
			}
			for _, name := range writes[id] {
				raise(id, wanted[name])
			}
			if s.points[id].kind == aJump {
				raise(id, s.jumpRelevance(id, relevance, wanted))
			}
		}
	}
	return relevance
}

func rootName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// jumpRelevance is that of the loop that a jump leaves, or of the function that it returns from.
func (s *suspects) jumpRelevance(id int, relevance map[int]float64, wanted map[string]float64) float64 {
	best := 0.0
	for ; id != 0; id = s.points[id].parent {
		p := s.points[id]
		if p.kind == aTurn {
			best = max(best, relevance[id])
		}
		if header, _, _ := strings.Cut(s.text(p.line), "("); p.kind == aFunction && strings.TrimSpace(header) != "" {
			words := strings.Fields(header)
			best = max(best, wanted[strings.TrimLeft(words[len(words)-1], "*&")], relevance[id]*relevanceDecay)
		}
	}
	return best
}

// writes lists the variables that each statement was ever seen to change.
func (s *Study) writes() map[int][]string {
	writes := map[int][]string{}
	for _, w := range s.runs {
		for variable, changes := range w.changes {
			name, seen := rootName(s.variables[variable].name), int32(-1)
			for _, c := range changes {
				if c.node < 0 || w.nodes[c.node].site == seen {
					continue
				}
				seen = w.nodes[c.node].site
				if id := s.sites[seen].point; !slices.Contains(writes[id], name) {
					writes[id] = append(writes[id], name)
				}
			}
		}
	}
	return writes
}

// touched marks the statements that wrote a differing cell, in any grid, and those around them.
func (s *suspects) touched() map[int]float64 {
	touched, f := map[int]float64{}, s.finding
	if len(s.wrong) == 0 {
		return touched
	}
	want := f.gauge.aspect.of(f.play.frames[f.seen].vars).size
	for variable, changes := range s.run.changes {
		l := *f.gauge.lens
		if l.variable != variable {
			l.holder = holder{variable: variable, reach: func(v *value) *value { return v }}
		}
		e := s.eye(&l)
		for i := 1; i < len(changes); i++ {
			c := changes[i]
			if c.at < f.window.from || c.at > f.window.to || c.node < 0 {
				continue
			}
			share := wrongShare(e.look(changes[i-1].version, want), e.look(c.version, want), s.wrong)
			for n := c.node; n >= 0 && share > 0; n, share = s.run.nodes[n].parent, share*relevanceDecay {
				id := s.sites[s.run.nodes[n].site].point
				touched[id] = max(touched[id], share)
			}
		}
	}
	return touched
}

// wrongShare is how many of the cells that a write changed are among the wrong ones.
func wrongShare(before, after, wrong []int) float64 {
	if before == nil || after == nil {
		return 0
	}
	changed, hit := 0, 0
	for i := range after {
		changed += count(before[i] != after[i])
		hit += count(before[i] != after[i] && slices.Contains(wrong, i))
	}
	return float64(hit) / float64(max(changed, 1))
}
