// Package belt is 컨베이어 벨트 위의 로봇 (Robots on a Conveyor Belt): plates wear out under the robots that walk on them.
package belt

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Robots on a Conveyor Belt.
var Problem = &engine.Problem{
	ID:         "belt",
	Title:      engine.Say("컨베이어 벨트 위의 로봇", "Robots on a Conveyor Belt"),
	Number:     "20055",
	Year:       2020,
	Techniques: []engine.Technique{engine.Rotation, engine.Movement},
	Twin:       engine.Twin{Title: "불안한 무빙워크"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}단계", "Round {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}칸의 내구도가 0", "{0} {0|plate|plates} worn out"),
	Series:     engine.Say("내구도가 0인 칸", "Plates worn out"),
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

const mostLength, mostDurability = 100, 1000

// The sheet's first row is the upper side, and its second the lower, both in the input's order.
var layout = scan.Declare(&form, scan.Line(scan.Cols, scan.Param(0)), scan.FlatBoard(scan.Between(0, mostDurability)))

var length = kit.Side("N", engine.Say("벨트의 길이", "length"), 2, mostLength, 2, 10*mostLength)

var form = engine.Form{
	Rows:    kit.Fixed("R", kit.RowsLabel, 2),
	Cols:    length,
	Size:    length,
	Params:  []engine.Field{kit.Side("K", engine.Say("끝나는 칸의 수", "plates to wear out"), 1, 2*mostLength, 1, 20*mostLength)},
	Value:   kit.Side("A", engine.Say("내구도", "durability"), 1, mostDurability, 0, mostDurability),
	Brushes: kit.AmountBrushes(&durabilityOf, 1, 2, 5, 100),
	Amount:  durabilityOf.Say(),
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{
		Clock: kit.Begin(0), rules: trueRules, enough: s.Params[0], worn: len(s.Grid.Find(0)),
		plates: slices.Clone(s.Grid.Cells), robots: make([]int, len(s.Grid.Cells)),
	}
	if g.enough > len(g.plates) {
		return nil, nil, &engine.Error{Spot: scan.SpotAfterBoard(s, 0), Cause: neverEnds.Say(len(g.plates), g.enough)}
	}
	return kit.Linear{First: g}, nil, nil
}

// generate takes density as how much of the belt must wear out.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	strongest := kit.OneOf(random, 3, 5, 9)
	if size > 20 {
		strongest = kit.OneOf(random, 9, 50, 50, mostDurability)
	}
	return engine.Sheet{Grid: kit.Drawn(random, 2, size, 1, strongest), Params: []int{max(2*size*density/100, 1)}}
}
