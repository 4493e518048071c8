package dust

import "kankan/engine"

// quickRules are the true ones with a faster spread. Every run has them,
// because the page plays all of a run's seconds to open it.
func quickRules() rules {
	quick := trueRules
	quick.spread = spreadByPairs
	return quick
}

// spreadByPairs tests no neighbour. What two cells give each other nets out to the
// difference of their shares, so each pair is settled once, the purifier's included.
// Its own share is -1/5 = 0, and what it was given is handed back at the end.
func spreadByPairs(g *game) engine.Grid {
	room, next := g.room, g.room.Clone()
	above := make([]int, room.Cols) // the shares of the row before
	for row := range room.Rows {
		first, left := row*room.Cols, 0
		for col, dust := range room.Cells[first : first+room.Cols] {
			i, share := first+col, dust/5
			if col > 0 {
				next.Cells[i] += left - share
				next.Cells[i-1] -= left - share
			}
			if row > 0 {
				next.Cells[i] += above[col] - share
				next.Cells[i-room.Cols] -= above[col] - share
			}
			left, above[col] = share, share
		}
	}
	for _, cells := range g.tracks {
		at := engine.Cell{Row: cells[0].Row}
		for giver := range room.Neighbours(at) {
			next.Set(giver, next.At(giver)+room.At(giver)/5)
		}
		next.Set(at, purifier)
	}
	return next
}
