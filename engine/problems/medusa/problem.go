// Package medusa is 메두사와 전사들 (Medusa and the Warriors): Medusa walks to a park,
// and her gaze freezes some of the warriors who close in on her.
package medusa

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Medusa and the Warriors.
var Problem = &engine.Problem{
	ID:         "medusa",
	Title:      engine.Say("메두사와 전사들", "Medusa and the Warriors"),
	Number:     "Samsung 2024 H2 PM 1",
	Year:       2024,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      engine.Say("메두사가 걸은 칸", "Medusa's steps"),
	Gain:       engine.Say("{0}명이 공격", "{0} attacked"),
	Series:     attackersName.Say(),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	OpenEnded:  true,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
}

const mostWarriors = 300

// The values of the town.
const (
	road = iota
	offRoad
)

// The listings of a sheet.
const (
	warriorList = iota
	homeList
	parkList
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(warriorList)),
	scan.Line(scan.Only(homeList), scan.Only(parkList)),
	scan.Wrapped(warriorList, 0),
	scan.Board(scan.Between(road, offRoad)),
)

var place = []engine.Column{kit.RowOf("r", 0), kit.ColumnOf("c", 0)}

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 4, 50, 2, 160),
	Brushes: []engine.Brush{
		{Name: engine.Say("도로", "road"), Value: road, Vacant: true},
		{Name: engine.Say("도로가 아닌 곳", "not a road"), Value: offRoad},
	},
	InPlay: engine.Say("전사 {0}명", "{0} {0|warrior|warriors}"),
	Listings: []engine.Listing{
		warriorList: {
			Name: engine.Say("전사", "warrior"), Columns: place,
			Count: engine.Field{Name: "M", Label: engine.Say("전사의 수", "warriors"), Max: mostWarriors, HardMax: 10 * mostWarriors},
		},
		homeList: {Name: engine.Say("집", "home"), Columns: place},
		parkList: {Name: engine.Say("공원", "park"), Columns: place},
	},
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	cell := func(list, row int) engine.Cell { return form.Listings[list].Cell(s.Listings[list][row], 0) }
	g := &game{Clock: kit.Begin(0), rules: trueRules, town: s.Grid.Clone(), home: cell(homeList, 0), park: cell(parkList, 0)}
	g.medusa, g.sight = g.home, kit.Zeros(g.town)
	g.lastSeen = g.sight
	for id := range s.Listings[warriorList] {
		g.warriors = append(g.warriors, warrior{id: id, at: cell(warriorList, id)})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	switch {
	case !g.isRoad(g.home):
		return nil, nil, engine.RefuseRow(notOnRoad.Say(form.Listings[homeList].Name, g.home), homeList, 0)
	case !g.isRoad(g.park):
		return nil, nil, engine.RefuseRow(notOnRoad.Say(form.Listings[parkList].Name, g.park), parkList, 0)
	case g.home == g.park:
		return nil, nil, engine.RefuseRow(parkAtHome.Say(g.park), parkList, 0)
	}
	g.route = g.shortestRoute(g.home, g.park)
	for i, w := range g.warriors {
		if w.at == g.home {
			return kit.Linear{First: g}, []engine.Text{warriorAtHome.Say(i+1, w.at)}, nil
		}
	}
	return kit.Linear{First: g}, nil, nil
}
