package marbles

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

type puzzle struct {
	board engine.Grid
	rules rules
}

func (p puzzle) begin() *game {
	g := &game{Clock: kit.Begin(failure), tray: &tray{p.rules, p.rules.ground(p.board)}}
	for colour := range g.now {
		// A marble that is not on a printed board has dropped.
		g.now[colour] = append(p.board.Find(redMark+colour), p.board.Find(hole)...)[0]
	}
	return g
}

func (p puzzle) Limit() int { return p.rules.limit }

func (p puzzle) Start(plan string) (engine.Run, error) {
	g := p.begin()
	var err error
	if g.plan, err = kit.ParseMoves(plan, p.rules.limit); err != nil {
		return nil, err
	}
	for trial := *g; trial.Now.Round < len(g.plan); trial.Step() {
		if g.over(trial.now) {
			return nil, engine.Refuse(engine.Say("{0}번째에 구슬이 빠져 그 뒤로는 기울일 수 없습니다.", "A marble drops in tilt {0}, so the plan cannot go on.", trial.Now.Round))
		}
	}
	return g, nil
}

func (p puzzle) Move(board engine.Grid, to engine.Direction) engine.Grid {
	g := puzzle{board, p.rules}.begin()
	g.now = tilt(g.tray, g.now, to)
	return g.Board()
}

func (p puzzle) Solve(watch engine.Watch) (engine.Solution, bool) { return p.Finish("", watch) }

func (p puzzle) Finish(plan string, _ engine.Watch) (engine.Solution, bool) {
	g := p.begin()
	g.plan, _ = kit.ParseMoves(plan, p.rules.limit)
	for g.Step() {
	}
	if g.over(g.now) {
		return engine.Solution{Answer: g.Now.Score, Plan: kit.WriteMoves(g.plan)}, true
	}
	found := g.search(g.now, p.rules.limit-len(g.plan))
	if found.win == nil {
		return engine.Solution{Answer: failure, Plan: kit.WriteMoves(g.plan)}, true
	}
	return engine.Solution{Answer: len(g.plan) + len(found.win), Plan: kit.WriteMoves(append(g.plan, found.win...))}, true
}

// survey is what a search found.
type survey struct {
	win      []engine.Direction // a shortest way to succeed, if there is one
	states   int
	redDrops bool // some sequence sinks red, but blue with it
}

// search is breadth first over pairs of cells, so its first success is a shortest one.
func (t *tray) search(from marbles, tilts int) survey {
	type state struct {
		marbles
		parent, depth int
		by            engine.Direction
	}
	size := len(t.cells.Cells)
	seen := make([]bool, size*size)
	visit := func(m marbles) bool { return t.rules.visit(seen, size, t.cells.Index(m[red]), t.cells.Index(m[blue])) }
	visit(from)
	var found survey
	queue := []state{{marbles: from}}
	for i := 0; i < len(queue) && queue[i].depth < tilts; i++ {
		for _, to := range engine.Directions() {
			switch next := t.rules.tilt(t, queue[i].marbles, to); {
			case t.won(next):
				found.win = []engine.Direction{to}
				for at := queue[i]; at.depth > 0; at = queue[at.parent] {
					found.win = append(found.win, at.by)
				}
				slices.Reverse(found.win)
				return found
			case t.rules.givesUp(t, next):
				found.states = len(queue)
				return found
			case t.over(next):
				found.redDrops = found.redDrops || t.dropped(next[red])
			case visit(next):
				queue = append(queue, state{next, i, queue[i].depth + 1, to})
			}
		}
	}
	found.states = len(queue)
	return found
}

func visitPair(seen []bool, size, red, blue int) bool {
	fresh := !seen[red*size+blue]
	seen[red*size+blue] = true
	return fresh
}
