// Package snake is 뱀 (Snake): a snake follows a timetable of turns until it crashes.
package snake

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// Problem is Snake.
var Problem = &engine.Problem{
	ID:         "snake",
	Title:      engine.Say("뱀", "Snake"),
	Number:     "3190",
	Techniques: []engine.Technique{engine.Movement},
	Goal: engine.Say("왼쪽 위 칸에서 오른쪽으로 출발한 뱀이 시간표대로 방향을 바꿉니다. 벽이나 자기 몸에 부딪히는 초가 답입니다.",
		"A snake leaves the top left cell heading right, and turns by a timetable. The answer is the second in which it hits a wall or itself."),
	Format: engine.Say("N, K, 사과 위치 K줄(행 열, 1부터), L, 방향 전환 L줄(X초 뒤에 L 왼쪽 또는 D 오른쪽). 2 ≤ N ≤ 100, K ≤ 100, 1 ≤ L ≤ 100, X ≤ 10,000이고 X는 증가합니다.",
		"N, K, then K apples (row and column, from 1), L, then L turns (after second X: L left, D right). 2 ≤ N ≤ 100, K ≤ 100, 1 ≤ L ≤ 100, and X ≤ 10,000 increases."),
	Round:    engine.Say("{0}초", "Second {0}"),
	Score:    engine.Say("지난 시간", "Seconds"),
	Gain:     engine.Say("사과 {0}개", "{0} apple"),
	Series:   engine.Say("먹은 사과", "Apples eaten"),
	Phases:   table.Phases(),
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Parse,
	Write:    write,
	Sketch:   sketch,
	Open:     open,
	Generate: generate,
}

const maxSide = 320

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 2, 100, 1, maxSide),
	List: [2]engine.Field{
		{Name: "X", Label: engine.Say("시각", "second"), Min: 1, Max: 10_000, HardMin: 1, HardMax: kit.MaxRounds},
		{Name: "C", Label: engine.Say("방향", "turn"), Letters: "LD"},
	},
	Brushes: []engine.Brush{{Name: kit.Empty, Value: empty, Vacant: true}, {Name: engine.Say("사과", "apple"), Value: apple}},
	Names:   map[int]engine.Text{body: engine.Say("뱀", "snake")},
}

var (
	movePhase = engine.Phase{ID: "move", Name: engine.Say("이동", "Move"), Rule: engine.Say(
		"머리가 한 칸 나아갑니다. 그 칸이 격자 밖이거나 지금의 몸(곧 비워질 꼬리 칸 포함)이면 끝납니다. 사과가 있으면 먹고 길어지며, 없으면 꼬리가 한 칸 줄어듭니다.",
		"The head moves a cell. If that is off the board or in the body as it stands, the tail included, the game ends. On an apple the snake eats it and grows; otherwise the tail leaves its cell.")}
	turnPhase = engine.Phase{ID: "turn", Name: engine.Say("방향 전환", "Turn"), Rule: engine.Say(
		"시간표에 이번 초가 있으면 이동을 마친 뒤에 돕니다. L은 뱀이 보는 방향에서 왼쪽, D는 오른쪽입니다. 시간표가 끝나면 계속 직진합니다.",
		"If the timetable has this second, the snake turns after its move: L to its own left, D to its right. When the timetable runs out it goes straight on.")}
)

var examples = []engine.Example{
	{Name: engine.Say("사과 따라 한 바퀴", "Round the orchard"), Input: "8\n7\n1 3\n1 5\n3 6\n5 2\n5 6\n6 4\n7 7\n7\n5 D\n10 D\n14 D\n17 D\n19 D\n21 D\n24 L\n"},
	{Name: engine.Say("꼬리를 물다", "Biting its tail"), Input: "5\n3\n1 2\n1 3\n1 4\n3\n3 D\n4 D\n5 D\n"},
	{Name: engine.Say("넓은 들판", "A wide field"), Input: "100\n8\n1 4\n1 9\n1 15\n5 21\n9 21\n13 12\n13 17\n20 7\n5\n20 D\n32 D\n46 L\n70 L\n130 D\n"},
}
