// Package teenshark is 청소년 상어 (Teenage Shark): numbered fish shuffle about, and a shark jumps in a line to eat them.
package teenshark

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Teenage Shark.
var Problem = &engine.Problem{
	ID:         "teenshark",
	Title:      engine.Say("청소년 상어", "Teenage Shark"),
	Number:     "19236",
	Year:       2020,
	Techniques: []engine.Technique{engine.Exhaustive, engine.Movement},
	Twin:       engine.Twin{Title: "술래잡기 체스"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 사냥", "Round {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}번 물고기 먹음", "fish {0} eaten"),
	Series:     engine.Say("먹은 번호의 합", "Total eaten"),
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

// The listing has the fish in reading order, so the sheet's grid is empty.
var layout = scan.Declare(&form, scan.Wrapped(0, 2*side))

var form = engine.Form{
	Rows:    kit.Fixed("N", kit.SizeLabel, side),
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Names:   map[int]engine.Text{sharkMark: sharkName.Say()},
	Amount:  engine.Say("{0}번 물고기", "fish {0}"),
	Listings: []engine.Listing{{
		Name: engine.Say("물고기", "fish"),
		Columns: []engine.Column{
			kit.AmountOf("a", engine.Say("번호", "number"), 1, cells, 1, cells),
			kit.HeadingOf("b", 1, engine.Up, engine.UpLeft, engine.Left, engine.DownLeft, engine.Down, engine.DownRight, engine.Right, engine.UpRight),
		},
		Length: func(engine.Sheet) int { return cells },
	}},
}

func seaOf(s engine.Sheet) (all sea) {
	for i, row := range s.Listings[0] {
		all[i] = fish{row[0], form.Listings[0].Heading(row)}
	}
	return all
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	all := seaOf(s)
	for i, f := range all {
		if all.find(f.number) != i {
			return nil, nil, engine.RefuseRow(numberTwice.Say(f.number), 0, i)
		}
	}
	return puzzle{rules: trueRules, first: all}, nil, nil
}

// generate has one size. Density is how often a fish faces inwards, which makes longer hunts.
func generate(random *rand.Rand, _, density int) engine.Sheet {
	rows := make([][]int, cells)
	for i, number := range random.Perm(cells) {
		rows[i] = []int{number + 1, kit.Between(random, 1, 8)}
		for inwards := kit.Chance(random, density) || i == 0; inwards; {
			if rows[i][1] = kit.Between(random, 1, 8); bounds.Has(kit.CellAt(bounds, i).Ahead(form.Listings[0].Heading(rows[i]), 2)) {
				break
			}
		}
	}
	return engine.Sheet{Grid: engine.NewGrid(side, side), Listings: [][][]int{rows}}
}
