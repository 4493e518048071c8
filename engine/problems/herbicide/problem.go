// Package herbicide is 나무박멸 (Tree Kill All): trees grow and seed, and each year herbicide is sprayed where it kills most.
package herbicide

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Tree Kill All.
var Problem = &engine.Problem{
	ID:         "herbicide",
	Title:      engine.Say("나무박멸", "Tree Kill All"),
	Number:     "Samsung 2022 H1 PM 2",
	Year:       2022,
	Techniques: []engine.Technique{engine.Simultaneous},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}년째", "Year {0}"),
	Score:      killedName.Say(),
	Gain:       engine.Say("{0}그루 박멸", "{0} killed"),
	Series:     killedName.Say(),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     func(s engine.Sheet) engine.Scene { return woods(s.Grid) },
	Open:       open,
	Generate:   generate,
}

// The judge's limits.
const (
	mostTrees    = 100
	mostYears    = 1000
	mostReach    = 20
	mostDuration = 10
)

var layout = scan.Usual(&form, scan.Between(wall, form.Value.HardMax))

var treesName = engine.Say("나무 {0}그루", "{0} {0|tree|trees}")

var form = engine.Form{
	Rows: kit.Side("n", kit.SizeLabel, 5, 20, 1, 64),
	Params: []engine.Field{
		{Name: "m", Label: engine.Say("햇수", "years"), Min: 1, Max: mostYears, HardMax: 2000},
		{Name: "k", Label: engine.Say("확산 범위", "reach"), Min: 1, Max: mostReach, HardMax: 200},
		{Name: "c", Label: engine.Say("제초제가 남는 햇수", "years of poison"), Min: 1, Max: mostDuration, HardMax: 2000},
	},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true},
		{Name: treesName.With(1), Value: 1},
		{Name: treesName.With(10), Value: 10},
		{Name: treesName.With(mostTrees), Value: mostTrees},
		{Name: kit.WallName, Value: wall},
	},
	Value:  engine.Field{Name: "a", Label: engine.Say("칸의 값", "a cell"), Min: wall, Max: mostTrees, HardMin: wall, HardMax: 10_000},
	Amount: treesName,
}

func setUp(s engine.Sheet) *game {
	return &game{
		Clock: kit.Begin(0), rules: trueRules,
		years: s.Params[0], reach: s.Params[1], duration: s.Params[2],
		trees: s.Grid.Clone(), poisonedUntil: kit.Zeros(s.Grid),
	}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	var notices []engine.Text
	if slices.Max(s.Grid.Cells) <= empty {
		notices = append(notices, noTrees.Say())
	}
	return kit.Linear{First: setUp(s)}, notices, nil
}
