package castle

import (
	"math/bits"

	"kankan/engine"
)

// field is the board as a bit a cell. Enemies stay put and the wall moves up.
type field struct {
	rows    [64]uint64
	height  int
	reach   int
	enemies int
}

func (p puzzle) field() *field {
	f := &field{height: p.board.Rows, reach: p.reach}
	for row := range f.height {
		for col, value := range p.board.Cells[row*p.board.Cols : (row+1)*p.board.Cols] {
			f.rows[row] |= uint64(value) << col
		}
		f.enemies += bits.OnesCount64(f.rows[row])
	}
	return f
}

// target finds an archer's pick as a row and a bit, or no bit. Rows are tried
// from the wall up, so one further than the best distance ends the search.
func target(rows *[64]uint64, wall, col, reach int) (row int, bit uint64) {
	best, bestCol := reach, 64
	for r := wall - 1; r >= 0 && wall-r <= best; r-- {
		line := rows[r&63]
		if line == 0 {
			continue
		}
		left, right := bits.LeadingZeros64(line<<((63-col)&63)), bits.TrailingZeros64(line>>(col&63))
		across, c := left, col-left
		if right < left {
			across, c = right, col+right
		}
		if d := wall - r + across; d < best || d == best && c < bestCol {
			best, bestCol, row, bit = d, c, r, 1<<(c&63)
		}
	}
	return row, bit
}

// kills plays a placement. It gives up, with a figure no higher than toBeat,
// once three kills a turn from here on could not beat that.
func (f *field) kills(columns placement, toBeat int) int {
	rows, kills := f.rows, 0
	for wall := f.height; wall > 0 && kills+archerCount*wall > toBeat; wall-- {
		var hitRows [archerCount]int
		var hitBits [archerCount]uint64
		for i, col := range columns {
			hitRows[i], hitBits[i] = target(&rows, wall, col, f.reach)
		}
		for i, row := range hitRows {
			if rows[row&63]&hitBits[i] != 0 {
				rows[row&63] &^= hitBits[i]
				kills++
			}
		}
	}
	return kills
}

// soloBounds gives, for each column, the turns in which an archer there has an
// enemy in range if nobody shoots. Shots only remove enemies, so no archer kills more.
func (f *field) soloBounds(cols int) (bounds [64]int) {
	for col := range cols {
		for wall := f.height; wall > 0; wall-- {
			if _, bit := target(&f.rows, wall, col, f.reach); bit != 0 {
				bounds[col]++
			}
		}
	}
	return bounds
}

func (p puzzle) Solve(watch engine.Watch) (engine.Solution, bool) {
	f := p.field()
	solo := f.soloBounds(p.board.Cols)
	best, bestColumns, done := -1, placement{}, 0
	for columns := range p.placements() {
		if done++; done%64 == 0 && !watch.Allows(engine.Progress{Done: done, Total: p.placementCount(), Best: best}) {
			return engine.Solution{}, false
		}
		if solo[columns[0]]+solo[columns[1]]+solo[columns[2]] <= best {
			continue
		}
		if kills := f.kills(columns, best); kills > best {
			best, bestColumns = kills, columns
		}
		if best == min(f.enemies, archerCount*f.height) {
			break
		}
	}
	return engine.Solution{Answer: best, Plan: bestColumns.plan()}, true
}

func (p puzzle) Scores(watch engine.Watch) ([]int, bool) {
	f, best := p.field(), 0
	scores := make([]int, 0, p.placementCount())
	for columns := range p.placements() {
		if len(scores)%64 == 63 && !watch.Allows(engine.Progress{Done: len(scores), Total: cap(scores), Best: best}) {
			return nil, false
		}
		kills := f.kills(columns, -1)
		scores, best = append(scores, kills), max(best, kills)
	}
	return scores, true
}
