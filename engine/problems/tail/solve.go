package tail

import (
	"slices"

	"kankan/engine"
)

// marcher is a team as a window on its loop: size places from first upwards.
type marcher struct {
	first, size, loop int
	step              int // +1 while the head is at the window's upper end, else -1
	round             int // when first was last brought up to date
}

// Solve never moves a person. Between hits a team's window slides at a steady
// pace, so it is worked out only when the ball reaches that team's track.
func (p puzzle) Solve(engine.Watch) (engine.Solution, bool) {
	g, n := p.start, p.start.ground.Rows
	type place struct{ team, index int16 } // team counts from 1, and 0 is no track
	places := make([]place, n*n)
	teams := make([]marcher, len(g.teams))
	for i, t := range g.teams {
		for index, at := range t.track {
			places[g.ground.Index(at)] = place{int16(i + 1), int16(index)}
		}
		front := slices.Index(t.track, t.body[0])
		teams[i] = marcher{first: front, size: len(t.body), loop: len(t.track), step: -1}
		if t.track[(front+1)%len(t.track)] != t.body[1] {
			teams[i].first, teams[i].step = slices.Index(t.track, t.body[len(t.body)-1]), 1
		}
	}
	total := 0
	for round := 1; round <= g.rounds; {
		side := laneOf(n, round)
		start, along := g.ground.Index(side.start), g.ground.Index(engine.Cell{}.Next(side.flies))
		across := g.ground.Index(engine.Cell{}.Next(side.flies.Turn(1)))
		for end := min(round+n, g.rounds+1); round < end; round, start = round+1, start+across {
			for steps, cell := 0, start; steps < n; steps, cell = steps+1, cell+along {
				if at := places[cell]; at.team != 0 {
					if j := teams[at.team-1].meet(int(at.index), round); j > 0 {
						total += j * j
						break
					}
				}
			}
		}
	}
	return engine.Solution{Answer: total}, true
}

// meet returns the rank of whoever stands at a place on the loop in a round,
// and turns the team round. It returns 0 if nobody stands there.
func (m *marcher) meet(index, round int) int {
	m.first += m.step * (round - m.round)
	m.round = round
	for m.first < 0 {
		m.first += m.loop
	}
	for m.first >= m.loop {
		m.first -= m.loop
	}
	offset := index - m.first
	if offset < 0 {
		offset += m.loop
	}
	if offset >= m.size {
		return 0
	}
	if m.step = -m.step; m.step > 0 {
		return offset + 1
	}
	return m.size - offset
}
