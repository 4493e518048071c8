package watch

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
)

// suspects weighs each statement's part in a finding.
type suspects struct {
	*Study
	run     *watched
	finding *finding
	wrong   []int // the differing cells of a grid
}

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

// How much each sign weighs. A statement outside the step may still have prepared it.
const (
	outsideShare    = 0.04
	passedOverShare = 0.6
	baseRelevance   = 0.25
	relevanceDecay  = 0.8
	touchBonus      = 1.5
)

// lineWeights is how suspect each line is.
func (s *suspects) lineWeights() map[int]float64 {
	f := s.finding
	inStep, sofar := s.coverage(s.run, f.window), s.coverage(s.run, span{0, f.window.to})
	cleared := coverage{}
	for _, when := range f.outside {
		first, last := s.run.between(when.from+1, when.to-1)
		for _, n := range s.run.nodes[first:max(first, last)] {
			cleared[s.sites[n.site].point] = true
		}
	}
	relevance, touched, contrast := s.relevance(inStep), s.touched(), s.contrast()
	weights := map[int]float64{}
	for id, p := range s.points {
		var weight float64
		switch {
		case p.kind == aFunction:
			continue
		case cleared[id] || cleared[p.parent]:
			weight = outsideShare
		case inStep[id]:
			weight = 1
		case s.passedOver(inStep, id):
			weight = passedOverShare
		case sofar[id]:
			weight = outsideShare
		}
		weight *= (baseRelevance + relevance[id]) * (1 + touchBonus*touched[id]) * contrast(id) * s.intricacy(p)
		weights[p.line] = max(weights[p.line], weight)
	}
	return weights
}

func (s *Study) text(line int) string {
	if line < 1 || line > len(s.source) {
		return ""
	}
	code, _, _ := strings.Cut(s.source[line-1], "# ")
	if before, after, found := strings.Cut(code, "//"); found && strings.ContainsAny(before, ";{}") && !strings.Contains(after, ";") {
		return before
	}
	return code
}

func (s *Study) words(line int) []string {
	return strings.FieldsFunc(s.text(line), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// intricacy is greater for a line that compares or computes than for one that only passes values on.
func (s *Study) intricacy(p point) float64 {
	const plainLine, mostMarks = 0.3, 4
	text := strings.NewReplacer("++", "", "->", "", "<<", "", ">>", "").Replace(s.text(p.line))
	marks := count(p.kind == aJump && !strings.Contains(text, "return"))
	for _, r := range text {
		marks += count(strings.ContainsRune("<>+-*/%!", r))
	}
	return plainLine + math.Sqrt(float64(min(marks, mostMarks)))/2
}

// relevance follows the wrong variable back, through the statements that write it,
// the conditions around them, and the variables and functions that those name.
func (s *suspects) relevance(inStep coverage) map[int]float64 {
	relevance, wanted := map[int]float64{}, map[string]float64{}
	if g := s.finding.gauge; g != nil {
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

// nearby is how many lines on each side a reader takes in with one.
const nearby = 3

// MostLines is how many lines are named.
const MostLines = 3

// pickLines takes the heaviest lines, each in a place of its own, after some that are given.
func pickLines(weights map[int]float64, given []int) []int {
	lines := slices.Clone(given)
	taken := func(line int) bool {
		return slices.ContainsFunc(lines, func(other int) bool { return max(line-other, other-line) <= nearby })
	}
	for len(lines) < MostLines {
		best, most := 0, 0.0
		for _, line := range slices.Sorted(maps.Keys(weights)) {
			if slices.Contains(lines, line) || weights[line] == 0 {
				continue
			}
			weight := weights[line] * (0.01 + float64(count(!taken(line))))
			for other := line - nearby; other <= line+nearby; other++ {
				weight += weights[other] * float64(count(!taken(other)))
			}
			if weight > most {
				best, most = line, weight
			}
		}
		if best == 0 {
			break
		}
		lines = append(lines, best)
	}
	return lines
}
