// Package seeker is 술래잡기 (Hide and Seek): a seeker walks a spiral out and back while nearby runners pace to and fro.
package seeker

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Hide and Seek.
var Problem = &engine.Problem{
	ID:         "seeker",
	Title:      engine.Say("술래잡기", "Hide and Seek"),
	Number:     "Samsung 2022 H1 AM 1",
	Year:       2022,
	Techniques: []engine.Technique{engine.Spiral, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}점", "{0} {0|point|points}"),
	Series:     scoreName.Say(),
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
	largest    = 99
	mostListed = largest * largest
	mostTurns  = 100
)

// The listings of a sheet.
const (
	runnerList = iota
	treeList
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(runnerList), scan.Count(treeList), scan.Param(0)),
	scan.Listing(runnerList),
	scan.Listing(treeList),
)

var form = engine.Form{
	Rows:    engine.Field{Name: "n", Label: kit.SizeLabel, Min: 5, Max: largest, HardMin: 3, HardMax: 315, Step: 2},
	Params:  []engine.Field{{Name: "k", Label: engine.Say("턴 수", "turns"), Min: 1, Max: mostTurns, HardMax: 2000}},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	InPlay:  engine.Say("도망자 {0}명", "{0} {0|runner|runners}"),
	Listings: []engine.Listing{
		runnerList: {
			Name:    engine.Say("도망자", "runner"),
			Count:   count("m", engine.Say("도망자 수", "runners")),
			Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1), kit.HeadingOf("d", 1, engine.Right, engine.Down)},
			Apart:   true,
		},
		treeList: {
			Name:    engine.Say("나무", "tree"),
			Count:   count("h", engine.Say("나무 수", "trees")),
			Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1)},
			Apart:   true,
		},
	},
}

// count need not know n: more than n² rows cannot all be on different cells.
func count(name string, label engine.Text) engine.Field {
	return engine.Field{Name: name, Label: label, Min: 1, Max: mostListed, HardMax: 25_000}
}

func setUp(s engine.Sheet) *game {
	size := s.Grid.Rows
	g := &game{Clock: kit.Begin(0), rules: trueRules, turns: s.Params[0], trees: engine.NewGrid(size, size), route: spiral(size)}
	g.seeker, g.facing = centre(size), engine.Up
	for _, row := range s.Listings[treeList] {
		g.trees.Set(form.Listings[treeList].Cell(row, 0), 1)
	}
	list := &form.Listings[runnerList]
	for id, row := range s.Listings[runnerList] {
		g.runners = append(g.runners, runner{id, list.Cell(row, 0), list.Heading(row)})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	var notices []engine.Text
	for i, r := range g.runners {
		if r.at == g.seeker && notices == nil {
			notices = append(notices, runnerOnCentre.Say(i+1, r.at))
		}
	}
	return kit.Linear{First: g}, notices, nil
}
