package tail

import (
	"math/bits"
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
	type place struct{ team, index int16 }
	places := make([]place, n*n)
	var tracked [4][64]uint64 // for each side and lane, a bit for each step of the ball that is on a track
	teams := make([]marcher, len(g.teams))
	for i, t := range g.teams {
		for index, at := range t.track {
			places[g.ground.Index(at)] = place{int16(i), int16(index)}
			row, col, up, left := at.Row&63, at.Col&63, (n-1-at.Row)&63, (n-1-at.Col)&63
			tracked[0][row] |= 1 << col
			tracked[1][col] |= 1 << up
			tracked[2][up] |= 1 << left
			tracked[3][left] |= 1 << row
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
		across, masks := g.ground.Index(engine.Cell{}.Next(side.flies.Turn(1))), &tracked[(round-1)/n%4]
		for lane := 0; lane < n && round <= g.rounds; lane, round, start = lane+1, round+1, start+across {
			for mask := masks[lane]; mask != 0; mask &= mask - 1 {
				at := places[start+along*bits.TrailingZeros64(mask)]
				if j := teams[at.team].meet(int(at.index), round); j > 0 {
					total += j * j
					break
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
