// Package rings is 배열 돌리기 4 (Rotating an Array 4): operations shift the rings of squares, in the best order.
package rings

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Rotating an Array 4.
var Problem = &engine.Problem{
	ID:         "rings",
	Title:      engine.Say("배열 돌리기 4", "Rotating an Array 4"),
	Number:     "17406",
	Techniques: []engine.Technique{engine.Rotation, engine.Exhaustive},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 회전", "Rotation {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("배열의 값 {0}", "value {0}"),
	Series:     engine.Say("배열의 값", "Value of the array"),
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

const hardNumber = 1_000_000

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Cols, scan.Count(0)), scan.Board(scan.Between(0, hardNumber)), scan.Listing(0))

var form = engine.Form{
	Rows:    kit.Side("N", kit.RowsLabel, 3, 50, 3, 160),
	Cols:    kit.Side("M", kit.ColsLabel, 3, 50, 3, 160),
	Value:   kit.Side("A", engine.Say("수", "number"), 1, 100, 0, hardNumber),
	Brushes: kit.AmountBrushes(&numberOf, 1, 10, 50, 100),
	Amount:  numberOf.Say(),
	Listings: []engine.Listing{{
		Name:    engine.Say("회전 연산", "operation"),
		Count:   kit.Side("K", engine.Say("연산의 수", "operations"), 1, 6, 0, 7),
		Columns: []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1), kit.AmountOf("s", engine.Say("반지름", "rings"), 1, 24, 1, 79)},
	}},
}

func operationsOf(s engine.Sheet) (operations []operation) {
	for i, row := range s.Listings[0] {
		operations = append(operations, operation{i + 1, form.Listings[0].Cell(row, 0), row[2]})
	}
	return operations
}

func (o operation) fits(board engine.Grid) bool {
	return board.Has(o.centre.Ahead(engine.UpLeft, o.rings)) && board.Has(o.centre.Ahead(engine.DownRight, o.rings))
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	a := array{rules: trueRules, first: s.Grid.Clone(), operations: operationsOf(s)}
	if a.operations == nil {
		return nil, nil, engine.Refuse(noOperation.Say())
	}
	for i, o := range a.operations {
		if !o.fits(s.Grid) {
			return nil, nil, engine.RefuseRow(sticksOut.Say(o.centre, o.rings), 0, i)
		}
	}
	return a.puzzle(), nil, nil
}

// generate takes density as how large the squares are, and so how much they overlap.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	rows, cols := kit.Oblong(random, 3, size)
	operations := make([][]int, kit.Between(random, 1, min(size/2+1, 6)))
	widest := (min(rows, cols) - 1) / 2
	for i := range operations {
		rings := kit.Between(random, max(widest*density/150, 1), widest)
		operations[i] = []int{kit.Between(random, rings+1, rows-rings), kit.Between(random, rings+1, cols-rings), rings}
	}
	return engine.Sheet{Grid: kit.Drawn(random, rows, cols, 1, kit.OneOf(random, 9, 100)), Listings: [][][]int{operations}}
}
