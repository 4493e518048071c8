package debug

import (
	"slices"

	"kankan/engine"
)

// moveSearch checks the print of a search over moves. Its order is the program's
// own, so the boards that may come next are a set, where a run has one frame.
type moveSearch struct {
	*comparison
	mover engine.Mover
	start engine.Grid
}

// trail is a reading of such a print: each board is the start, one printed before, or one move from either.
type trail struct {
	layout  *layout
	turned  bool // a board may be kept rotated or mirrored
	matched int
}

func (t trail) complete() bool { return t.matched == len(t.layout.boards) }

func (t trail) evidence() int { return t.layout.changes[t.matched] }

func (t trail) key(board engine.Grid) uint64 {
	key := fingerprint(board)
	if t.turned {
		for _, image := range images(board)[1:] {
			key = min(key, fingerprint(image))
		}
	}
	return key
}

func fingerprint(g engine.Grid) uint64 {
	hash := uint64(0)
	for _, value := range g.Cells {
		hash = (hash ^ uint64(value) + 1) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	return hash
}

// images returns a square board, and its seven rotations and reflections.
func images(board engine.Grid) []engine.Grid {
	all, last := []engine.Grid{board}, board.Rows-1
	for i := 1; i < 8; i++ {
		image := engine.NewGrid(board.Rows, board.Cols)
		for at, value := range all[i-1].All() {
			if i%2 == 1 {
				image.Set(engine.Cell{Row: at.Col, Col: at.Row}, value)
			} else {
				image.Set(engine.Cell{Row: at.Row, Col: last - at.Col}, value)
			}
		}
		all = append(all, image)
	}
	return all
}

// played is a board, and the moves that leave it.
type played struct {
	board engine.Grid
	plan  string
}

// moveFunc gives the board one move on, or false if the rules have no such move.
type moveFunc func(from played, to engine.Direction) (engine.Grid, bool)

func (m moveSearch) trueMove(from played, to engine.Direction) (engine.Grid, bool) {
	return m.mover.Move(from.board, to), true
}

// replaying moves by playing the whole plan, which is all that a mistaken puzzle can do.
func replaying(puzzle engine.Puzzle) moveFunc {
	return func(from played, to engine.Direction) (engine.Grid, bool) {
		run, err := puzzle.Start(from.plan + to.Letter())
		if err != nil {
			return engine.Grid{}, false
		}
		for run.Step() {
		}
		return run.Board(), true
	}
}

// walk follows a trail as far as it holds, and shows every board that may come next to see, if that is set.
func (m moveSearch) walk(t trail, move moveFunc, see func(played)) trail {
	plans, expanded := map[uint64]string{t.key(m.start): ""}, map[uint64]bool{}
	expand := func(board engine.Grid, key uint64) {
		from := played{board, plans[key]}
		from.plan, expanded[key] = from.plan[:min(len(from.plan), m.mover.Limit())], true
		for _, to := range engine.Directions() {
			next, ok := move(from, to)
			if !ok {
				continue
			}
			key, plan := t.key(next), from.plan+to.Letter()
			if known, seen := plans[key]; !seen || len(plan) < len(known) {
				plans[key] = plan
			}
			if see != nil {
				see(played{next, plan})
			}
		}
	}
	expand(m.start, t.key(m.start))
	for t.matched = 0; !t.complete() && m.proceed(); t.matched++ {
		board := t.layout.boards[t.matched].Grid
		key := t.key(board)
		if _, ok := plans[key]; !ok {
			break
		}
		if !expanded[key] {
			expand(board, key)
		}
	}
	return t
}

// furthest returns the trail that holds furthest, and the same print read with no turning.
func (m moveSearch) furthest() (best, upright trail) {
	for _, l := range m.found {
		m.readBlanks(l)
		plain := m.walk(trail{layout: l}, m.trueMove, nil)
		t := plain
		if !plain.complete() && m.start.Rows == m.start.Cols {
			// One board may be the image of a right one by chance.
			turned := m.walk(trail{layout: l, turned: true}, m.trueMove, nil)
			if turned.complete() || turned.evidence() > plain.evidence()+1 {
				t = turned
			}
		}
		if best.layout == nil || t.matched > best.matched || t.matched == best.matched && l.strays < best.layout.strays {
			best, upright = t, plain
		}
	}
	return best, upright
}

// readBlanks gives the usual signs for an empty cell its value.
func (m moveSearch) readBlanks(l *layout) {
	for _, board := range l.boards {
		for i, value := range board.Cells {
			if value == space || value == symbols+'.' || value == symbols+'_' || value == symbols+'∅' {
				board.Cells[i] = m.in.Problem.Form.Brushes[0].Value
			}
		}
	}
}

// closest keeps the right board that is nearest to a printed one.
type closest struct {
	played
	trail    trail
	distance int
}

func (c *closest) see(p played) {
	all := []engine.Grid{p.board}
	if c.trail.turned {
		all = images(p.board)
	}
	for _, board := range all {
		cells := distance(board, c.trail.layout.boards[c.trail.matched].Grid)
		if c.plan == "" || cells < c.distance || cells == c.distance && len(p.plan) < len(c.plan) {
			c.played, c.distance = played{board, p.plan}, cells
		}
	}
}

// reach is the boards that play can leave.
type reach struct {
	boards   map[uint64]bool
	shallow  map[uint64]bool // those left by one move or two
	leaves   map[uint64]bool // those left by the full number of moves
	finished bool            // the search was small enough to end
}

// explore searches breadth first from some boards, until it ends or has cost too much.
func (m moveSearch) explore(t trail, from []played, see func(played)) reach {
	r := reach{boards: map[uint64]bool{}, shallow: map[uint64]bool{}}
	for _, p := range from {
		r.boards[t.key(p.board)] = true
	}
	budget := m.horizon / 2
	if t.turned {
		budget /= 4
	}
	for depth := range m.mover.Limit() {
		var next []played
		r.leaves = map[uint64]bool{}
		for _, p := range from {
			if budget < 0 || !m.proceed() {
				return r
			}
			for _, to := range engine.Directions() {
				budget--
				moved := played{m.mover.Move(p.board, to), p.plan + to.Letter()}
				if key := t.key(moved.board); !r.leaves[key] {
					r.boards[key], r.leaves[key], next = true, true, append(next, moved)
				}
			}
		}
		if from = next; depth < 2 {
			for key := range r.leaves {
				r.shallow[key] = true
			}
		}
	}
	if see != nil {
		for _, p := range from {
			see(p)
		}
	}
	r.finished = true
	return r
}

// within returns how far a print keeps to a set of boards.
func (t trail) within(set map[uint64]bool) trail {
	t.matched = slices.IndexFunc(t.layout.boards, func(b printed) bool { return !set[t.key(b.Grid)] })
	if t.matched < 0 {
		t.matched = len(t.layout.boards)
	}
	return t
}
