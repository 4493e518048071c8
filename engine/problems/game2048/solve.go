package game2048

import (
	"math/bits"

	"kankan/engine"
)

// The search rests on three exact arguments.
//
//  1. A move at most doubles the largest tile. So the best after d moves is the
//     best after d-1 or twice that, and each depth is one yes-or-no question,
//     whose first yes is a shortest sequence.
//  2. With m moves left, a tile T can only be built from tiles of at least
//     T/2^m, so their sum must reach T.
//  3. A move along an axis sees only the order of the tiles in each line, not
//     the gaps. Left and right leave the same orders unless some run of equal
//     tiles has an odd length of three or more, so the moves that follow along
//     the same axis are searched once, and not at all if nothing merged.

// lines is a board as gapless lines along one axis, a tile being its exponent.
// A zero follows each line. Lines of columns read downwards, and of rows rightwards.
type lines struct {
	tiles [maxSide][maxSide + 2]uint8
	count [maxSide]uint8
}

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
		if s.feasible(&all, depth) && (s.reach(rows, alongRows, &all, depth) || s.reach(columns, alongColumns, &all, depth)) {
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

func (l *lines) push(line int, exponent uint8) {
	l.tiles[line][l.count[line]] = exponent
	l.count[line]++
}

// feasible is argument 2.
func (s *search) feasible(c *census, left int) bool {
	lowest, sum := max(int(s.goal)-left, 1), 0
	for exponent := int(s.goal) - 1; exponent >= lowest; exponent-- {
		sum = 2*sum + int(c[exponent])
	}
	return sum >= 1<<(int(s.goal)-lowest)
}

// reach reports whether the goal can be made in exactly left moves, the first
// along the lines. No fewer moves can: the depth before this one said so.
func (s *search) reach(from *lines, along axis, before *census, left int) bool {
	if s.nodes++; s.nodes%256 == 0 && !s.watch.Allows(s.progress) {
		s.stopped = true
	}
	if s.stopped {
		return false
	}
	s.path[left-1] = along[0]
	if left == 1 {
		return s.hasPair(from)
	}
	level, after := &s.levels[left], *before
	merged, lopsided := s.mergeFront(from, &level.front, &after)
	// Both moves merge the same values, so they share a census.
	if !s.feasible(&after, left-1) {
		return false
	}
	if merged && s.reach(&level.front, along, &after, left-1) || s.cross(&level.front, along, 0, &after, left) {
		return true
	}
	s.path[left-1] = along[1]
	if !lopsided {
		return s.cross(&level.front, along, 1, &after, left)
	}
	s.mergeBack(from, &level.back)
	return s.reach(&level.back, along, &after, left-1) || s.cross(&level.back, along, 1, &after, left)
}

// hasPair reports whether two halves of the goal are neighbours in a line.
func (s *search) hasPair(l *lines) bool {
	half := s.goal - 1
	for i := range s.side {
		line := l.tiles[i][:l.count[i]+1]
		for j := 1; j < len(line); j++ {
			if line[j] == half && line[j-1] == half {
				return true
			}
		}
	}
	return false
}

// mergeFront merges each line from its front. It is lopsided if merging from
// the back could give other lines, which takes three equal tiles in a row.
func (s *search) mergeFront(from, to *lines, c *census) (merged, lopsided bool) {
	for i := range s.side {
		in, out := &from.tiles[i], &to.tiles[i]
		count, n := int(from.count[i]), 0
		for j := 0; j < count; j++ {
			t := in[j]
			if t == in[j+1] {
				run := 2
				for in[j+run] == t {
					run++
				}
				pairs := run / 2
				c[t] -= int16(2 * pairs)
				c[t+1] += int16(pairs)
				merged, lopsided = true, lopsided || run%2 == 1
				for range pairs {
					out[n] = t + 1
					n++
				}
				j += 2*pairs - 1
				continue
			}
			out[n] = t
			n++
		}
		out[n], to.count[i] = 0, uint8(n)
	}
	return merged, lopsided
}

// mergeBack merges each line from its back: an odd run keeps its first tile.
func (s *search) mergeBack(from, to *lines) {
	for i := range s.side {
		in, out := &from.tiles[i], &to.tiles[i]
		count, n := int(from.count[i]), 0
		for j := 0; j < count; {
			t, run := in[j], 1
			for in[j+run] == t {
				run++
			}
			out[n] = t
			n += run & 1
			for range run / 2 {
				out[n] = t + 1
				n++
			}
			j += run
		}
		out[n], to.count[i] = 0, uint8(n)
	}
}

// cross lays the lines against their front (end 0) or back (end 1) wall, and
// goes on with a move across them.
func (s *search) cross(from *lines, along axis, end int, c *census, left int) bool {
	to := &s.levels[left].crossed
	to.count = [maxSide]uint8{}
	for i := range s.side {
		line := from.tiles[i][:from.count[i]]
		offset := end * (s.side - len(line))
		for j, t := range line {
			k := (offset + j) % maxSide
			n := to.count[k]
			to.tiles[k][n%maxSide] = t
			to.count[k] = n + 1
		}
	}
	for k := range s.side {
		to.tiles[k][to.count[k]] = 0
	}
	return s.reach(to, along.other(), c, left-1)
}
