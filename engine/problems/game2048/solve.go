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
//     T/2^m, so their sum must reach T. The smallest of those drop out of that
//     sum unless they merge in this very move, so enough pairs of them must
//     meet. Counting those pairs costs a fraction of making the move.
//  3. A move along an axis sees only the order of the tiles in each line, not
//     the gaps. Left and right leave the same orders unless some run of equal
//     tiles has an odd length of three or more, so the moves that follow along
//     the same axis are searched once, and not at all if nothing merged.

// census counts the tiles of each exponent.
type census [48]int16

// level is the scratch space of one move.
type level struct {
	crossed, merged lines
	odd             []oddRun
	places          [maxSide]uint64 // of the tiles in each merged line that the next move must pair
}

type search struct {
	side   int
	goal   uint8              // the exponent wanted
	path   []engine.Direction // the move tried with i+1 moves left
	levels []level            // by moves left

	watch    engine.Watch
	progress engine.Progress
	nodes    int
	stopped  bool
}

// turnBack makes lines that merged from the front into those that merged
// from the back: an odd run keeps its first tile, not its last.
func (l *level) turnBack() {
	for _, run := range l.odd {
		line, first, last := run.line%maxSide, run.first%maxSide, run.last%maxSide
		tiles, places := &l.merged.tiles[line], l.places[line]
		tiles[first], tiles[last] = tiles[last], tiles[first]
		differs := (places>>first ^ places>>last) & 1
		l.places[line] = places ^ (differs<<first | differs<<last)
	}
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
	s.levels = make([]level, moves+1)
	rows, columns := &s.levels[0].merged, &s.levels[0].crossed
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
		if s.begin(rows, alongRows, &all, depth) || s.begin(columns, alongColumns, &all, depth) {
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

// begin reports whether the goal can be made in exactly left moves, the first
// along the lines. No fewer moves can: the depth before this one said so.
func (s *search) begin(from *lines, moves axis, c *census, left int) bool {
	exponent, pairs := s.needed(c, left)
	var places [maxSide]uint64
	for i := 0; i < s.side && pairs > 0; i++ {
		places[i] = from.places(i, exponent)
	}
	return s.meetAlong(&places, pairs) && s.play(from, moves, c, left)
}

// meetAlong reports whether a move along the lines merges so many pairs of some tiles.
func (s *search) meetAlong(places *[maxSide]uint64, pairs int) bool {
	for _, found := range places[:s.side] {
		for firsts := found & (found >> 1); firsts != 0; pairs-- {
			firsts &^= 3 * (firsts & -firsts)
		}
	}
	return pairs <= 0
}

// along searches on with another move along the merged lines, if that merges enough pairs.
func (s *search) along(l *level, moves axis, pairs int, c *census, left int) bool {
	return s.meetAlong(&l.places, pairs) && s.play(&l.merged, moves, c, left)
}

// across searches on with a move across the merged lines, once they lie against
// their front (end 0) or back (end 1) wall, if that merges enough pairs.
func (s *search) across(l *level, moves axis, end, pairs int, c *census, left int) bool {
	// A bit for each crossing line whose latest tile is one of those, and has no partner.
	var waiting uint64
	for i := 0; i < s.side && pairs > 0; i++ {
		count := int(l.merged.count[i])
		shift := end * (s.side - count) & 63
		covered, found := (uint64(1)<<count-1)<<shift, l.places[i]<<shift
		pairs -= bits.OnesCount64(found & waiting)
		waiting = waiting&^covered | found&^waiting
	}
	if pairs > 0 {
		return false
	}
	to := &s.levels[left].crossed
	if left > 1 {
		s.cross(&l.merged, to, end)
	}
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
	l, after := &s.levels[left], *before
	var merged bool
	merged, l.odd = s.merge(from, &l.merged, &after, l.odd[:0])
	exponent, pairs := s.needed(&after, left-1)
	// No more pairs can meet along the lines than there are neighbours, and an odd run that turns adds two at most.
	neighbours := 0
	for i := 0; i < s.side && pairs > 0; i++ {
		found := l.merged.places(i, exponent)
		l.places[i], neighbours = found, neighbours+bits.OnesCount64(found&(found>>1))
	}
	if merged && neighbours >= pairs && s.along(l, moves, pairs, &after, left-1) || s.across(l, moves.other(), 0, pairs, &after, left-1) {
		return true
	}
	s.path[left-1] = moves[1]
	l.turnBack()
	return len(l.odd) > 0 && neighbours+2*len(l.odd) >= pairs && s.along(l, moves, pairs, &after, left-1) ||
		s.across(l, moves.other(), 1, pairs, &after, left-1)
}
