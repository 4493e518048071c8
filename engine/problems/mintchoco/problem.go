// Package mintchoco is 민트 초코 우유 (Mint Choco Milk): students who believe in
// the same food form groups, and each group's leader preaches along a line.
package mintchoco

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Mint Choco Milk.
var Problem = &engine.Problem{
	ID:         "mintchoco",
	Title:      engine.Say("민트 초코 우유", "Mint Choco Milk"),
	Number:     "Samsung 2025 H1 AM 1",
	Year:       2025,
	Techniques: []engine.Technique{engine.BreadthFirst},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}일째", "Day {0}"),
	Score:      engine.Say("신앙심 총합", "Total faith"),
	Gain:       engine.Say("{0}번 전파", "{0} {0|conversion|conversions}"),
	Series:     engine.Say("전파 횟수", "Conversions"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       read,
	Write:      func(s engine.Sheet) string { return layout.Write(mirrored(s)) },
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
}

const (
	mostDays  = 30
	mostFaith = 100
	hardFaith = 1_000_000
)

// A sheet's grid holds the faiths, and its one layer the letters.
const letterLayer = 1

// The letters count down from -1, because the editor names a value without regard to its grid.
const (
	letterT = -1 - iota
	letterC
	letterM
)

var form = engine.Form{
	Rows:   kit.Side("N", engine.Say("교실의 크기", "classroom size"), 1, 50, 1, 160),
	Params: []engine.Field{{Name: "T", Label: engine.Say("날짜 수", "days"), Min: 1, Max: mostDays, HardMax: 10 * mostDays}},
	Value:  engine.Field{Name: "B", Label: engine.Say("신앙심", "faith"), Min: 1, Max: mostFaith, HardMax: hardFaith},
	Amount: faithOf.Say(),
	Layers: []engine.Layer{{Name: foodName.Say()}},
	Brushes: []engine.Brush{
		{Name: faithOf.Say(1), Value: 1, Vacant: true},
		{Name: nameOf(mint), Value: letterT, Layers: []int{letterLayer}},
		{Name: nameOf(choco), Value: letterC, Layers: []int{letterLayer}},
		{Name: nameOf(milk), Value: letterM, Layers: []int{letterLayer}},
	},
}

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Param(0)),
	scan.Layer(letterLayer, scan.Values{Expected: engine.Say("T, C, M 중 하나", "one of T, C and M"), Glyphs: "TCM", Packs: true}),
	scan.Board(scan.Between(0, hardFaith)),
)

func read(text string) (engine.Sheet, error) {
	s, err := layout.Read(text)
	if err != nil {
		return s, err
	}
	return mirrored(s), nil
}

// mirrored turns the layout's 0, 1 and 2 into a sheet's letters, and back.
func mirrored(s engine.Sheet) engine.Sheet {
	letters := s.Layer(letterLayer).Clone()
	for i, value := range letters.Cells {
		letters.Cells[i] = letterT - value
	}
	s.Layers = []engine.Grid{letters}
	return s
}

func foodsOf(s engine.Sheet) engine.Grid {
	foods := s.Layer(letterLayer).Clone()
	for i, letter := range foods.Cells {
		foods.Cells[i] = [...]int{mint, choco, milk}[letterT-letter]
	}
	return foods
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{
		Clock: kit.Begin(0), rules: trueRules, days: s.Params[0],
		food: foodsOf(s), faith: s.Grid.Clone(), guarded: make([]bool, len(s.Grid.Cells)),
	}
	for _, faith := range g.faith.Cells {
		g.Now.Score += faith
	}
	return kit.Linear{First: g}, nil, nil
}
