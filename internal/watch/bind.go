package watch

import (
	"cmp"
	"math/bits"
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
	var all []*binding
	for variable := range s.variables {
		all = append(all, s.bindVariable(variable, checkpoints, slots)...)
	}
	slices.SortStableFunc(all, func(a, b *binding) int { return cmp.Compare(b.score(), a.score()) })
	rounds := s.roundsLoop(all)
	all = slices.DeleteFunc(all, func(b *binding) bool {
		s.offer(b.aspect, b.variable, b.score())
		return s.outermostLoop(b.sites[0]) != rounds && !b.insisted
	})
	top, taken := map[claim]float64{}, map[claim]bool{}
	proven := slices.DeleteFunc(slices.Clone(all), func(b *binding) bool { return !b.proven() })
	return slices.DeleteFunc(all, func(b *binding) bool {
		key := claim{b.aspect, b.slot}
		top[key] = max(top[key], b.score())
		// A poor second is no substitute for a best that cannot be trusted.
		keep := !taken[key] && 5*b.score() > 4*top[key] && (b.convincing() || slices.ContainsFunc(proven, b.continues))
		taken[key] = taken[key] || keep
		return !keep
	})
}

func (s *Study) offer(a *aspect, variable int, score float64) {
	s.offers[a.variable] = append(s.offers[a.variable], offer{s.variables[variable].name, score})
}

// distinctSlots leaves out a slot at which an aspect is always as at an earlier one.
func (s *Study) distinctSlots() map[*aspect][]slot {
	distinct := map[*aspect][]slot{}
	s.fleeting = map[*aspect]bool{}
	for _, a := range s.aspects {
		seen := map[digest]bool{}
		for _, candidate := range slotsOf(s.problem) {
			sum, filled := digest(0), false
			for _, w := range s.runs {
				for _, frame := range w.plays[0].schedule(candidate) {
					r := w.plays[0].read(a)[frame]
					sum, filled = sum.with(int(r.sum)), filled || len(r.numbers) > 0 && w.plays[0].frames[frame].phase >= candidate.phase
				}
			}
			// A list that the state empties once it has served is kept by programs.
			s.fleeting[a] = s.fleeting[a] || !filled && candidate.which == lastTime
			skipsRounds := candidate.which == eachTime && !s.repeats(candidate.phase)
			if !seen[sum] && !skipsRounds && filled {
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
	var uses []use
	for _, l := range s.lenses(variable) {
		e := s.eye(l)
		answers, gauges := s.holdsAnswer(e), s.plausibleUses(e, all)
		for _, one := range all {
			b := s.bestUse(gauges, one, slots, answers)
			if b == nil {
				continue
			}
			b.early = earliestLike(all, one)
			if i := slices.Index(uses, use{one, l.name, l.part}); i < 0 {
				uses, found = append(uses, use{one, l.name, l.part}), append(found, b)
			} else if b.score() > found[i].score() {
				found[i] = b
			}
		}
	}
	for i, use := range uses {
		found = append(found, s.omissions(found[i], use.series, slots)...)
	}
	return found
}

// omissions holds a board against the later phases of its round too. A program
// that leaves a phase out has the same values before and after it.
func (s *Study) omissions(b *binding, over *series, slots map[*aspect][]slot) []*binding {
	var found []*binding
	for _, at := range slots[b.aspect] {
		later := at.which == lastTime && at.phase > b.slot.phase && s.changers[b.aspect][at.phase]
		if !later || b.loose || !b.ofAmounts() || !b.usuallyStarts() {
			continue
		}
		last := over.sites[len(over.sites)-1]
		omitted := &binding{gauge: b.gauge, sites: []int{last}, early: last, slot: at}
		if s.weigh(omitted, over) {
			found = append(found, omitted)
		}
	}
	return found
}

// plausibleUses lists the aspects and codecs that a lens is worth weighing for.
func (s *Study) plausibleUses(e *eye, all []*series) []gauge {
	var uses []gauge
	for _, a := range s.aspects {
		if !s.allows(e.lens, a) {
			continue
		}
		for _, c := range codecsFor(a, &s.problem.Form) {
			if g := (gauge{eye: e, aspect: a, codec: c}); !a.rich() || s.pinned(a) || s.everAgrees(g, all) {
				uses = append(uses, g)
			}
		}
	}
	return uses
}

// everAgrees reports whether, in a few runs, a board or a list is early on equal to some early frame.
func (s *Study) everAgrees(g gauge, all []*series) bool {
	const earlyFrames, earlyVisits, mostRuns = 12, 2, 16
	agreeing := 0
	for i, w := range s.runs[:min(len(s.runs), mostRuns)] {
		var versions []version
		for _, one := range all {
			for _, over := range one.samples[i][:min(len(one.samples[i]), 1)] {
				versions = append(append(versions, over.atStart), over.versions[:min(len(over.versions), earlyVisits)]...)
			}
		}
		slices.Sort(versions)
		versions = slices.Compact(versions)
		readings := w.plays[0].read(g.aspect)
		agreeing += count(slices.ContainsFunc(readings[:min(len(readings), earlyFrames)], func(r reading) bool {
			return !r.empty(g.aspect) && slices.ContainsFunc(versions, func(v version) bool {
				g.codec.forget()
				// With a label for every other cell, anything would fit.
				same, learned := g.agrees(v, r)
				return same && (g.form != aGrid || 2*learned < len(r.numbers))
			})
		}))
		if agreeing >= enoughRuns {
			return true
		}
	}
	return false
}

func (s *Study) bestUse(uses []gauge, over *series, slots map[*aspect][]slot, answers bool) *binding {
	var best *binding
	for _, g := range uses {
		for _, at := range slots[g.aspect] {
			for _, loose := range []bool{false, true} {
				// Changes are those of every frame, or of whole rounds.
				mayLoosen := s.search == noSearch && (at.which == eachFrame || at == roundsEnd(slots[g.aspect]))
				if loose && !mayLoosen || !loose && at.which == eachFrame {
					continue
				}
				b := binding{gauge: g, sites: over.sites, slot: at, loose: loose}
				b.answers, b.insisted = answers && s.scoring[g.aspect], s.pinned(g.aspect)
				if s.weigh(&b, over) && (best == nil || b.score() > best.score()) {
					kept := b
					best = &kept
				}
			}
		}
	}
	return best
}

func roundsEnd(slots []slot) slot {
	var end slot
	for _, at := range slots {
		if at.which == lastTime {
			end = at
		}
	}
	return end
}

// weigh follows every run, and reports whether anything speaks for the binding.
func (s *Study) weigh(b *binding, over *series) bool {
	// Of two readings that fit equally, the one that ignores nothing is the better.
	b.bits -= float64(count(b.codec.clipped))
	for i, w := range s.runs {
		for n, one := range over.samples[i] {
			if b.add(w, one, b.bestCourse(one, w.plays, n)); b.hopeless() {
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
	// Picking among plans is a freedom, which costs evidence.
	best.bits -= float64(bits.Len(uint(len(plays)-1))) / 2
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
		// Among whole plans, the answer is the best that the variable comes to.
		for _, c := range w.changes[e.variable][:count(s.search == wholePlans)*len(w.changes[e.variable])] {
			if held := e.look(c.version, size{}); held != nil && (final == nil || held[0] > final[0]) {
				final = held
			}
		}
		if final != nil && slices.Contains(strings.Fields(w.Printed), strconv.Itoa(final[0])) {
			answers[final[0]] = true
		} else {
			others++
		}
	}
	return others == 0 && (len(answers) >= 2 || len(answers) == 1 && s.printed(e.holder))
}

// printed reports whether a line that prints names a variable.
func (s *Study) printed(h holder) bool {
	prints := func(word string) bool { return strings.HasPrefix(word, "print") || word == "cout" || word == "write" }
	for line := range len(s.source) {
		if words := s.words(line + 1); slices.Contains(words, h.name) && slices.ContainsFunc(words, prints) {
			return true
		}
	}
	return false
}
