// Package firestorm is 마법사 상어와 파이어스톰 (Wizard Shark and Firestorm): squares of ice turn, and the exposed ice melts.
package firestorm

import (
	"math/bits"
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and Firestorm.
var Problem = &engine.Problem{
	ID:         "firestorm",
	Title:      engine.Say("마법사 상어와 파이어스톰", "Wizard Shark and Firestorm"),
	Number:     "20058",
	Year:       2020,
	Techniques: []engine.Technique{engine.Rotation, engine.BreadthFirst, engine.Simultaneous},
	Twin:       engine.Twin{Title: "회전하는 빙하", Differs: twinDiffers.Say()},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 파이어스톰", "Spell {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("얼음 {0} 녹음", "{0} ice melted"),
	Series:     engine.Say("녹은 얼음", "Ice melted"),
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

const hardLevel, hardIce = 8, 10_000

var layout = scan.Declare(&form, scan.Line(scan.Exponent, scan.Count(0)), scan.Board(scan.Between(0, hardIce)), scan.Wrapped(0, 0))

var form = engine.Form{
	Rows:    engine.Field{Name: "2^N", Label: kit.SizeLabel, Min: 4, Max: 64, HardMin: 2, HardMax: 1 << hardLevel, Doubles: true},
	Value:   kit.Side("A", engine.Say("얼음의 양", "ice"), 0, 100, 0, hardIce),
	Brushes: kit.AmountBrushes(&iceOf, 0, 1, 3, 10),
	Amount:  iceOf.Say(),
	Listings: []engine.Listing{{
		Name:    engine.Say("파이어스톰", "spell"),
		Count:   kit.Side("Q", engine.Say("파이어스톰의 수", "spells"), 1, 1000, 0, 10_000),
		Columns: []engine.Column{kit.AmountOf("L", engine.Say("단계", "level"), 0, 6, 0, hardLevel)},
	}},
}

func exponent(side int) int { return bits.Len(uint(side)) - 1 }

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(kit.Total(s.Grid)), rules: trueRules, ice: s.Grid.Clone()}
	for i, row := range s.Listings[0] {
		if n := exponent(s.Grid.Rows); row[0] > n {
			return nil, nil, engine.RefuseRow(tooHigh.Say(n, row[0]), 0, i)
		}
		g.levels = append(g.levels, row[0])
	}
	return kit.Linear{First: g}, nil, nil
}

// generate takes density as the share of the cells with ice, from half up, since sparser ice is soon gone.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	thickest := kit.OneOf(random, 3, 9, 100)
	ice := kit.Drawn(random, size, size, 1, thickest)
	for i := range ice.Cells {
		if !kit.Chance(random, 50+density/2) {
			ice.Cells[i] = 0
		}
	}
	levels := make([][]int, kit.Between(random, 1, min(thickest, size)+1))
	if size > 16 && kit.Chance(random, 25) {
		levels = make([][]int, 1000)
	}
	for i := range levels {
		levels[i] = []int{kit.Between(random, 0, exponent(size))}
	}
	return engine.Sheet{Grid: ice, Listings: [][][]int{levels}}
}
