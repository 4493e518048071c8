package snake

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "tail-first", Name: engine.Say("꼬리를 먼저 줄임", "The tail moves first"),
		Why: engine.Say("충돌을 보기 전에 꼬리를 줄이면 머리가 꼬리가 있던 칸으로 들어갑니다. 충돌 검사가 먼저입니다.",
			"Moving the tail before the crash test lets the head enter the cell that it is leaving. Test first."),
		Trap: "4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n", Apply: kit.Swap(func(g *game) {
			g.rules.hitsItself = func(g *game, next engine.Cell) bool { return hitsItself(g, next) && next != g.snake[0] }
		}),
	},
	{
		ID: "turn-first", Name: engine.Say("이동하기 전에 회전", "Turning before the move"),
		Why: engine.Say("X초의 이동 전에 돌아 한 칸 일찍 꺾습니다. X초의 이동을 마친 뒤에 돌아야 합니다.",
			"It turns before the move of second X, a cell early. The turn comes after that move."),
		Trap: "2\n0\n1\n1 D\n", Apply: kit.Swap(turnEarly),
	},
	{
		ID: "stops-with-timetable", Name: engine.Say("시간표가 끝나면 멈춤", "Stopping with the timetable"),
		Why: engine.Say("마지막 방향 전환에서 시뮬레이션을 끝냅니다. 부딪힐 때까지 계속 직진해야 합니다.",
			"The simulation ends at the last turn. The snake goes straight on until it crashes."),
		Trap: "2\n0\n1\n1 D\n", Apply: kit.Swap(func(g *game) { g.rules.afterTurn = func(g *game) { g.over = g.turns == len(g.timetable) } }),
	},
	{
		ID: "swapped-turns", Name: engine.Say("왼쪽과 오른쪽이 바뀜", "Left and right are swapped"),
		Why: engine.Say("방향 배열의 순서와 회전 계산이 맞지 않아 L과 D가 반대로 돕니다. 동쪽에서 D는 남쪽입니다.",
			"The turn table runs the wrong way round. Heading east, D turns south."),
		Trap: "2\n0\n1\n1 D\n", Apply: kit.Swap(func(g *game) {
			g.rules.turn = func(heading engine.Direction, right bool) engine.Direction { return turn(heading, !right) }
		}),
	},
	{
		ID: "absolute-turns", Name: engine.Say("D를 아래로 읽음", "D is read as down"),
		Why: engine.Say("D를 아래쪽, L을 화면의 왼쪽으로 읽습니다. 둘 다 뱀이 보는 방향을 기준으로 한 90도 회전입니다.",
			"D is taken for down and L for the board's left. Both are quarter turns from the snake's own heading."),
		Trap: "3\n0\n2\n1 D\n3 D\n", Apply: kit.Swap(func(g *game) { g.rules.turn = turnAbsolutely }),
	},
	{
		ID: "apples-transposed", Name: engine.Say("사과의 행과 열이 바뀜", "An apple's row and column are swapped"),
		Why:  engine.Say("사과 위치를 x y로 읽습니다. 첫 번째 수가 행, 두 번째 수가 열입니다.", "An apple is read as x and y. The first number is the row, and the second the column."),
		Trap: "4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n", Apply: kit.Swap(transposeApples),
	},
	{
		ID: "apple-stays", Name: engine.Say("먹은 사과가 남음", "An eaten apple stays"),
		Why:  engine.Say("먹은 사과를 지우지 않아 그 칸에 다시 오면 또 길어집니다.", "The apple is not removed, so the snake grows again when it comes back."),
		Trap: "3\n2\n2 1\n2 2\n5\n1 D\n3 D\n4 D\n5 D\n6 D\n", Apply: kit.Swap(func(g *game) { g.rules.eat = func(*game, engine.Cell) {} }),
	},
	{
		ID: "apples-one-based", Name: engine.Say("사과 위치에서 1을 빼지 않음", "Apples are a row and a column off"),
		Why: engine.Say("뱀은 (0, 0)에서 출발하는데 사과는 1부터 센 위치 그대로 놓아, 모두 오른쪽 아래로 한 칸씩 밀립니다. 행과 열에서 1씩 빼야 합니다.",
			"The snake starts at (0, 0), but the apples are placed as given, counted from 1. Take 1 from each row and column."),
		Trap: "4\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n", Apply: kit.Swap(shiftApples),
	},
}

// turnEarly brings every turn forward a second, which is to turn before the move.
func turnEarly(g *game) {
	g.timetable = slices.Clone(g.timetable)
	for i := range g.timetable {
		g.timetable[i][0]--
	}
	if len(g.timetable) > 0 && g.timetable[0][0] == 0 {
		followTimetable(g)
	}
}

func turnAbsolutely(_ engine.Direction, right bool) engine.Direction {
	if right {
		return engine.Down
	}
	return engine.Left
}

// transposeApples leaves the snake where it is, since it starts on the diagonal.
func transposeApples(g *game) {
	for i, holds := range slices.Clone(g.cells) {
		*g.cell(engine.Cell{Row: i % g.side, Col: i / g.side}) = holds
	}
}

// shiftApples loses those of the last row and column, which land off the board.
func shiftApples(g *game) {
	apples := g.apples()
	for _, at := range apples {
		eat(g, at)
	}
	for _, at := range apples {
		if shifted := at.Next(engine.Down).Next(engine.Right); g.onBoard(shifted) {
			*g.cell(shifted) |= apple
		}
	}
}
