package debug

import (
	"slices"

	"kankan/engine"
)

// judgeMoves gives the verdict on the print of a search over moves.
func (c *comparison) judgeMoves(mover engine.Mover, start engine.Grid) (Report, error) {
	m := moveSearch{c, mover, start}
	t, upright := m.furthest()
	if t.complete() && !t.turned {
		return m.report(t, nil, readAsTrail), nil
	}
	mistake, mistaken := m.asMistaken(upright)
	if t.complete() {
		// With few kinds of label, a wrong board is often the image of a right one.
		if mistaken || !m.views[0].amounts || t.evidence() <= upright.evidence()+1 {
			return Report{}, cannotTell(m.about(upright, turnedOrWrong), tryUpright)
		}
		return m.report(t, nil, readAsTrail), nil
	}
	root := []played{{board: start}}
	deep, all := m.deepest(t, root)
	leaves := deep.within(all.leaves)
	atFullDepth := readAsLeaves.With(mover.Limit())
	// A wrong move often gives a board that longer play reaches too, so this reading needs more than to fit.
	onlyLeavesFit := leaves.evidence() >= regular && !all.shallow[deep.key(t.layout.boards[0].Grid)]
	if all.finished && leaves.complete() && (onlyLeavesFit && !mistaken || leaves.isEveryLeaf(all, mover.Limit())) {
		return m.report(leaves, nil, atFullDepth), nil
	}
	if mistaken {
		return m.report(upright, m.nearest(upright), readAsTrail, sameAsMistake.With(mistake.Name)), nil
	}
	if !all.finished {
		m.exploreNearby(deep, all)
	}
	reachable := deep.within(all.boards)
	farAhead := reachable.matched > 2*t.matched+4 || t.matched == 0 && reachable.evidence() >= established
	switch {
	case reachable.complete() || !all.finished && reachable.matched > t.matched:
		return Report{}, cannotTell(m.about(t, severalMoves), tryEveryMove)
	case !all.finished && t.evidence() < established && !m.nearest(t).isVeryNear():
		return Report{}, cannotTell(m.about(t, tooManyPlans), tryEveryMove)
	case farAhead:
		nearest := &closest{trail: reachable}
		m.explore(deep, root, nearest.see)
		return m.accuse(nearest, atFullDepth)
	}
	return m.accuse(m.nearest(t), readAsTrail)
}

// deepest explores all of play, and takes boards for turned ones if that accounts for clearly more of the print.
func (m moveSearch) deepest(t trail, root []played) (trail, reach) {
	all := m.explore(t, root, nil)
	reached := t.within(all.boards)
	if t.turned || reached.complete() || m.start.Rows != m.start.Cols {
		return t, all
	}
	turned := t
	turned.turned = true
	if more := m.explore(turned, root, nil); turned.within(more.boards).evidence() >= reached.evidence()+established {
		return turned, more
	}
	return t, all
}

// isEveryLeaf reports whether a print has a board for each plan of full length, and misses none.
func (t trail) isEveryLeaf(all reach, limit int) bool {
	seen := map[uint64]bool{}
	for _, board := range t.layout.boards {
		seen[t.key(board.Grid)] = true
	}
	return len(t.layout.boards) == 1<<(2*limit) && len(seen) == len(all.leaves)
}

// exploreNearby adds the boards that lie a few moves from the last right ones.
func (m moveSearch) exploreNearby(t trail, all reach) {
	var from []played
	for _, board := range t.layout.boards[max(0, t.matched-m.mover.Limit()):t.matched] {
		from = append(from, played{board: board.Grid})
	}
	for key := range m.explore(t, from, nil).boards {
		all.boards[key] = true
	}
}

// asMistaken looks for a known mistake whose moves give the whole print.
func (m moveSearch) asMistaken(t trail) (engine.Mistake, bool) {
	for _, mistake := range m.in.Problem.Mistakes {
		if !mistake.Search && m.walk(t, replaying(mistake.Apply(m.in.Puzzle)), nil).complete() {
			return mistake, true
		}
	}
	return engine.Mistake{}, false
}

func (m moveSearch) nearest(t trail) *closest {
	nearest := &closest{trail: t}
	m.walk(t, m.trueMove, nearest.see)
	return nearest
}

// isVeryNear is nearer than a board that many more moves have left could well be.
func (c *closest) isVeryNear() bool {
	return near(c.got(), c.board) && 20*c.distance <= len(c.board.Cells)
}

func (c *closest) got() engine.Grid { return c.trail.layout.boards[c.trail.matched].Grid }

// accuse calls a board wrong, unless one of the doubts about a run's board holds of it.
func (m moveSearch) accuse(nearest *closest, how engine.Text) (Report, error) {
	t := nearest.trail
	r := &reading{manner: manner{layout: t.layout, lens: lens{view: m.views[0]}}, matched: t.matched, want: nearest.board, distance: nearest.distance}
	got, cells := r.suspect(), r.cells()
	// Any board is one of very many that could come next, so earlier right ones say little about it.
	alike := near(got.Grid, r.want) || sameCensus(got.Grid, r.want) || r.lens.view.amounts && total(got.Grid) == total(r.want)
	later := t.layout.boards[t.matched+1:]
	switch {
	case got.unsure:
		return Report{}, cannotTell(m.about(t, spareRows), tryBlankLine)
	case !alike:
		return Report{}, cannotTell(m.about(t, unlikeAnyMove), tryOneArray)
	case m.hasStranger(r) || m.keepsMarker(got.Grid, cells) || m.omitsMarker(got.Grid, r.want, cells):
		return Report{}, cannotTell(m.about(t, ownMarks), tryPlainValues)
	case m.isUnfinished(t, later[:min(got.Rows, len(later))]):
		return Report{}, cannotTell(m.about(t, unfinishedMove), tryEveryMove)
	}
	return m.report(t, nearest, how), nil
}

// isUnfinished reports whether the board is on the way to a right one that soon follows it:
// the same move from it gives that board, or each of its cells is either old or new.
func (m moveSearch) isUnfinished(t trail, later []printed) bool {
	got, exact := t.layout.boards[t.matched].Grid, lens{view: m.views[0]}
	found := false
	m.walk(t, func(from played, to engine.Direction) (engine.Grid, bool) {
		right := m.mover.Move(from.board, to)
		if !found && !right.Equal(from.board) && slices.ContainsFunc(later, func(b printed) bool { return b.Equal(right) }) {
			tidied := m.views[0].amounts && m.mover.Move(got, to).Equal(right)
			found = tidied || exact.madeOf(got, from.board, right)
		}
		return right, true
	}, nil)
	return found
}

func (m moveSearch) about(t trail, why engine.Text) engine.Text {
	return sentences(rightSoFar(t.matched), why.With(t.matched+1, t.layout.boards[t.matched].line))
}

// report takes the nearest right board if the trail ends at a wrong one.
func (m moveSearch) report(t trail, nearest *closest, how ...engine.Text) Report {
	p := m.in.Problem
	r := Report{Match: nearest == nil, Checked: t.matched, Notes: append(t.layout.notes(), how...), Playable: true}
	if t.turned {
		r.Notes = append(r.Notes, readAsTurned)
	}
	if r.At.Phase = p.Phases[len(p.Phases)-1].ID; r.Match {
		return r
	}
	board, exact := t.layout.boards[t.matched], lens{view: m.views[0]}
	r.accuse(&p.Form, board, nearest.board, exact.differences(board.Grid, nearest.board))
	// The moves of a board that is kept turned are not those of the page's.
	_, err := m.in.Puzzle.Start(nearest.plan)
	r.Plan, r.At.Round, r.Playable = nearest.plan, len(nearest.plan), err == nil && !t.turned
	return r
}
