// Package vacuum is 로봇 청소기 (Robot Vacuum): a robot runs a fixed routine in a walled room until it halts.
package vacuum

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// Problem is Robot Vacuum.
var Problem = &engine.Problem{
	ID:         "vacuum",
	Title:      engine.Say("로봇 청소기", "Robot Vacuum"),
	Number:     "14503",
	Year:       2017,
	Techniques: []engine.Technique{engine.Movement},
	Aliases:    map[string]string{"자율주행 자동차": "14503"},
	Goal: engine.Say("로봇이 정해진 순서대로 움직이다 멈춥니다. 멈출 때까지 청소한 칸의 수가 답이며, 갈 수 있는 칸의 수보다 적을 수 있습니다.",
		"A robot follows a fixed routine until it halts. The answer is how many cells it has cleaned, which can be fewer than it could reach."),
	Format: engine.Say("첫 줄에 N M, 둘째 줄에 r c d(0부터 센 위치와 방향: 0 북, 1 동, 2 남, 3 서), 이어서 N줄에 M개씩 0(바닥) 또는 1(벽). 3 ≤ N, M ≤ 50, 가장자리는 모두 벽.",
		"N M, then r c d (the start, counted from 0, and the heading: 0 north, 1 east, 2 south, 3 west), then N rows of M values: 0 floor, 1 wall. 3 ≤ N, M ≤ 50, with walls all round."),
	Round:    engine.Say("{0}번째 동작", "Cycle {0}"),
	Score:    engine.Say("청소한 칸", "Cleaned"),
	Gain:     engine.Say("{0}칸 청소", "{0} cleaned"),
	Series:   engine.Say("청소한 칸", "Cleaned"),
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

var robotName = engine.Say("로봇", "robot")

var form = engine.Form{
	Rows:   kit.Side("N", kit.RowsLabel, 3, 50, 3, 160),
	Cols:   kit.Side("M", kit.ColsLabel, 3, 50, 3, 160),
	Params: []engine.Field{{Name: "d", Label: engine.Say("방향", "heading"), Max: 3, HardMax: 3}},
	Brushes: []engine.Brush{
		{Name: engine.Say("더러운 칸", "dirty floor"), Value: dirty, Vacant: true},
		{Name: kit.WallName, Value: wall},
		{Name: robotName, Value: robot, Unique: true},
	},
	Names:  map[int]engine.Text{clean: engine.Say("청소한 칸", "clean floor")},
	Border: wall,
}

var (
	cleanPhase = engine.Phase{ID: "clean", Name: engine.Say("청소", "Clean"), Rule: engine.Say(
		"지금 칸이 아직 더러우면 청소합니다. 이미 깨끗하면 이 단계는 건너뜁니다.",
		"A dirty cell under the robot becomes clean. On a clean one this phase is skipped.")}
	movePhase = engine.Phase{ID: "move", Name: engine.Say("회전·이동", "Turn or move"), Rule: engine.Say(
		"주변 네 칸에 더러운 칸이 있으면 왼쪽으로 한 번 돌고, 앞 칸이 더러우면 전진합니다. 없으면 방향을 그대로 둔 채 한 칸 후진하고, 뒤가 벽이면 멈춥니다.",
		"With a dirty neighbour, the robot turns left once and steps ahead if that cell is dirty. With none, it backs up a cell and keeps its heading, or halts if a wall is behind it.")}
)

var examples = []engine.Example{
	{Name: engine.Say("가구가 있는 방", "A furnished room"), Input: "8 9\n4 4 0\n1 1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 0 1\n1 0 1 1 0 0 1 0 1\n1 0 0 0 0 0 0 0 1\n1 0 0 0 0 1 0 0 1\n1 0 1 0 0 0 0 0 1\n1 0 0 0 1 0 0 0 1\n1 1 1 1 1 1 1 1 1\n"},
	{Name: engine.Say("복도에서 후진", "Backing down a corridor"), Input: "3 7\n1 3 1\n1 1 1 1 1 1 1\n1 0 0 0 0 0 1\n1 1 1 1 1 1 1\n"},
	{Name: engine.Say("다 못 치우고 멈춤", "Halting with dirt left"), Input: "5 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"},
}
