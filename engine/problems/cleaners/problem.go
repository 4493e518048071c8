// Package cleaners is AI 로봇청소기 (AI Robot Cleaners): robots go to the nearest dust, while the rest grows and spreads.
package cleaners

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is AI Robot Cleaners.
var Problem = &engine.Problem{
	ID:         "cleaners",
	Title:      engine.Say("AI 로봇청소기", "AI Robot Cleaners"),
	Number:     "Samsung 2025 H2 PM 1",
	Year:       2025,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Simultaneous},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("테스트 {0}", "Round {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("먼지 {0} 청소", "{0} removed"),
	Series:     engine.Say("청소한 먼지", "Dust removed"),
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

const (
	mostRobots   = 50
	mostRounds   = 50
	mostDust     = 100
	hardMostDust = 100_000
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(0), scan.Param(0)),
	scan.Board(scan.Between(object, hardMostDust)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:   kit.Side("N", kit.SizeLabel, 2, 30, 1, 100),
	Params: []engine.Field{{Name: "L", Label: engine.Say("테스트 횟수", "rounds"), Min: 1, Max: mostRounds, HardMin: 1, HardMax: 500}},
	Brushes: []engine.Brush{
		{Name: engine.Say("깨끗한 격자", "clean"), Vacant: true},
		{Name: engine.Say("물건", "object"), Value: object},
		{Name: dustName.Say(5), Value: 5},
		{Name: dustName.Say(suction), Value: suction},
		{Name: dustName.Say(mostDust), Value: mostDust},
	},
	Amount: dustName.Say(),
	Value:  engine.Field{Name: "p", Label: engine.Say("먼지의 양", "dust"), Min: object, Max: mostDust, HardMin: object, HardMax: hardMostDust},
	Listings: []engine.Listing{{
		Name:    engine.Say("로봇 청소기", "robot"),
		Columns: []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1)},
		Count:   engine.Field{Name: "K", Label: engine.Say("로봇 청소기 수", "robots"), Min: 1, Max: mostRobots, HardMax: 200},
		Apart:   true,
	}},
}

func robotsOf(s engine.Sheet) []engine.Cell {
	robots := make([]engine.Cell, len(s.Listings[0]))
	for i, row := range s.Listings[0] {
		robots[i] = form.Listings[0].Cell(row, 0)
	}
	return robots
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(kit.Total(s.Grid)), rules: trueRules, rounds: s.Params[0], room: s.Grid.Clone(), robots: robotsOf(s)}
	var notices []engine.Text
	for i, at := range g.robots {
		if g.room.At(at) == object {
			return nil, nil, engine.RefuseRow(robotOnObject.Say(i+1, at), 0, i)
		}
		if g.isDusty(at) && notices == nil {
			notices = append(notices, robotOnDust.Say(i+1, at, g.room.At(at)))
		}
	}
	return kit.Linear{First: g}, notices, nil
}
