// Package taxi is 스타트 택시 (Start Taxi): a taxi fetches the nearest passenger, burning fuel and earning it back.
package taxi

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Start Taxi.
var Problem = &engine.Problem{
	ID:         "taxi",
	Title:      engine.Say("스타트 택시", "Start Taxi"),
	Number:     "19238",
	Year:       2020,
	Techniques: []engine.Technique{engine.BreadthFirst},
	Twin:       engine.Twin{Title: "자율주행 전기차"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 운행", "Ride {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("연료 {0} 충전", "{0} fuel earned"),
	Series:     engine.Say("충전한 연료", "Fuel earned"),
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

const taxiList, passengerList = 0, 1

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(passengerList), scan.Param(0)),
	scan.Board(scan.Between(road, wall)),
	scan.Listing(taxiList),
	scan.Listing(passengerList),
)

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 2, 20, 1, 64),
	Params:  []engine.Field{kit.Side("F", engine.Say("연료", "fuel"), 1, 500_000, 0, 100_000_000)},
	Brushes: []engine.Brush{{Name: kit.Empty, Value: road, Vacant: true}, {Name: kit.WallName, Value: wall}},
	Listings: []engine.Listing{
		{Name: engine.Say("택시", "taxi"), Columns: []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1)}},
		{
			Name:    engine.Say("승객", "passenger"),
			Count:   kit.Side("M", engine.Say("승객의 수", "passengers"), 1, 20*20, 0, 64*64),
			Columns: []engine.Column{kit.RowOf("r1", 1), kit.ColumnOf("c1", 1), kit.RowOf("r2", 1), kit.ColumnOf("c2", 1)},
		},
	},
}

func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(s.Params[0]), rules: trueRules, board: s.Grid.Clone(), fuel: s.Params[0]}
	g.at = form.Listings[taxiList].Cell(s.Listings[taxiList][0], 0)
	for i, row := range s.Listings[passengerList] {
		listing := &form.Listings[passengerList]
		g.waiting = append(g.waiting, passenger{i + 1, listing.Cell(row, 0), listing.Cell(row, 1)})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g, taken := setUp(s), kit.Zeros(s.Grid)
	if !g.isRoad(g.at) {
		return nil, nil, engine.RefuseRow(onWall.Say(g.at), taxiList, 0)
	}
	var notices []engine.Text
	for i, p := range g.waiting {
		for _, at := range [...]engine.Cell{p.start, p.goal} {
			if !g.isRoad(at) {
				return nil, nil, engine.RefuseRow(onWall.Say(at), passengerList, i)
			}
		}
		if taken.At(p.start) != 0 {
			return nil, nil, engine.RefuseRow(sharedStart.Say(p.start), passengerList, i)
		}
		if taken.Set(p.start, 1); p.start == p.goal && notices == nil {
			notices = append(notices, goesNowhere.Say(p.number))
		}
	}
	return kit.Linear{First: g}, notices, nil
}
