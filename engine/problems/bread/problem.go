// Package bread is 코드트리 빵 (Codetree Bread): people walk from camps to their stores while cells close behind them.
package bread

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Codetree Bread.
var Problem = &engine.Problem{
	ID:         "bread",
	Title:      engine.Say("코드트리 빵", "Codetree Bread"),
	Number:     "Samsung 2022 H2 PM 1",
	Year:       2022,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}분", "Minute {0}"),
	Score:      minutesName.Say(),
	Gain:       engine.Say("{0}명 도착", "{0} arrived"),
	Series:     arrivedName.Say(),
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
	mostSide   = 15
	mostPeople = 30
)

// What a cell of the board may be. Only a run's board has closed ones.
const (
	plainCell = iota
	campCell
	closedCell
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(0)),
	scan.Board(scan.Between(plainCell, campCell)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:    kit.Side("n", kit.SizeLabel, 2, mostSide, 2, 48),
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}, {Name: engine.Say("베이스캠프", "base camp"), Value: campCell}},
	Names:   map[int]engine.Text{closedCell: engine.Say("지나갈 수 없는 칸", "closed cell")},
	Listings: []engine.Listing{{
		Name:    engine.Say("편의점", "store"),
		Count:   engine.Field{Name: "m", Label: engine.Say("사람 수", "people"), Min: 1, Max: mostPeople, HardMax: 100},
		Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1)},
		Apart:   true,
	}},
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, camps: s.Grid.Clone(), closedIn: kit.Zeros(s.Grid)}
	for _, row := range s.Listings[0] {
		g.stores = append(g.stores, form.Listings[0].Cell(row, 0))
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	for i, store := range g.stores {
		if g.camps.At(store) == campCell {
			return nil, nil, engine.RefuseRow(storeOnCamp.Say(i+1, store), 0, i)
		}
		if first := slices.Index(g.stores, store); first < i {
			return nil, nil, engine.RefuseRow(sharedStore.Say(i+1, store, first+1), 0, i)
		}
	}
	// Only play shows whether all arrive. Past the judge's limits that may be slow, and there is a notice already.
	var notices []engine.Text
	if s.Grid.Rows <= mostSide && len(g.stores) <= mostPeople {
		if end := playedOut(s); end.Now.Score == never {
			notices = append(notices, neverArrives.Say(end.stranded+1, end.Now.Round))
		}
	}
	return kit.Linear{First: g}, notices, nil
}

func playedOut(s engine.Sheet) *game {
	g := setUp(s)
	for playing := true; playing; {
		playing = g.Step()
	}
	return g
}
