package game2048

import (
	"slices"

	"kankan/engine"
)

// prospect is what moves could do for a board's largest tile.
type prospect int

const (
	unknown   prospect = iota // finding out would take too long
	stuck                     // nothing moves
	futile                    // tiles move, but none grows past the largest
	promising                 // the largest can grow
)

// prospect searches only briefly, since a run starts on the page's own thread.
func (p puzzle) prospect() prospect {
	moves := false
	for _, to := range engine.Directions() {
		g := p.game(trueRules, []engine.Direction{to})
		g.Step()
		moves = moves || g.report().moved
	}
	if !moves {
		return stuck
	}
	// Between two reports, the search does work in proportion to the cells and a fixed overhead.
	const budget, overhead = 20_000, 48
	top, grew, spent := slices.Max(p.board.Cells), false, 0
	best, _, finished := solve(p.board, p.limit, func(progress engine.Progress) bool {
		grew, spent = progress.Best > top, spent+len(p.board.Cells)+overhead
		return !grew && spent < budget
	})
	switch {
	case grew || best > top:
		return promising
	case finished:
		return futile
	}
	return unknown
}
