package tail

import (
	"slices"

	"kankan/engine"
)

// placeTeam is the editor's brush for a whole team. It turns round a team whose
// head is under it. Anywhere else it clears the track and puts three people on it.
func placeTeam(s *engine.Sheet, at engine.Cell) {
	board := s.Grid
	if last, ok := tailOf(board, at); ok {
		board.Set(at, tail)
		board.Set(last, head)
		return
	}
	people := []int{head, middle, tail}
	for i, cell := range trackFrom(board, at, onward(board, at, at)) {
		board.Set(cell, free)
		if i < len(people) {
			board.Set(cell, people[i])
		}
	}
}

// tailOf finds the tail of the team whose head is on a cell. The track need not be closed yet.
func tailOf(board engine.Grid, first engine.Cell) (engine.Cell, bool) {
	if board.At(first) != head {
		return engine.Cell{}, false
	}
	one := onward(board, first, first)
	for _, second := range []engine.Cell{one, onward(board, first, one)} {
		behind := trackFrom(board, first, second)[1:]
		end := slices.IndexFunc(behind, func(at engine.Cell) bool { return board.At(at) != middle })
		if end >= 0 && board.At(behind[end]) == tail {
			return behind[end], true
		}
	}
	return engine.Cell{}, false
}

// trackFrom follows a track from one cell through the next, until it ends or meets itself.
func trackFrom(board engine.Grid, at, next engine.Cell) []engine.Cell {
	var track []engine.Cell
	seen := make([]bool, len(board.Cells))
	for ; !seen[board.Index(at)]; at, next = next, onward(board, next, at) {
		seen[board.Index(at)] = true
		track = append(track, at)
	}
	return track
}
