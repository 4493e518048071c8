package watch

import (
	"slices"
	"strconv"
	"strings"
)

// offer is a variable of the program that fits a variable of the state to some degree.
type offer struct {
	name  string
	score float64
}

type claim struct {
	aspect *aspect
	slot   slot
}

// bind tries every lens at every checkpoint against every aspect at every slot.
// What a lens reads at a site can be one thing only, and each slot of an aspect is read in one way only.
func (s *Study) bind() []*binding {
	checkpoints, slots := s.checkpoints(), s.distinctSlots()
	best := map[claim]*binding{}
	var claims []claim
	for variable := range s.variables {
		for _, b := range s.bindVariable(variable, checkpoints, slots) {
			s.offer(b.aspect, b.variable, b.score())
			key := claim{b.aspect, b.slot}
			if best[key] == nil {
				claims = append(claims, key)
			}
			if best[key] == nil || b.score() > best[key].score() {
				best[key] = b
			}
		}
	}
	var trusted []*binding
	for _, key := range claims {
		if s.trusts(best[key]) {
			trusted = append(trusted, best[key])
		}
	}
	slices.SortStableFunc(trusted, func(a, b *binding) int { return int(b.score() - a.score()) })
	return trusted
}

func (s *Study) offer(a *aspect, variable int, score float64) {
	s.offers[a.variable] = append(s.offers[a.variable], offer{s.variables[variable].name, score})
}

// distinctSlots leaves out a slot at which an aspect is always as at an earlier one.
func (s *Study) distinctSlots() map[*aspect][]slot {
	distinct := map[*aspect][]slot{}
	for _, a := range s.aspects {
		seen := map[digest]bool{}
		for _, candidate := range slotsOf(s.problem) {
			sum := digest(0)
			for _, w := range s.runs {
				for _, frame := range w.plays[0].schedule(candidate) {
					sum = sum.withAll(w.plays[0].read(a)[frame].numbers)
				}
			}
			skipsRounds := candidate.which == eachTime && !s.repeats(candidate.phase)
			if !seen[sum] && !skipsRounds {
				seen[sum], distinct[a] = true, append(distinct[a], candidate)
			}
		}
	}
	return distinct
}

// repeats reports whether a phase is ever played twice in one round.
func (s *Study) repeats(phase int) bool {
	return slices.ContainsFunc(s.runs, func(w *watched) bool {
		return slices.ContainsFunc(w.plays[0].frames, func(f frame) bool { return f.phase == phase && f.Step > 0 })
	})
}

func (s *Study) bindVariable(variable int, checkpoints []checkpoint, slots map[*aspect][]slot) []*binding {
	all := s.seriesOf(variable, checkpoints)
	if len(all) == 0 {
		return nil
	}
	type use struct {
		series       *series
		holder, part string
	}
	var found []*binding
	index := map[use]int{}
	for _, l := range s.lenses(variable) {
		e := s.eye(l)
		answers := s.holdsAnswer(e)
		for _, one := range all {
			b := s.bestUse(e, one, slots, answers)
			if b == nil {
				continue
			}
			key := use{one, l.name, l.part}
			if i, ok := index[key]; !ok {
				index[key], found = len(found), append(found, b)
			} else if b.score() > found[i].score() {
				found[i] = b
			}
		}
	}
	return found
}

func (s *Study) bestUse(e *eye, over *series, slots map[*aspect][]slot, answers bool) *binding {
	var best *binding
	for _, a := range s.aspects {
		if !s.allows(e.lens, a) {
			continue
		}
		for _, c := range codecsFor(a, &s.problem.Form) {
			for _, at := range slots[a] {
				for _, loose := range []bool{false, true} {
					if loose && s.search != noSearch || !loose && at.which == eachFrame {
						continue
					}
					b := binding{gauge: gauge{eye: e, aspect: a, codec: c}, sites: over.sites, slot: at, loose: loose}
					b.answers, b.insisted = answers && s.scoring[a], s.pinned(a)
					if s.weigh(&b, over) && (best == nil || b.score() > best.score()) {
						kept := b
						best = &kept
					}
				}
			}
		}
	}
	return best
}

// hopelessAfter is how many stretches may speak against a binding before the rest are spared.
const hopelessAfter = 8

// weigh follows every run, and reports whether anything speaks for the binding.
func (s *Study) weigh(b *binding, over *series) bool {
	for i, w := range s.runs {
		for n, one := range over.samples[i] {
			b.add(w, one, b.bestCourse(one, w.plays, n))
			if b.stretches >= hopelessAfter && b.bits < -missCost*hopelessAfter/2 && !b.answers {
				return false
			}
		}
	}
	return b.score() > 0
}

// bestCourse follows the plan that fits best. The one that nested loops would come to is tried first.
func (b *binding) bestCourse(one sample, plays []*play, nth int) course {
	var best course
	for i := range plays {
		c := b.follow(one, plays[(nth+i)%len(plays)], nil)
		if i == 0 || c.bits > best.bits || c.fault == noFault {
			best = c
		}
		if c.fault == noFault {
			break
		}
	}
	return best
}

// holdsAnswer reports whether a number ends each run as the answer that the program printed.
func (s *Study) holdsAnswer(e *eye) bool {
	answers, others := map[int]bool{}, 0
	for _, w := range s.runs {
		if e.form != aNumber || !w.whole {
			continue
		}
		final := e.look(w.versionAt(e.variable, w.end), size{})
		if final != nil && slices.Contains(strings.Fields(w.Printed), strconv.Itoa(final[0])) {
			answers[final[0]] = true
		} else {
			others++
		}
	}
	return len(answers) >= 2 && others == 0
}
