// Package castle is 캐슬 디펜스 (Castle Defense): three archers on a wall shoot
// at enemies who walk down a grid.
package castle

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Castle Defense.
var Problem = &engine.Problem{
	ID:         "castle",
	Title:      engine.Say("캐슬 디펜스", "Castle Defense"),
	Number:     "17135",
	Techniques: []engine.Technique{engine.Exhaustive, engine.Simultaneous},
	Goal: engine.Say("성벽에 궁수 3명을 세워 내려오는 적을 쏩니다. 모든 배치 가운데 가장 많이 처치한 수가 답입니다.",
		"Three archers on a wall shoot at enemies who walk down the board. The answer is the most kills over all placements."),
	Format: engine.Say("첫 줄에 N M D, 이어서 N줄에 M개씩 0(빈칸) 또는 1(적). 3 ≤ N, M ≤ 15, 1 ≤ D ≤ 10.",
		"N M D, then N rows of M values: 0 empty, 1 enemy. 3 ≤ N, M ≤ 15 and 1 ≤ D ≤ 10."),
	Round:    engine.Say("{0}턴", "Turn {0}"),
	Score:    engine.Say("처치", "Kills"),
	Gain:     engine.Say("{0}명 처치", "{0} {0|kill|kills}"),
	Series:   engine.Say("누적 처치", "Kills so far"),
	Phases:   table.Phases(),
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   sketch,
	Open:     open,
	Generate: generate,
}

var layout = scan.Usual(&form, scan.Between(empty, enemy))

var form = engine.Form{
	Rows:   kit.Side("N", kit.RowsLabel, 3, 15, 1, 64),
	Cols:   kit.Side("M", kit.ColsLabel, 3, 15, archerCount, 64),
	Params: []engine.Field{{Name: "D", Label: engine.Say("사거리", "range"), Min: 1, Max: 10, HardMax: 1000}},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Value: empty, Vacant: true},
		{Name: engine.Say("적", "enemy"), Value: enemy},
	},
}

var (
	aimPhase = engine.Phase{ID: "aim", Name: engine.Say("조준", "Aim"), Rule: engine.Say(
		"궁수마다 거리가 D 이하인 적 중 가장 가까운 적을 고르고, 여럿이면 가장 왼쪽 적을 고릅니다. 거리는 행 차이와 열 차이의 합입니다. 모두 같은 격자를 보고 고르므로 한 적을 함께 노릴 수 있습니다.",
		"Each archer picks the nearest enemy within distance D, and the leftmost of several. Distance is row difference plus column difference. All look at the same board, so several may pick one enemy.")}
	shootPhase = engine.Phase{ID: "shoot", Name: engine.Say("공격", "Shoot"), Rule: engine.Say(
		"조준된 적이 한꺼번에 사라집니다. 화살을 여러 발 맞아도 한 번만 셉니다.",
		"Every picked enemy is removed at once. It counts once, however many arrows hit it.")}
	advancePhase = engine.Phase{ID: "advance", Name: engine.Say("전진", "Advance"), Rule: engine.Say(
		"남은 적이 한 칸씩 내려옵니다. 성벽에 닿은 적은 게임에서 빠지며 처치로 세지 않습니다. 적이 모두 없어지면 끝납니다.",
		"The rest move down a row. One who reaches the wall leaves the game and is no kill. The game ends when no enemy is left.")}
)

var examples = []engine.Example{
	{Name: engine.Say("몰려오는 적", "The siege"), Input: "6 7 3\n0 1 0 0 1 0 1\n1 0 0 1 0 1 0\n0 1 1 0 0 0 1\n0 0 0 1 1 0 0\n1 0 1 0 0 1 0\n0 1 0 1 0 0 1\n"},
	{Name: engine.Say("같은 거리의 적", "A tie"), Input: "4 5 2\n1 0 1 0 1\n0 1 0 1 0\n0 0 1 0 0\n0 1 0 1 0\n"},
	{Name: engine.Say("겹치는 화살", "Wasted arrows"), Input: "5 3 4\n1 0 1\n0 1 0\n1 1 1\n0 0 0\n0 1 0\n"},
	{Name: engine.Say("넓은 전장", "A wide field"), Input: "8 12 4\n0 0 1 0 0 0 1 1 0 0 0 1\n1 0 0 0 1 0 0 0 0 1 0 0\n0 1 1 0 0 0 0 1 0 0 1 0\n0 0 0 0 1 1 0 0 0 0 0 1\n1 0 0 1 0 0 0 0 1 1 0 0\n0 0 1 0 0 0 1 0 0 0 1 0\n0 1 0 0 0 1 0 0 1 0 0 0\n1 0 0 1 0 0 0 1 0 0 0 1\n"},
}
