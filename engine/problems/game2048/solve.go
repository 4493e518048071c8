package game2048

import (
	"bytes"
	"math/bits"

	"kankan/engine"
)

// The search rests on three exact arguments.
//
//  1. A move at most doubles the largest tile. So the best after d moves is the
//     best after d-1 or twice that, and each depth is one yes-or-no question,
//     whose first yes is a shortest sequence.
//  2. With m moves left, a tile T can only be built from tiles of at least
//     T/2^m, so their sum must reach T. The smallest of those drop out of that
//     sum unless they merge in this very move, so enough pairs of them must
//     meet. Counting those pairs costs a fraction of making the move.
//  3. A move along an axis sees only the order of the tiles in each line, not
//     the gaps. Left and right leave the same orders unless some run of equal
//     tiles has an odd length of three or more, so the moves that follow along
//     the same axis are searched once, and not at all if nothing merged.

// census counts the tiles of each exponent.
type census [48]int16

type search struct {
	side   int
	goal   uint8                                  // the exponent wanted
	path   []engine.Direction                     // the move tried with i+1 moves left
	levels []struct{ front, back, crossed lines } // scratch boards, by moves left

	watch    engine.Watch
	progress engine.Progress
	nodes    int
	stopped  bool
}

// axis is a pair of moves: towards the front of the lines, and towards the back.
type axis [2]engine.Direction

var alongRows, alongColumns = axis{engine.Left, engine.Right}, axis{engine.Up, engine.Down}

func (a axis) other() axis {
	if a == alongRows {
		return alongColumns
	}
	return alongRows
}

func solve(board engine.Grid, moves int, watch engine.Watch) (best int, plan []engine.Direction, ok bool) {
	s := &search{side: board.Rows, watch: watch, path: make([]engine.Direction, moves)}
	s.levels = make([]struct{ front, back, crossed lines }, moves+1)
	rows, columns := &s.levels[0].front, &s.levels[0].back
	var all census
	for at, value := range board.All() {
		if value != 0 {
			exponent := uint8(bits.TrailingZeros(uint(value)))
			rows.push(at.Row, exponent)
			columns.push(at.Col, exponent)
			all[exponent]++
			best = max(best, value)
		}
	}
	for depth := 1; depth <= moves && best > 0; depth++ {
		s.goal = uint8(bits.TrailingZeros(uint(best))) + 1
		s.progress = engine.Progress{Done: depth - 1, Total: moves, Best: best}
		if s.along(rows, alongRows, &all, depth) || s.along(columns, alongColumns, &all, depth) {
			best, plan = 2*best, nil
			for left := depth; left > 0; left-- {
				plan = append(plan, s.path[left-1])
			}
		}
		if s.stopped {
			return 0, nil, false
		}
	}
	return best, plan, true
}

// needed is argument 2: how many pairs of which exponent the next move must merge.
func (s *search) needed(c *census, left int) (exponent uint8, pairs int) {
	lowest, sum := int(s.goal)-left, 0
	if lowest < 1 {
		return 0, 0
	}
	for e := int(s.goal) - 1; e > lowest; e-- {
		sum = 2*sum + int(c[e])
	}
	return uint8(lowest), 1<<(left-1) - sum
}

// along reports whether the goal can be made in exactly left moves, the first
// along the lines. No fewer moves can: the depth before this one said so.
func (s *search) along(from *lines, moves axis, c *census, left int) bool {
	exponent, pairs := s.needed(c, left)
	if 2*pairs > int(c[exponent]) {
		return false
	}
	for i := 0; i < s.side && pairs > 0; i++ {
		line := from.tiles[i][:from.count[i]+1]
		for j := bytes.IndexByte(line, exponent); j >= 0; j = bytes.IndexByte(line, exponent) {
			if line = line[j+1:]; line[0] == exponent {
				line, pairs = line[1:], pairs-1
			}
		}
	}
	return pairs <= 0 && s.play(from, moves, c, left)
}

// across is along for a move across the lines, once they lie against their
// front (end 0) or back (end 1) wall.
func (s *search) across(from *lines, moves axis, end int, c *census, left int) bool {
	exponent, pairs := s.needed(c, left)
	if 2*pairs > int(c[exponent]) {
		return false
	}
	// A bit for each crossing line whose latest tile has the exponent and no partner.
	var waiting uint64
	for i := 0; i < s.side && pairs > 0; i++ {
		line := from.tiles[i][:from.count[i]]
		k := end * (s.side - len(line))
		covered, found := (uint64(1)<<len(line)-1)<<k, uint64(0)
		for j := bytes.IndexByte(line, exponent); j >= 0; j = bytes.IndexByte(line, exponent) {
			found, line, k = found|1<<(k+j), line[j+1:], k+j+1
		}
		pairs -= bits.OnesCount64(found & waiting)
		waiting = waiting&^covered | found&^waiting
	}
	if pairs > 0 {
		return false
	}
	to := &s.levels[left].crossed
	s.cross(from, to, end)
	return s.play(to, moves, c, left)
}

// play makes both moves along the lines, which are known to merge enough pairs, and searches on.
func (s *search) play(from *lines, moves axis, before *census, left int) bool {
	if s.nodes++; s.nodes%256 == 0 && !s.watch.Allows(s.progress) {
		s.stopped = true
	}
	if s.path[left-1] = moves[0]; left == 1 || s.stopped {
		return !s.stopped
	}
	// Both moves merge the same values, so they share a census.
	level, after := &s.levels[left], *before
	merged, lopsided := s.mergeFront(from, &level.front, &after)
	if merged && s.along(&level.front, moves, &after, left-1) || s.across(&level.front, moves.other(), 0, &after, left-1) {
		return true
	}
	if s.path[left-1] = moves[1]; !lopsided {
		return s.across(&level.front, moves.other(), 1, &after, left-1)
	}
	s.mergeBack(from, &level.back)
	return s.along(&level.back, moves, &after, left-1) || s.across(&level.back, moves.other(), 1, &after, left-1)
}
