// Package maze is 메이즈 러너 (Maze Runner): people edge towards an exit while squares of the maze turn.
package maze

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Maze Runner.
var Problem = &engine.Problem{
	ID:         "maze",
	Title:      engine.Say("메이즈 러너", "Maze Runner"),
	Number:     "Samsung 2023 H1 PM 1",
	Year:       2023,
	Techniques: []engine.Technique{engine.Rotation, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}초", "Second {0}"),
	Score:      walkedName.Say(),
	Gain:       engine.Say("{0}명 탈출", "{0} escaped"),
	Series:     engine.Say("탈출한 참가자", "People escaped"),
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
	strongest   = 9
	mostPeople  = 10
	mostSeconds = 100
)

// The listings of a sheet.
const (
	peopleList = iota
	exitList
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(peopleList), scan.Param(0)),
	scan.Board(scan.Between(0, strongest)),
	scan.Listing(peopleList),
	scan.Listing(exitList),
)

var place = []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1)}

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 4, 10, 2, 40),
	Params:  []engine.Field{{Name: "K", Label: engine.Say("시간", "seconds"), Min: 1, Max: mostSeconds, HardMax: 10_000}},
	Brushes: brushes(),
	Names:   marks(),
	Listings: []engine.Listing{
		peopleList: {
			Name: personName.Say(), Columns: place,
			Count: engine.Field{Name: "M", Label: engine.Say("참가자 수", "people"), Min: 1, Max: mostPeople, HardMax: 200},
		},
		exitList: {Name: engine.Say("출구", "exit"), Columns: place},
	},
}

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: kit.Empty, Vacant: true}}
	for durability := 1; durability <= strongest; durability++ {
		list = append(list, engine.Brush{Name: wallName.Say(durability), Value: durability})
	}
	return list
}

// marks names what Board adds to the walls.
func marks() map[int]engine.Text {
	names := map[int]engine.Text{exitMark: engine.Say("출구", "exit")}
	for count := 1; count <= mostPeople; count++ {
		names[-count] = crowdName.Say(count)
	}
	return names
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, seconds: s.Params[0], walls: s.Grid.Clone()}
	g.exit = form.Listings[exitList].Cell(s.Listings[exitList][0], 0)
	for id, row := range s.Listings[peopleList] {
		at := form.Listings[peopleList].Cell(row, 0)
		g.people = append(g.people, person{id: id, at: at, from: at})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	var notices []engine.Text
	for i, p := range g.people {
		if g.isWall(p.at) {
			return nil, nil, engine.RefuseRow(personOnWall.Say(i+1, p.at, g.walls.At(p.at)), peopleList, i)
		}
		if p.at == g.exit && notices == nil {
			notices = append(notices, personOnExit.Say(i+1, p.at))
		}
	}
	if g.isWall(g.exit) {
		return nil, nil, engine.RefuseRow(exitOnWall.Say(g.exit, g.walls.At(g.exit)), exitList, 0)
	}
	return kit.Linear{First: g}, notices, nil
}
