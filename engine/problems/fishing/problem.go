// Package fishing is 낚시왕 (King of Fishing): a fisher takes a shark from each column, while the rest bounce and eat one another.
package fishing

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is King of Fishing.
var Problem = &engine.Problem{
	ID:         "fishing",
	Title:      engine.Say("낚시왕", "King of Fishing"),
	Number:     "17143",
	Year:       2019,
	Techniques: []engine.Technique{engine.Wrapping, engine.Simultaneous},
	Twin:       engine.Twin{Title: "생명과학부 랩 인턴"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}초", "Second {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("크기 {0} 낚음", "size {0} caught"),
	Series:     engine.Say("잡은 크기의 합", "Caught so far"),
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

const mostSide, mostSpeed, mostSize = 100, 1000, 10_000

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Cols, scan.Count(0)), scan.Listing(0))

var form = engine.Form{
	Rows:    kit.Side("R", kit.RowsLabel, 2, mostSide, 2, 320),
	Cols:    kit.Side("C", kit.ColsLabel, 2, mostSide, 2, 320),
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Amount:  engine.Say("크기 {0}", "size {0}"),
	Listings: []engine.Listing{{
		Name:  engine.Say("상어", "shark"),
		Count: kit.Side("M", engine.Say("상어의 수", "sharks"), 0, mostSide*mostSide, 0, 40_000),
		Columns: []engine.Column{
			kit.RowOf("r", 1), kit.ColumnOf("c", 1),
			kit.AmountOf("s", engine.Say("속력", "speed"), 0, mostSpeed, 0, 1_000_000),
			kit.HeadingOf("d", 1, engine.Up, engine.Down, engine.Right, engine.Left),
			kit.AmountOf("z", engine.Say("크기", "size"), 1, mostSize, 1, 1_000_000),
		},
	}},
}

func sharksOf(s engine.Sheet) []shark {
	sharks, listing := make([]shark, len(s.Listings[0])), &form.Listings[0]
	for i, row := range s.Listings[0] {
		sharks[i] = shark{id: i, at: listing.Cell(row, 0), speed: row[2], heading: listing.Heading(row), size: row[4]}
	}
	return sharks
}

// open refuses what would leave a catch or a meal undecided.
func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	sharks, taken, sizes := sharksOf(s), kit.Zeros(s.Grid), map[int]bool{}
	for i, one := range sharks {
		if taken.At(one.at) != 0 {
			return nil, nil, engine.RefuseRow(sharedCell.Say(one.at), 0, i)
		}
		if sizes[one.size] {
			return nil, nil, engine.RefuseRow(sharedSize.Say(one.size), 0, i)
		}
		taken.Set(one.at, 1)
		sizes[one.size] = true
	}
	pool := engine.Grid{Rows: s.Grid.Rows, Cols: s.Grid.Cols}
	return kit.Linear{First: &game{Clock: kit.Begin(0), rules: trueRules, pool: pool, sharks: sharks}}, nil, nil
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	pool := engine.NewGrid(kit.Oblong(random, 2, size))
	count := min((len(pool.Cells)*density+99)/100, form.Listings[0].Count.HardMax)
	fastest := kit.OneOf(random, min(size, mostSpeed), min(3*size, mostSpeed), mostSpeed)
	sizes := random.Perm(max(count, min(3*count, mostSize)))
	var rows [][]int
	for i, at := range kit.CellsAt(pool, random.Perm(len(pool.Cells))[:count]) {
		rows = append(rows, []int{at.Row + 1, at.Col + 1, kit.Between(random, 0, fastest), kit.Between(random, 1, 4), sizes[i] + 1})
	}
	return engine.Sheet{Grid: pool, Listings: [][][]int{rows}}
}
