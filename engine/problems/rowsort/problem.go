// Package rowsort is 이차원 배열과 연산 (A 2-D Array and Its Operations): rows or columns are replaced by a tally of what they hold.
package rowsort

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is A 2-D Array and Its Operations.
var Problem = &engine.Problem{
	ID:         "rowsort",
	Title:      engine.Say("이차원 배열과 연산", "A 2-D Array and Its Operations"),
	Number:     "17140",
	Year:       2019,
	Techniques: []engine.Technique{engine.Simultaneous},
	Twin:       engine.Twin{Title: "격자 숫자 놀이"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}초", "Second {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}초에 찾음", "met at second {0}"),
	Series:     engine.Say("찾은 시간", "Time when met"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
}

// most is the judge's limit on the numbers, the sides and the seconds alike.
const most = 100

var layout = scan.Declare(&form, scan.Line(scan.Param(0), scan.Param(1), scan.Param(2)), scan.Board(scan.Between(1, 10*most)))

var form = engine.Form{
	Rows: kit.Fixed("N", kit.SizeLabel, 3),
	Size: kit.Side("T", engine.Say("목표를 고르는 시간", "second of the target"), 1, most, 1, most),
	Params: []engine.Field{
		kit.Side("r", engine.Say("목표의 행", "target row"), 1, most, 1, most),
		kit.Side("c", engine.Say("목표의 열", "target column"), 1, most, 1, most),
		kit.Side("k", engine.Say("목표의 값", "target value"), 1, most, 1, 10*most),
	},
	Value:   kit.Side("A", engine.Say("수", "number"), 1, most, 1, 10*most),
	Brushes: kit.AmountBrushes(&numberOf, 1, 2, 3, 4),
	Amount:  numberOf.Say(),
}

func setUp(s engine.Sheet) *game {
	g := &game{
		Clock: kit.Begin(notMet), rules: trueRules, array: s.Grid.Clone(),
		target: engine.Cell{Row: s.Params[0] - 1, Col: s.Params[1] - 1}, wanted: s.Params[2],
	}
	g.test()
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return kit.Linear{First: setUp(s)}, nil, nil
}

// generate takes the target from the array as it is after size seconds, and density as how much the numbers vary.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	s := engine.Sheet{Grid: kit.Drawn(random, 3, 3, 1, 2+density*density*(most-2)/10_000), Params: []int{most, most, 0}}
	g := &game{Clock: kit.Begin(notMet), rules: trueRules, array: s.Grid, wanted: notMet}
	for g.Now.Round < size && g.Step() {
	}
	at := kit.AnyCell(random, g.array, 0)
	for g.array.At(at) == 0 {
		at = kit.AnyCell(random, g.array, 0)
	}
	s.Params = []int{at.Row + 1, at.Col + 1, g.array.At(at)}
	if kit.Chance(random, 10) {
		s.Params[2] = kit.Between(random, 1, most)
	}
	return s
}
