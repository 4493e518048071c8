package watch

import (
	"maps"
	"slices"
)

// stretch is the visits to a site that stand for one play: all of them, or
// where plans are tried one after another, those of one pass through the loop of rounds.
type stretch struct {
	loop   int32
	start  tick
	nodes  []int32
	closed bool // the program went on from it, so no visit is missing
	more   int  // visits left out, as being far more than the play has frames
}

// A site that is visited more often than this, for each frame, lies deep inside a phase.
const visitsAFrame, spareVisits = 3, 12

// stretchesToLearn bounds the plans of one run that teach a binding.
const stretchesToLearn = 4

func (w *watched) mostVisits() int {
	frames := 0
	for _, p := range w.plays {
		frames = max(frames, len(p.frames))
	}
	return visitsAFrame*frames + spareVisits
}

func (s *Study) stretches(w *watched, site int) []stretch {
	var found []stretch
	most := w.mostVisits()
	for _, id := range w.visits[site] {
		n := w.nodes[id]
		if len(found) == 0 || s.search == wholePlans && n.loop != found[len(found)-1].loop {
			next := stretch{loop: n.loop, start: n.start, closed: w.whole}
			if n.loop >= 0 {
				next.start = w.nodes[n.loop].start
				next.closed = w.whole || s.search == wholePlans && w.nodes[n.loop].end != never
			}
			found = append(found, next)
		}
		if last := &found[len(found)-1]; len(last.nodes) < most {
			last.nodes = append(last.nodes, id)
		} else {
			last.more++
		}
	}
	return found
}

// checkpoint is a site that may be the end of a phase, with its stretches in each run.
type checkpoint struct {
	site      int
	stretches [][]stretch
}

// checkpoints lists the sites that most runs visit about as often as they have
// frames, in the order in which a round comes to them.
func (s *Study) checkpoints() []checkpoint {
	firstEnds := map[int]tick{}
	for _, w := range s.byReach() {
		for site, visits := range w.visits {
			if _, known := firstEnds[site]; !known {
				firstEnds[site] = w.nodes[visits[0]].end
			}
		}
	}
	sites := slices.Sorted(maps.Keys(firstEnds))
	// Statements that end together are taken from the inside out.
	slices.Reverse(sites)
	slices.SortStableFunc(sites, func(a, b int) int { return int(firstEnds[a] - firstEnds[b]) })
	var found []checkpoint
	finished := 0
	for _, w := range s.runs {
		finished += count(w.Finished)
	}
	for _, site := range sites {
		c, fitting, visited, repeats := checkpoint{site: site}, 0, 0, false
		for _, w := range s.runs {
			all := s.stretches(w, site)
			c.stretches = append(c.stretches, all[:min(len(all), stretchesToLearn)])
			if len(all) > 0 {
				visited++
				repeats = repeats || all[0].loop >= 0 || len(all[0].nodes) > 1
				fitting += count(all[0].more == 0 && len(all) <= spareVisits*len(w.plays))
			}
		}
		if repeats && 3*fitting >= visited && 3*visited >= finished {
			found = append(found, c)
		}
	}
	return found
}

// byReach lists the runs, those that visit the most sites first.
func (s *Study) byReach() []*watched {
	runs := slices.Clone(s.runs)
	slices.SortStableFunc(runs, func(a, b *watched) int { return len(b.visits) - len(a.visits) })
	return runs
}

// sample is a variable's versions over one stretch.
type sample struct {
	stretch
	atStart  version
	versions []version
}

func (w *watched) sample(variable int, over stretch) sample {
	found := sample{over, w.versionAt(variable, over.start), make([]version, len(over.nodes))}
	for i, id := range over.nodes {
		found.versions[i] = w.versionAt(variable, w.nodes[id].end)
	}
	return found
}

// series is what a variable holds at some checkpoints that cannot be told apart by it.
type series struct {
	sites   []int // the earliest first
	samples [][]sample
}

// seriesOf leaves out the checkpoints between which the variable never changes.
func (s *Study) seriesOf(variable int, checkpoints []checkpoint) []*series {
	var found []*series
	byDigest := map[uint64]*series{}
	for _, c := range checkpoints {
		next, sum, changes := &series{}, digest(0), false
		for i, w := range s.runs {
			var samples []sample
			for _, over := range c.stretches[i] {
				one := w.sample(variable, over)
				sum = sum.with(-1 - i).with(int(one.atStart))
				for _, v := range one.versions {
					sum = sum.with(int(v))
					changes = changes || v != one.atStart
				}
				samples = append(samples, one)
			}
			next.samples = append(next.samples, samples)
		}
		if !changes {
			continue
		}
		if byDigest[uint64(sum)] == nil {
			byDigest[uint64(sum)], found = next, append(found, next)
		}
		same := byDigest[uint64(sum)]
		same.sites = append(same.sites, c.site)
	}
	return found
}

// earliestLike is the first site at which a variable has the values of a series, but for a last round cut short.
func earliestLike(all []*series, like *series) int {
	same := func(a, b sample) bool {
		shared := min(len(a.versions), len(b.versions))
		return max(len(a.versions), len(b.versions)) <= shared+1 && a.loop == b.loop && slices.Equal(a.versions[:shared], b.versions[:shared])
	}
	i := slices.IndexFunc(all, func(other *series) bool {
		return slices.EqualFunc(other.samples, like.samples, func(a, b []sample) bool {
			return len(a) == 0 && len(b) == 1 && len(b[0].versions) == 1 || slices.EqualFunc(a, b, same)
		})
	})
	return all[i].sites[0]
}

// digest tells sequences of numbers apart.
type digest uint64

func (d digest) with(n int) digest {
	d = (d ^ digest(n) + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	return d ^ d>>29
}

func (d digest) withAll(numbers []int) digest {
	for _, n := range numbers {
		d = d.with(n)
	}
	return d.with(len(numbers))
}
