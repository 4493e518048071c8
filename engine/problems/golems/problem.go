// Package golems is 마법의 숲 탐색 (Magical Forest Exploration): plus-shaped golems
// tumble into a forest, and the spirit on each walks as far south as it can.
package golems

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Magical Forest Exploration.
var Problem = &engine.Problem{
	ID:         "golems",
	Title:      engine.Say("마법의 숲 탐색", "Magical Forest Exploration"),
	Number:     "Samsung 2024 H1 PM 1",
	Year:       2024,
	Techniques: []engine.Technique{engine.Gravity, engine.BreadthFirst, engine.Rotation},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번 골렘", "Golem {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("{0}행에 도착", "Reached row {0}"),
	Series:     totalName.Say(),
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
	leastSide  = 5
	mostGolems = 1000
)

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Cols, scan.Count(0)), scan.Listing(0))

var form = engine.Form{
	Rows:     kit.Side("R", kit.RowsLabel, leastSide, 70, 3, 230),
	Cols:     kit.Side("C", kit.ColsLabel, leastSide, 70, 3, 230),
	Brushes:  []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Amount:   engine.Say("{0}번 골렘", "golem {0}"),
	Listings: []engine.Listing{golemListing},
}

var golemListing = engine.Listing{
	Name:  engine.Say("골렘", "golem"),
	Count: engine.Field{Name: "K", Label: engine.Say("골렘의 수", "golems"), Min: 1, Max: mostGolems, HardMax: 10 * mostGolems},
	Columns: []engine.Column{
		// Min makes the editor start a new golem where it fits.
		{Field: engine.Field{Name: "c", Label: engine.Say("출발 열", "starting column"), Min: 2, HardMin: 1}, Means: engine.AColumn},
		kit.HeadingOf("d", 0, engine.Up, engine.Right, engine.Down, engine.Left),
	},
}

// setUp takes any sheet, so that a half-drawn one can be sketched.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, forest: engine.NewGrid(sky+s.Grid.Rows, s.Grid.Cols)}
	for i, row := range s.Listings[0] {
		g.queue = append(g.queue, golem{number: i + 1, centre: engine.Cell{Row: entryRow, Col: row[0] - 1}, exit: golemListing.Heading(row)})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	for i, waiting := range g.queue {
		if !g.fits(waiting.centre) {
			return nil, nil, engine.RefuseRow(inTheWall.Say(i+1, s.Grid.Cols-1, waiting.centre.Col+1), 0, i)
		}
	}
	return kit.Linear{First: g}, nil, nil
}
