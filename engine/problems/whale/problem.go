// Package whale is 아기 고래의 첫 항해 (The Baby Whale's First Voyage): a whale visits
// every sea cell, and swims back over known water from each dead end.
package whale

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is The Baby Whale's First Voyage.
var Problem = &engine.Problem{
	ID:         "whale",
	Title:      engine.Say("아기 고래의 첫 항해", "The Baby Whale's First Voyage"),
	Number:     "Samsung 2026 H1 PM 1",
	Year:       2026,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     engine.Join(" ", kit.Secondhand, unknownLimits.Say()),
	Round:      engine.Say("{0}번째 탐험", "Round {0}"),
	Score:      visitedName.Say(),
	Gain:       engine.Say("막다른 곳에서 {0}칸 이동", "{0} {0|step|steps} from a dead end"),
	Series:     engine.Say("막다른 곳에서 이동한 칸", "Steps from dead ends"),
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

// The values of a cell. The input has only the first two.
const (
	fresh = iota
	reef
	visited
)

// inputHeadings are the directions that the input numbers from 1.
var inputHeadings = order{engine.Up, engine.Down, engine.Left, engine.Right}

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Only(0)), scan.Board(scan.Between(fresh, reef)))

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 2, 50, 1, 160),
	Brushes: []engine.Brush{
		{Name: engine.Say("바다", "sea"), Value: fresh, Vacant: true},
		{Name: engine.Say("암초", "reef"), Value: reef},
	},
	Names: map[int]engine.Text{visited: engine.Say("방문한 바다", "visited sea")},
	Listings: []engine.Listing{{
		Name:    engine.Say("고래", "whale"),
		Columns: []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1), kit.HeadingOf("d", 1, inputHeadings[:]...)},
	}},
}

// setUp takes any sheet, so that a half-drawn one can be sketched.
func setUp(s engine.Sheet) *game {
	whale, row := &form.Listings[0], s.Listings[0][0]
	return &game{Clock: kit.Begin(0), rules: trueRules, sea: s.Grid.Clone(), at: whale.Cell(row, 0), heading: whale.Heading(row)}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	if !g.isSea(g.at) {
		return nil, nil, engine.RefuseRow(onAReef.Say(g.at), 0, 0)
	}
	reach := kit.Flood(g.sea, g.at, g.isSea)
	g.total = len(reach.Order)
	g.visit()
	var cutOff []engine.Cell
	for _, at := range g.sea.Find(fresh) {
		if reach.Distance[g.sea.Index(at)] == kit.Unreached {
			cutOff = append(cutOff, at)
		}
	}
	if cutOff != nil {
		return kit.Linear{First: g}, []engine.Text{outOfReach.Say(cutOff)}, nil
	}
	return kit.Linear{First: g}, nil, nil
}
