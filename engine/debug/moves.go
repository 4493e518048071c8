package debug

import (
	"kankan/engine"
)

// moveSearch checks the print of a search over moves, whose order is the program's own.
type moveSearch struct {
	*comparison
	mover engine.Mover
	start engine.Grid
}

func fingerprint(g engine.Grid) uint64 {
	hash := uint64(0)
	for _, value := range g.Cells {
		hash = (hash ^ uint64(value) + 1) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	return hash
}

// affordable is the most cell moves worth spending on a reading that is already unlikely.
const affordable = 40_000_000

func (m moveSearch) check(l *layout) *attempt {
	for _, board := range l.boards {
		for i, value := range board.Cells {
			if value == symbols+'.' || value == symbols+'_' || value == symbols+'∅' {
				board.Cells[i] = m.in.Problem.Form.Brushes[0].Value
			}
		}
	}
	chain := m.asChain(l)
	if chain.complete() || chain.matched > 1 && len(m.start.Cells)<<(2*m.mover.Limit()) > affordable {
		return chain
	}
	// A wrong move often gives a board that longer play reaches too, so this reading must do clearly better.
	leaves := m.asLeaves(l)
	if leaves.matched > 0 && (chain.matched == 0 || leaves.matched > 2*chain.matched+4 || leaves.complete()) {
		return leaves
	}
	return chain
}

// asChain accepts the start, a board printed before, or one move from either.
func (m moveSearch) asChain(l *layout) *attempt {
	a := &attempt{layout: l, how: engine.Say("격자마다 처음 격자나 앞서 찍은 격자 그대로인지, 또는 거기서 한 번 움직인 것인지 확인했습니다.",
		"Each board was checked to be the start, a board printed before, or one move from either.")}
	plans := map[uint64]string{fingerprint(m.start): ""}
	expand := func(board engine.Grid, visit func(engine.Grid, string)) {
		plan := plans[fingerprint(board)]
		plan = plan[:min(len(plan), m.mover.Limit())]
		for _, to := range engine.Directions() {
			visit(m.mover.Move(board, to), plan+to.Letter())
		}
	}
	record := func(board engine.Grid, plan string) {
		key := fingerprint(board)
		if known, ok := plans[key]; !ok || len(plan) < len(known) {
			plans[key] = plan
		}
	}
	expand(m.start, record)
	for ; !a.complete() && m.proceed(); a.matched++ {
		board := l.boards[a.matched].Grid
		if _, ok := plans[fingerprint(board)]; !ok {
			break
		}
		expand(board, record)
	}
	if !a.complete() {
		expand(m.start, a.consider)
		for _, board := range l.boards[:a.matched] {
			expand(board.Grid, a.consider)
		}
	}
	return a
}

// asLeaves accepts the boards that the full number of moves can leave.
func (m moveSearch) asLeaves(l *layout) *attempt {
	a := &attempt{layout: l, how: engine.Say("{0}번을 다 움직인 뒤에만 찍은 것으로 보고, 그때 나올 수 있는 격자인지 확인했습니다.",
		"Read as printed only at full depth, and checked against the boards that {0} {0|move|moves} can leave.", m.mover.Limit())}
	leaves := map[uint64]bool{}
	m.walk(func(board engine.Grid, _ string) { leaves[fingerprint(board)] = true })
	for !a.complete() && leaves[fingerprint(l.boards[a.matched].Grid)] {
		a.matched++
	}
	if !a.complete() && a.matched > 0 {
		m.walk(a.consider)
	}
	return a
}

func (m moveSearch) walk(leaf func(engine.Grid, string)) {
	seen := map[uint64]bool{}
	var explore func(engine.Grid, string)
	explore = func(board engine.Grid, plan string) {
		key := fingerprint(board) + uint64(len(plan))
		if seen[key] || !m.proceed() {
			return
		}
		seen[key] = true
		if len(plan) == m.mover.Limit() {
			leaf(board, plan)
			return
		}
		for _, to := range engine.Directions() {
			explore(m.mover.Move(board, to), plan+to.Letter())
		}
	}
	explore(m.start, "")
}

// consider keeps a right board if it is the closest yet to the wrong printed one.
func (a *attempt) consider(board engine.Grid, plan string) {
	var cells []engine.Cell
	for at, value := range a.layout.boards[a.matched].All() {
		if value != board.At(at) {
			cells = append(cells, at)
		}
	}
	if a.wrong == nil || len(cells) < len(a.wrong) || len(cells) == len(a.wrong) && len(plan) < len(a.plan) {
		a.want, a.wrong, a.plan = board, cells, plan
	}
}
