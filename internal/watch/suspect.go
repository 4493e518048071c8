package watch

import (
	"maps"
	"slices"
)

// suspects weighs each statement's part in a finding.
type suspects struct {
	*Study
	run     *watched
	finding *finding
	wrong   []int // the differing cells of a grid
}

// How much each sign weighs. A statement outside the step may still have prepared it.
const (
	outsideShare    = 0.04
	passedOverShare = 0.6
	baseRelevance   = 0.25
	relevanceDecay  = 0.8
	limitBonus      = 10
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
		if f.outcome == tooDeep && s.namesNumber(p.line, f.play.last()) {
			weight *= limitBonus
		}
		weights[p.line] = max(weights[p.line], weight)
	}
	return weights
}

// nearby is how many lines on each side a reader takes in with one.
const nearby = 3

// mostLines is how many lines are named.
const mostLines = 3

// pickLines takes the heaviest lines, each in a place of its own, after some that are given.
func pickLines(weights map[int]float64, given []int) []int {
	lines := slices.Clone(given)
	taken := func(line int) bool {
		return slices.ContainsFunc(lines, func(other int) bool { return max(line-other, other-line) <= nearby })
	}
	for len(lines) < mostLines {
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
