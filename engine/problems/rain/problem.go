// Package rain is 마법사 상어와 비바라기 (Wizard Shark and the Rain Spell): clouds drift, rain and form again.
package rain

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and the Rain Spell.
var Problem = &engine.Problem{
	ID:         "rain",
	Title:      engine.Say("마법사 상어와 비바라기", "Wizard Shark and the Rain Spell"),
	Number:     "21610",
	Year:       2021,
	Techniques: []engine.Technique{engine.Wrapping, engine.Simultaneous},
	Twin:       engine.Twin{Title: "나무 타이쿤"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 이동", "Move {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("물 {0} 복사", "{0} water copied"),
	Series:     engine.Say("물복사로 늘어난 물", "Water copied"),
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

const hardWater = 100_000

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Count(0)), scan.Board(scan.Between(0, hardWater)), scan.Listing(0))

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 2, 50, 2, 160),
	Value:   kit.Side("A", engine.Say("물의 양", "water"), 0, 100, 0, hardWater),
	Brushes: kit.AmountBrushes(&waterOf, 0, 1, 2, 10),
	Amount:  waterOf.Say(),
	Listings: []engine.Listing{{
		Name:  engine.Say("이동", "move"),
		Count: kit.Side("M", engine.Say("이동 횟수", "moves"), 1, 100, 0, 1000),
		Columns: []engine.Column{
			kit.HeadingOf("d", 1, engine.Left, engine.UpLeft, engine.Up, engine.UpRight, engine.Right, engine.DownRight, engine.Down, engine.DownLeft),
			kit.AmountOf("s", engine.Say("거리", "distance"), 1, 50, 0, 1_000_000),
		},
	}},
}

func setUp(s engine.Sheet) *game {
	last := s.Grid.Rows - 1
	g := &game{
		Clock: kit.Begin(kit.Total(s.Grid)), rules: trueRules, water: s.Grid.Clone(), wet: kit.Zeros(s.Grid),
		clouds: []engine.Cell{{Row: last - 1}, {Row: last - 1, Col: 1}, {Row: last}, {Row: last, Col: 1}},
	}
	for _, row := range s.Listings[0] {
		g.winds = append(g.winds, wind{form.Listings[0].Heading(row), row[1]})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return kit.Linear{First: setUp(s)}, nil, nil
}

// generate takes density as the share of the baskets with water. Most amounts are small, since 0, 1 and 2 decide.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	water := kit.Drawn(random, size, size, 1, kit.OneOf(random, 2, 4, 9, 100))
	for i := range water.Cells {
		if !kit.Chance(random, density) {
			water.Cells[i] = 0
		}
	}
	winds := make([][]int, kit.Between(random, 1, min(3*size, 100)))
	for i := range winds {
		winds[i] = []int{kit.Between(random, 1, 8), kit.Between(random, 1, kit.OneOf(random, min(size, 50), 50))}
	}
	return engine.Sheet{Grid: water, Listings: [][][]int{winds}}
}
