// Package shark is 아기 상어 (Baby Shark): a shark keeps swimming to the nearest fish that it can eat.
package shark

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Baby Shark.
var Problem = &engine.Problem{
	ID:         "shark",
	Title:      engine.Say("아기 상어", "Baby Shark"),
	Number:     "16236",
	Year:       2018,
	Techniques: []engine.Technique{engine.BreadthFirst},
	Aliases:    map[string]string{"전투 로봇": "16236"},
	Goal: engine.Say("크기 2로 시작하는 상어가 먹을 수 있는 가장 가까운 물고기를 차례로 먹으며 자랍니다. 마지막으로 먹을 때까지 움직인 칸의 수가 답입니다.",
		"A shark of size 2 keeps eating the nearest fish it can, and grows. The answer is its number of steps up to the last meal."),
	Format: engine.Say("첫 줄에 N, 이어서 N줄에 N개씩 0(빈칸), 1~6(물고기의 크기), 9(상어). 2 ≤ N ≤ 20.",
		"N, then N rows of N values: 0 empty, 1 to 6 a fish of that size, 9 the shark. 2 ≤ N ≤ 20."),
	Round:    engine.Say("{0}번째 사냥", "Hunt {0}"),
	Score:    engine.Say("시간", "Time"),
	Gain:     engine.Say("{0}칸 헤엄쳐 먹음", "Ate after {0} {0|step|steps}"),
	Series:   engine.Say("시간", "Time"),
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

var sharkName = engine.Say("상어(9)", "shark (9)")

var layout = scan.Usual(&form, scan.Values{
	Expected: engine.Say("0부터 6까지의 정수 또는 9", "a whole number from 0 to 6, or 9"),
	Allows:   func(v int) bool { return v >= 0 && v <= largestFish || v == marker },
	Packs:    true,
})

var form = engine.Form{Rows: kit.Side("N", kit.SizeLabel, 2, 20, 1, 64), Brushes: brushes()}

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: kit.Empty, Vacant: true}}
	for size := 1; size <= largestFish; size++ {
		list = append(list, engine.Brush{Name: engine.Say("물고기 {0}", "fish {0}", size), Value: size})
	}
	return append(list, engine.Brush{Name: sharkName, Value: marker, Unique: true})
}

var (
	searchPhase = engine.Phase{ID: "search", Name: engine.Say("먹이 찾기", "Search"), Rule: engine.Say(
		"자기보다 큰 물고기만 피해서 모든 칸까지의 최단 거리를 잽니다. 자기보다 작은 물고기 중 가장 가까운 것을, 여럿이면 가장 위, 그다음 가장 왼쪽 것을 고릅니다. 없으면 끝납니다.",
		"Count the fewest steps to every cell, avoiding only larger fish. Of the smaller fish, pick the nearest, then the top-most, then the left-most. With none in reach, the run is over.")}
	eatPhase = engine.Phase{ID: "eat", Name: engine.Say("먹기", "Eat"), Rule: engine.Say(
		"거리만큼 시간이 흐르고 상어가 그 물고기를 먹습니다. 자기 크기만큼의 마릿수를 먹으면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다.",
		"The distance is added to the time, and the shark eats the fish. After as many meals as its size, it grows by 1 and the count starts again.")}
)

var examples = []engine.Example{
	{Name: engine.Say("자라나는 상어", "Growing up"), Input: "6\n0 2 0 0 1 0\n3 0 4 4 0 2\n1 0 9 0 1 0\n0 5 2 5 0 3\n2 0 0 6 0 0\n0 3 1 0 0 4\n"},
	{Name: engine.Say("위쪽, 그다음 왼쪽", "Top-most, then left-most"), Input: "4\n0 0 0 0\n0 0 9 0\n1 0 0 1\n0 0 1 0\n"},
	{Name: engine.Say("막힌 먹이", "Sealed off"), Input: "4\n9 2 0 1\n0 3 3 3\n0 3 1 0\n0 3 0 0\n"},
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	at, err := kit.TheOne(s.Grid, marker, sharkName)
	return kit.Linear{First: &game{Clock: kit.Begin(0), rules: trueRules, sea: kit.Replaced(s.Grid, marker, 0), at: at, size: 2}}, nil, err
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	grid, largest := engine.NewGrid(size, size), kit.Between(random, 2, largestFish)
	for i := range grid.Cells {
		if kit.Chance(random, density) {
			// Small fish are commoner, so that the shark gets going.
			grid.Cells[i] = min(kit.Between(random, 1, largest), kit.Between(random, 1, largestFish))
		}
	}
	grid.Set(kit.AnyCell(random, grid, 0), marker)
	return engine.Sheet{Grid: grid}
}
