package watch

import (
	"slices"
	"strings"

	"kankan/engine"
)

func (s *Study) find(w *watched) *finding {
	if s.findings[w] != nil {
		return s.findings[w]
	}
	f := &finding{}
	switch {
	case !slices.Contains(s.runs, w):
	case s.search == stepwise:
		f = s.judgeMoves(w)
	case s.search == wholePlans:
		f = s.judgePlans(w)
	default:
		f = s.episode(w, -1, w.plays[0]).judge()
	}
	if w.Passed && f.outcome > agreed && s.allPassed() && len(s.pins) == 0 {
		f = &finding{play: f.play, moments: f.moments}
	}
	if f.outcome == unclear && f.doubted == nil {
		f.window = span{0, w.end}
		if w.Passed {
			f.window = span{}
		}
	}
	s.findings[w] = f
	return f
}

// Names reports whether a wrong step can be named in one of the runs that Learn was given.
func (s *Study) Names(run int) bool { return s.find(s.given[run]).outcome > agreed }

// Stuck is the line of a loop that takes up nearly all of an unfinished run, or 0.
func (s *Study) Stuck(run int) int {
	const longEnough = 100_000
	w, line := s.given[run], 0
	for _, n := range w.nodes {
		if p := s.pointAt(int(n.site)); p.kind == aLoop && n.end == never && w.end > longEnough && n.start < w.end/2 {
			line = p.line
		}
	}
	return line
}

// Result judges one of the runs that Learn was given. Known lines, such as that of a crash, are named first.
func (s *Study) Result(run int, known []int) Result {
	w := s.given[run]
	f := s.find(w)
	r := Result{Agrees: f.outcome == agreed, Readings: s.readings()}
	if f.play != nil {
		r.Plan = f.play.plan
	}
	if f.moments != nil {
		r.Moments = f.moments()
	}
	if f.outcome > agreed {
		r.Step = s.step(f, r.Moments)
	}
	r.Summary = s.summary(w, f, r.Step)
	r.Lines = slices.Compact(slices.Clone(known))
	if len(w.nodes) > 0 && (r.Step != nil || f.outcome == wrongAnswer || !w.Passed && s.somePassed()) {
		r.Lines = pickLines((&suspects{s, w, f, f.wrongCells()}).lineWeights(), r.Lines)
	}
	return r
}

func (s *Study) allPassed() bool {
	return !slices.ContainsFunc(s.given, func(w *watched) bool { return !w.Passed })
}

func (s *Study) somePassed() bool {
	return slices.ContainsFunc(s.runs, func(w *watched) bool { return w.Passed })
}

// wrongCells lists where a grid differs.
func (f *finding) wrongCells() []int {
	if f.outcome != wrongState || f.gauge.form != aGrid {
		return nil
	}
	want := f.gauge.aspect.of(f.play.frames[f.seen].vars)
	held := f.gauge.held(f.version, want.size)
	var cells []int
	for i, n := range f.gauge.wanted(want) {
		if held != nil && held[i] != n {
			cells = append(cells, i)
		}
	}
	return cells
}

// planVariable is Step.Variable where the fault is in which plans are tried.
const planVariable = "plan"

func (s *Study) step(f *finding, moments []Moment) *Step {
	step := &Step{At: f.play.frames[f.frame].Position, Frame: f.frame, Variable: planVariable}
	for _, at := range f.play.frames[min(f.since+1, f.frame) : max(f.frame, f.seen)+1] {
		if at.Round == step.At.Round && !slices.Contains(step.Phases, at.Phase) {
			step.Phases = append(step.Phases, at.Phase)
		}
	}
	if f.gauge == nil || f.outcome >= missedPlan {
		return step
	}
	step.Want = f.play.frames[max(f.frame, f.seen)].vars[f.gauge.aspect.variable]
	step.Variable, step.Name = step.Want.ID, f.gauge.name
	if f.outcome != wrongState {
		return step
	}
	if i := slices.IndexFunc(moments, func(m Moment) bool { return m.Frame == f.seen }); i >= 0 {
		step.Want, step.Got = s.differing(f, moments[i], step.Want)
		step.Variable = step.Want.ID
	}
	return step
}

// differing returns the variable that is wrong at a moment, as it should be and as it is.
func (s *Study) differing(f *finding, m Moment, usual engine.Var) (want, got engine.Var) {
	for _, v := range m.Vars {
		truth := f.play.frames[m.Frame].vars[slices.IndexFunc(s.vars, func(known engine.Var) bool { return known.ID == v.ID })]
		// A probe reads several places at once, of which any may be the wrong one.
		if s.search == stepwise && !slices.EqualFunc(v.Rows, truth.Rows, slices.Equal) {
			return truth, v
		}
		if v.ID == usual.ID {
			got = v
		}
	}
	return usual, got
}

// mostOthers is how many other variables the user is offered.
const mostOthers = 12

func (s *Study) readings() []Reading {
	var readings []Reading
	for i, v := range s.vars {
		gauges, line := s.gaugesOf(i)
		r := Reading{Variable: v.ID, Label: v.Name}
		var names []string
		for _, g := range gauges {
			if !slices.Contains(names, g.shownName()) {
				names = append(names, g.shownName())
			}
		}
		if r.Name = strings.Join(names, ", "); len(gauges) > 0 {
			r.How = s.how(gauges[0], line)
		}
		r.Others = s.others(i)
		if _, pinned := s.pins[v.ID]; r.Name != "" || len(r.Others) > 0 || pinned {
			readings = append(readings, r)
		}
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return count(b.Name != "") - count(a.Name != "") })
	return readings
}

func (g *gauge) shownName() string {
	if g.counts && g.form == aNumber {
		return "len(" + g.name + ")"
	}
	return g.name
}

// gaugesOf lists the best gauge for each aspect of a variable, and the line after which the first is read.
func (s *Study) gaugesOf(variable int) (gauges []*gauge, line int) {
	add := func(g *gauge, site int) {
		known := slices.ContainsFunc(gauges, func(other *gauge) bool { return other.aspect == g.aspect })
		if g.aspect.variable != variable || known {
			return
		}
		if gauges = append(gauges, g); line == 0 {
			line = s.pointAt(site).line
		}
	}
	for _, b := range s.bindings {
		add(&b.gauge, b.sites[0])
	}
	if s.probe != nil {
		for _, g := range s.probe.gauges {
			add(g, s.probe.site)
		}
	}
	if slices.ContainsFunc(gauges, func(g *gauge) bool { return g.aspect.column != counted }) {
		gauges = slices.DeleteFunc(gauges, func(g *gauge) bool { return g.aspect.column == counted })
	}
	slices.SortStableFunc(gauges, func(a, b *gauge) int { return a.aspect.column - b.aspect.column })
	return gauges, line
}

// others lists the variables that fit a variable of the state at all, the best first.
func (s *Study) others(variable int) []string {
	offers := slices.Clone(s.offers[variable])
	slices.SortStableFunc(offers, func(a, b offer) int { return int(b.score - a.score) })
	var names []string
	for _, o := range offers {
		if len(names) < mostOthers && !slices.Contains(names, o.name) {
			names = append(names, o.name)
		}
	}
	return names
}
