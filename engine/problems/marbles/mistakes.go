package marbles

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "red-is-enough", Name: engine.Say("빨간 구슬이 빠지면 바로 성공", "Success as soon as red drops"),
		Why: engine.Say("같은 기울이기에서 파란 구슬이 뒤따라 빠져도 성공으로 칩니다. 두 구슬이 모두 멈춘 뒤에 판정해야 합니다.",
			"It succeeds even when blue follows red into the hole in the same tilt. Judge after both have stopped."),
		Trap: "3 5\n#####\n#ORB#\n#####\n", Apply: swap(func(r *rules) { r.lost = never }),
	},
	{
		ID: "eleven-tilts", Name: engine.Say("11번까지 허용", "11 tilts are accepted"), Search: true,
		Why:  engine.Say("횟수 조건이 하나 어긋나 11번 만의 성공도 답으로 냅니다. 10번까지만 됩니다.", "The limit is off by one, so a success in 11 tilts counts. Only 10 are allowed."),
		Trap: "6 6\n######\n#..#R#\n#.#O.#\n#....#\n#B.#.#\n######\n", Apply: swap(func(r *rules) { r.limit++ }),
	},
	{
		ID: "nine-tilts", Name: engine.Say("정확히 10번을 놓침", "Exactly 10 tilts are refused"), Search: true,
		Why:  engine.Say("횟수 조건이 하나 어긋나 딱 10번 만의 성공에 -1을 냅니다. 10번도 됩니다.", "The limit is off by one, so a success in exactly 10 tilts gives -1. 10 are allowed."),
		Trap: "6 6\n######\n#..R.#\n#.#.B#\n##O.##\n#....#\n######\n", Apply: swap(func(r *rules) { r.limit-- }),
	},
	{
		ID: "same-cell", Name: engine.Say("두 구슬이 한 칸에 겹침", "Both marbles on one cell"),
		Why:  engine.Say("구슬이 서로를 막지 않아 한 칸에 겹칩니다. 뒤에 오던 구슬은 한 칸 앞에서 멈춰야 합니다.", "The marbles do not block each other, and end on one cell. The one behind stops a cell short."),
		Trap: "5 6\n######\n#..R.#\n#.O..#\n#...B#\n######\n", Apply: swap(func(r *rules) { r.tilt = tiltThrough }),
	},
	{
		ID: "wrong-one-back", Name: engine.Say("겹쳤을 때 엉뚱한 구슬을 물림", "The wrong marble is pushed back"),
		Why: engine.Say("겹친 두 구슬 중 앞서던 구슬을 물려 순서가 바뀝니다. 더 많이 구른 구슬을 물려야 합니다.",
			"Of two marbles on one cell, the one in front is pushed back, so they swap. Push back the one that rolled further."),
		Trap: "6 6\n######\n#R...#\n#..B.#\n##...#\n#.O..#\n######\n", Apply: swap(func(r *rules) { r.tilt = tiltSwapping }),
	},
	{
		ID: "separate-visits", Name: engine.Say("구슬마다 따로 방문 표시", "Each marble has its own visit marks"), Search: true,
		Why: engine.Say("두 구슬이 각자 가 본 칸이면 처음 보는 조합도 버립니다. 방문 표시는 두 위치의 쌍에 해야 합니다.",
			"A new pair of cells is dropped because each marble has been on its cell before. A state is the pair."),
		Trap: "4 6\n######\n#.B..#\n##R#O#\n######\n", Apply: swap(func(r *rules) { r.visit = visitSeparately }),
	},
	{
		ID: "stale-letters", Name: engine.Say("지도에 R과 B가 남음", "R and B stay in the map"),
		Why:  engine.Say("처음 위치의 R과 B를 지우지 않아 구슬이 떠난 칸이 길을 막습니다. 그 칸은 빈칸입니다.", "The letters are left where the marbles started, and block the way. Those cells are floor."),
		Trap: "6 6\n######\n#R...#\n#..B.#\n##...#\n#.O..#\n######\n", Apply: swap(func(r *rules) {
			r.ground = func(board engine.Grid) engine.Grid {
				return kit.Replaced(kit.Replaced(board, redMark, wall), blueMark, wall)
			}
		}),
	},
	{
		ID: "blue-ends-search", Name: engine.Say("파란 구슬이 빠지면 탐색을 끝냄", "The search ends when blue drops"), Search: true,
		Why: engine.Say("어느 한 기울이기에서 파란 구슬이 빠지면 탐색 전체를 끝내고 -1을 냅니다. 그 기울이기만 버리고 나머지를 계속 살펴야 합니다.",
			"Once any one tilt drops blue, the whole search answers -1. Discard that tilt alone, and go on with the others."),
		Trap: "4 5\n#####\n#.R.#\n#O.B#\n#####\n", Apply: swap(func(r *rules) { r.givesUp = blueDropped }),
	},
}

func swap(change func(*rules)) func(engine.Puzzle) engine.Puzzle {
	return func(p engine.Puzzle) engine.Puzzle {
		twin := p.(puzzle)
		change(&twin.rules)
		return twin
	}
}

func tiltThrough(t *tray, m marbles, to engine.Direction) marbles {
	return marbles{t.roll(m[red], m[red], to), t.roll(m[blue], m[blue], to)}
}

func tiltSwapping(t *tray, m marbles, to engine.Direction) marbles {
	rolled := tiltThrough(t, m, to)
	if first := leader(m, to); rolled[red] == rolled[blue] && !t.dropped(rolled[red]) {
		rolled[first] = rolled[first].Next(to.Turn(2))
	}
	return rolled
}

func visitSeparately(seen []bool, size, red, blue int) bool {
	fresh := !seen[red] || !seen[size+blue]
	seen[red], seen[size+blue] = true, true
	return fresh
}
