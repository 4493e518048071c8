// Package discs is 원판 돌리기 (Turning the Discs): discs turn, and equal neighbours are erased.
package discs

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Turning the Discs.
var Problem = &engine.Problem{
	ID:         "discs",
	Title:      engine.Say("원판 돌리기", "Turning the Discs"),
	Number:     "17822",
	Year:       2019,
	Techniques: []engine.Technique{engine.Rotation, engine.Wrapping},
	Twin:       engine.Twin{Title: "이상한 다트 게임", Differs: twinDiffers.Say()},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 회전", "Round {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("수 {0}개 지움", "{0} erased"),
	Series:     engine.Say("지운 수의 개수", "Numbers erased"),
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

const most, hardMost, hardNumber = 50, 160, 1_000_000

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Cols, scan.Count(0)), scan.Board(scan.Between(blank, hardNumber)), scan.Listing(0))

var form = engine.Form{
	Rows:    kit.Side("N", engine.Say("원판의 수", "discs"), 2, most, 1, hardMost),
	Cols:    kit.Side("M", engine.Say("원판에 적힌 수의 개수", "places"), 2, most, 2, hardMost),
	Value:   kit.Side("A", engine.Say("수", "number"), 1, 1000, blank, hardNumber),
	Brushes: kit.AmountBrushes(&numberOf, 1, 2, 3, 4),
	Names:   map[int]engine.Text{blank: engine.Say("지워진 자리", "blank")},
	Amount:  numberOf.Say(),
	Listings: []engine.Listing{{
		Name:  engine.Say("회전", "turn"),
		Count: kit.Side("T", engine.Say("회전 횟수", "turns"), 1, most, 0, 10*most),
		Columns: []engine.Column{
			kit.AmountOf("x", engine.Say("배수", "multiple"), 2, most, 1, hardMost),
			kit.AmountOf("d", engine.Say("방향", "way"), 0, 1, 0, 1),
			kit.AmountOf("k", engine.Say("칸 수", "places"), 1, most-1, 0, hardNumber),
		},
	}},
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(kit.Total(s.Grid)), rules: trueRules, discs: s.Grid.Clone(), turned: make([]int, s.Grid.Rows)}
	var notices []engine.Text
	for i, row := range s.Listings[0] {
		g.orders = append(g.orders, order{multiple: row[0], places: row[2] * (1 - 2*row[1])})
		if notices == nil && (row[0] > s.Grid.Rows || row[2] >= s.Grid.Cols) {
			notices = append(notices, tooLarge.Say(i+1))
		}
	}
	return kit.Linear{First: g}, notices, nil
}

// generate takes density as how often numbers are equal.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	rows, cols := kit.Oblong(random, 2, size)
	top := min(3+rows*cols*(100-density)/40, 1000)
	orders := make([][]int, kit.Between(random, 1, min(size+3, most)))
	for i := range orders {
		x := kit.Between(random, 2, kit.OneOf(random, min(3, rows), rows))
		orders[i] = []int{x, random.IntN(2), kit.Between(random, 1, cols-1)}
	}
	return engine.Sheet{Grid: kit.Drawn(random, rows, cols, 1, top), Listings: [][][]int{orders}}
}
