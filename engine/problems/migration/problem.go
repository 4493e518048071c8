// Package migration is 인구 이동 (Population Movement): neighbours who differ by the right amount share their people.
package migration

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Population Movement.
var Problem = &engine.Problem{
	ID:         "migration",
	Title:      engine.Say("인구 이동", "Population Movement"),
	Number:     "16234",
	Year:       2018,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Simultaneous},
	Twin:       engine.Twin{Title: "토스트 계란틀"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}일째", "Day {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("연합 {0}개", "{0} {0|union|unions}"),
	Series:     engine.Say("누적 연합 수", "Unions so far"),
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

const mostPeople, hardPeople = 100, 1000

var layout = scan.Usual(&form, scan.Between(0, hardPeople))

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 1, 50, 1, 160),
	Params: []engine.Field{
		kit.Side("L", engine.Say("가장 작은 차이", "least difference"), 1, mostPeople, 1, hardPeople),
		kit.Side("R", engine.Say("가장 큰 차이", "greatest difference"), 1, mostPeople, 1, hardPeople),
	},
	Value:   kit.Side("A", engine.Say("인구수", "population"), 0, mostPeople, 0, hardPeople),
	Brushes: kit.AmountBrushes(&peopleOf, 0, 10, 30, 60, mostPeople),
	Amount:  peopleOf.Say(),
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(0), rules: trueRules, board: s.Grid.Clone(), least: s.Params[0], most: s.Params[1]}
	var notices []engine.Text
	if g.least > g.most {
		notices = append(notices, emptyRange.Say(g.least, g.most))
	}
	return kit.Linear{First: g}, notices, nil
}

// generate takes density as the width of the range. It keeps L low, where a run lasts some days.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	top := kit.OneOf(random, 12, 30, mostPeople)
	least := kit.Between(random, 1, top/4)
	most := least + (top-least)*(10+density*9/10)/100
	return engine.Sheet{Grid: kit.Drawn(random, size, size, 0, top), Params: []int{least, most}}
}
