package tail

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// puzzle is a Linear one with a faster way to its answer.
type puzzle struct {
	kit.Linear
	start *game
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	if err := checkTracks(s.Grid); err != nil {
		return nil, nil, err
	}
	g := &game{Clock: kit.Begin(0), rules: trueRules, ground: s.Grid, rounds: s.Params[1], hit: miss, lastHit: miss}
	for _, track := range tracks(s.Grid) {
		t, err := readTeam(s.Grid, track)
		if err != nil {
			return nil, nil, err
		}
		g.teams = append(g.teams, t)
	}
	if len(g.teams) != s.Params[0] {
		return nil, nil, &engine.Error{Spot: scan.SpotAfterBoard(s, 0), Cause: engine.Say("m = {0}인데 격자에는 팀이 {1}개 있습니다.",
			"Expected m = {0} {0|team|teams} on the board, found {1}.", s.Params[0], len(g.teams))}
	}
	kit.Sort(g.teams, func(a, b team) int { return s.Grid.Index(a.body[0]) - s.Grid.Index(b.body[0]) })
	var notices []engine.Text
	if i := slices.IndexFunc(g.teams, func(t team) bool { return len(t.body) < 3 }); i >= 0 {
		notices = append(notices, engine.Say("{0}의 팀은 2명입니다. 원래 문제의 제한(3명 이상)을 벗어나지만 그대로 실행합니다.",
			"The team at {0} has 2 people, below the judge's limit of 3. It plays all the same.", g.teams[i].body[0]))
	}
	return puzzle{kit.Linear{First: g}, g}, notices, nil
}

func trackNeighbours(board engine.Grid, at engine.Cell) int {
	count := 0
	for next := range board.Neighbours(at) {
		if board.At(next) != empty {
			count++
		}
	}
	return count
}

// checkTracks requires two track neighbours of every track cell, which makes every track a loop.
func checkTracks(board engine.Grid) error {
	var faults []engine.Cell
	for at, value := range board.All() {
		if value != empty && trackNeighbours(board, at) != 2 {
			faults = append(faults, at)
		}
	}
	if len(faults) == 0 {
		return nil
	}
	cause := engine.Say("이동 선이 {0}에서 끊깁니다. 이웃한 이동 선 칸이 2개여야 하는데 {1}개입니다.",
		"The track is open at {0}: expected 2 neighbouring track cells, found {1}.")
	count := trackNeighbours(board, faults[0])
	if count > 2 {
		cause = engine.Say("이동 선이 {0}에서 갈라집니다. 이웃한 이동 선 칸이 2개여야 하는데 {1}개입니다.",
			"The track branches at {0}: expected 2 neighbouring track cells, found {1}.")
	}
	return engine.Refuse(cause.With(faults[0], count), faults...)
}

// tracks lists the loops of a board that passed checkTracks.
func tracks(board engine.Grid) [][]engine.Cell {
	var loops [][]engine.Cell
	seen := make([]bool, len(board.Cells))
	room := make([]engine.Cell, 0, len(board.Cells))
	for start, value := range board.All() {
		if value == empty || seen[board.Index(start)] {
			continue
		}
		loop := room
		for at, from := start, start; !seen[board.Index(at)]; at, from = onward(board, at, from), at {
			seen[board.Index(at)] = true
			loop = append(loop, at)
		}
		loops, room = append(loops, slices.Clip(loop)), loop[len(loop):]
	}
	return loops
}

func readTeam(board engine.Grid, track []engine.Cell) (team, error) {
	var holding [free + 1][]engine.Cell // every head and tail, and the first of the others
	people := 0
	for _, at := range track {
		value := board.At(at)
		if value != free {
			people++
		}
		if value == head || value == tail || holding[value] == nil {
			holding[value] = append(holding[value], at)
		}
	}
	heads, tails := holding[head], holding[tail]
	switch {
	case people == 0:
		return team{}, engine.Refuse(engine.Say("{0}의 이동 선에 팀이 없습니다. 이동 선마다 한 팀이 있어야 합니다.", "Expected a team on the track at {0}, found none.", track[0]), track...)
	case len(heads) > 1:
		return team{}, engine.Refuse(engine.Say("한 이동 선에는 한 팀만 있어야 하는데 머리사람(1)이 {0}에 있습니다.", "Expected one team on a track, found heads (1) at {0}.", heads), heads[1:]...)
	case len(tails) > 1:
		return team{}, engine.Refuse(engine.Say("한 이동 선에는 한 팀만 있어야 하는데 꼬리사람(3)이 {0}에 있습니다.", "Expected one team on a track, found tails (3) at {0}.", tails), tails[1:]...)
	case len(heads) == 0:
		some := slices.Concat(tails, holding[middle])
		return team{}, engine.Refuse(engine.Say("{0}의 팀에 머리사람(1)이 없습니다.", "Expected a head (1) in the team at {0}, found none.", some[0]), some...)
	case len(tails) == 0:
		return team{}, engine.Refuse(engine.Say("{0}의 팀에 꼬리사람(3)이 없습니다.", "Expected a tail (3) in the team at {0}, found none.", heads[0]), heads...)
	}
	body, err := readBody(board, heads[0], people)
	return team{track: track, body: body}, err
}

// readBody follows the people from the head. The body starts at the head's
// neighbour that is a 2, even where the tail touches the head on its other side.
func readBody(board engine.Grid, first engine.Cell, size int) ([]engine.Cell, error) {
	expected := func(place int) int {
		if place == size-1 {
			return tail
		}
		return middle
	}
	at, from := onward(board, first, first), first
	if board.At(at) != expected(1) {
		at = onward(board, first, at)
	}
	body := append(make([]engine.Cell, 0, size), first)
	for ; len(body) < size; at, from = onward(board, at, from), at {
		if want := expected(len(body)); board.At(at) != want {
			return nil, engine.Refuse(engine.Say("{0}의 팀이 한 줄로 이어지지 않습니다. {1}에는 {2}{이} 와야 하는데 {3}{이} 있습니다.",
				"The team at {0} has a gap: expected {2} at {1}, found {3}.", first, at, want, board.At(at)), at)
		}
		body = append(body, at)
	}
	return body, nil
}
