// Package trees is 나무 재테크 (Investing in Trees): trees feed, die, rot and seed through the seasons of K years.
package trees

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Investing in Trees.
var Problem = &engine.Problem{
	ID:         "trees",
	Title:      engine.Say("나무 재테크", "Investing in Trees"),
	Number:     "16235",
	Year:       2018,
	Techniques: []engine.Technique{engine.Simultaneous},
	Twin:       engine.Twin{Title: "바이러스 실험"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}년째", "Year {0}"),
	Score:      livingName.Say(),
	Gain:       engine.Say("새 나무 {0}그루", "{0} new {0|tree|trees}"),
	Series:     engine.Say("번식으로 생긴 나무", "Trees seeded"),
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

// The judge's limits.
const (
	mostSide   = 10
	mostYears  = 1000
	mostSupply = 100
	mostAge    = 10
)

const (
	hardSide   = 32
	hardSupply = 10 * mostSupply
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(0), scan.Param(0)),
	scan.Board(scan.Between(0, hardSupply)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:   kit.Side("N", kit.SizeLabel, 1, mostSide, 1, hardSide),
	Params: []engine.Field{{Name: "K", Label: engine.Say("햇수", "years"), Min: 1, Max: mostYears, HardMax: 10 * mostYears}},
	Value:  kit.Side("A", engine.Say("겨울에 추가되는 양분", "food a winter"), 1, mostSupply, 0, hardSupply),
	Brushes: []engine.Brush{
		{Name: supplyOf.Say(1), Value: 1, Vacant: true},
		{Name: supplyOf.Say(5), Value: 5},
		{Name: supplyOf.Say(20), Value: 20},
		{Name: supplyOf.Say(mostSupply), Value: mostSupply},
	},
	Amount: supplyOf.Say(),
	InPlay: engine.Say("양분 {0}", "food {0}"),
	Listings: []engine.Listing{{
		Name: engine.Say("나무", "tree"),
		Count: kit.Side("M", engine.Say("나무의 수", "trees"),
			1, mostSide*mostSide, 0, hardSide*hardSide),
		Columns: []engine.Column{
			kit.RowOf("x", 1),
			kit.ColumnOf("y", 1),
			kit.AmountOf("z", engine.Say("나이", "age"), 1, mostAge, 1, 1000),
		},
		Apart: true,
	}},
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{
		Clock:  kit.Begin(len(s.Listings[0])),
		rules:  trueRules,
		years:  s.Params[0],
		supply: s.Grid.Clone(),
		food:   kit.Replaced(kit.Zeros(s.Grid), 0, firstFood),
		trees:  make([]grove, len(s.Grid.Cells)),
		dead:   make([]grove, len(s.Grid.Cells)),
	}
	for _, row := range s.Listings[0] {
		i := s.Grid.Index(form.Listings[0].Cell(row, 0))
		g.trees[i] = g.trees[i].with(cohort{age: row[2], count: 1})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return kit.Linear{First: setUp(s)}, nil, nil
}
