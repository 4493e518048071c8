package watch

import (
	"slices"
	"strconv"
	"strings"

	"kankan/engine"
)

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

func (s *Study) how(g *gauge, line int) engine.Text {
	var parts []engine.Text
	note := func(applies bool, text engine.Text) {
		if applies {
			parts = append(parts, text)
		}
	}
	note(g.codec.shift == 1, fromOne)
	note(g.inset == 1, withBorder)
	note(g.flipped, columnsFirst)
	note(g.counts && g.form == aGrid, asLengths)
	note(g.codec.clipped, marksIgnored)
	note(s.probe != nil && s.probe.turns, keptTurned)
	note(g.codec.renamed(), renamings(g))
	return engine.Join(", ", append(parts, afterLine.With(line))...)
}

func renamings(g *gauge) engine.Text {
	const mostShown = 5
	var pairs []engine.Text
	for _, l := range g.codec.labels {
		if (l.theirs != l.ours || g.aspect.means == engine.AHeading) && len(pairs) < mostShown {
			pairs = append(pairs, engine.Say("{0}={1}", "{0}={1}", theirLabel(l.theirs), Spell(l.ours, g.aspect.means)))
		}
	}
	return engine.Join(" ", pairs...)
}

func theirLabel(n int) string {
	switch n {
	case crowded:
		return "(…)"
	case infinity:
		return "∞"
	}
	return strconv.Itoa(n)
}
