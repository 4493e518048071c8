// Package turtles is 아기 바다거북의 대모험: 해저 화산 지대 (The Baby Sea Turtles' Big Adventure):
// turtles swim to a shelter while volcanoes erupt round them.
package turtles

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is The Baby Sea Turtles' Big Adventure.
var Problem = &engine.Problem{
	ID:         "turtles",
	Title:      engine.Say("아기 바다거북의 대모험: 해저 화산 지대", "The Baby Sea Turtles' Big Adventure"),
	Number:     "Samsung 2026 H1 AM 1",
	Year:       2026,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     engine.Join(" ", kit.Secondhand, unknownLimits.Say()),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      arrivedName.Say(),
	Gain:       engine.Say("{0}마리 도착", "{0} arrived"),
	Series:     engine.Say("도착한 바다거북", "Turtles arrived"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     func(s engine.Sheet) engine.Scene { return setUp(s).picture() },
	Open:       open,
	Generate:   generate,
}

const (
	mostTurtles    = 10
	mostVolcanoes  = 10
	leastThreshold = 10
	mostThreshold  = 200
)

// The listings of a sheet.
const (
	turtleList = iota
	volcanoList
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(turtleList), scan.Count(volcanoList)),
	scan.Board(scan.Between(water, coral)),
	scan.Listing(turtleList),
	scan.Listing(volcanoList),
)

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 4, 20, 2, 64),
	Brushes: []engine.Brush{
		{Name: engine.Say("바다", "water"), Vacant: true},
		{Name: engine.Say("산호초", "coral"), Value: coral},
	},
	Names: map[int]engine.Text{fossilMark: fossilName.Say(), turtleMark: turtleName.Say()},
	Listings: []engine.Listing{
		turtleList: {
			Name: turtleName.Say(), Apart: true,
			Columns: []engine.Column{kit.RowOf("r", 0), kit.ColumnOf("c", 0)},
			Count:   engine.Field{Name: "M", Label: engine.Say("바다거북 수", "turtles"), Min: 1, Max: mostTurtles, HardMax: 100},
		},
		volcanoList: {
			Name: engine.Say("해저 화산", "volcano"), Apart: true,
			Columns: []engine.Column{kit.RowOf("r", 0), kit.ColumnOf("c", 0), {Field: engine.Field{
				Name: "P", Label: engine.Say("분출 임계치", "threshold"), Min: leastThreshold, Max: mostThreshold, HardMin: 1, HardMax: 100_000,
			}}},
			Count: engine.Field{Name: "K", Label: engine.Say("화산 수", "volcanoes"), Min: 1, Max: mostVolcanoes, HardMax: 100},
		},
	},
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, sea: s.Grid.Clone()}
	g.heat, g.shelter = kit.Zeros(g.sea), engine.Cell{Row: g.sea.Rows - 1, Col: g.sea.Cols - 1}
	for _, row := range s.Listings[turtleList] {
		at := form.Listings[turtleList].Cell(row, 0)
		g.turtles = append(g.turtles, turtle{at: at, from: at, arrival: never})
	}
	for i, row := range s.Listings[volcanoList] {
		g.volcanoes = append(g.volcanoes, volcano{number: i + 1, at: form.Listings[volcanoList].Cell(row, 0), threshold: row[2]})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	if isCoral(g, g.shelter) {
		return nil, nil, engine.Refuse(coralOnShelter.Say(g.shelter), g.shelter)
	}
	for i, t := range g.turtles {
		if isCoral(g, t.at) {
			return nil, nil, engine.RefuseRow(turtleOnCoral.Say(i+1), turtleList, i)
		}
		if t.at == g.shelter {
			return nil, nil, engine.RefuseRow(turtleOnShelter.Say(i+1), turtleList, i)
		}
	}
	var notices []engine.Text
	occupants := g.occupants()
	for i, v := range g.volcanoes {
		if isCoral(g, v.at) {
			return nil, nil, engine.RefuseRow(volcanoOnCoral.Say(v.number), volcanoList, i)
		}
		if shares := v.at == g.shelter || occupants.At(v.at) != water; shares && notices == nil {
			notices = append(notices, volcanoShares.Say(v.number, v.at))
		}
	}
	return kit.Linear{First: g}, notices, nil
}
