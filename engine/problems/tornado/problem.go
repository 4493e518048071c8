// Package tornado is 마법사 상어와 토네이도 (Wizard Shark and Tornado): a tornado spirals out and scatters sand.
package tornado

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and Tornado.
var Problem = &engine.Problem{
	ID:         "tornado",
	Title:      engine.Say("마법사 상어와 토네이도", "Wizard Shark and Tornado"),
	Number:     "20057",
	Year:       2020,
	Techniques: []engine.Technique{engine.Spiral},
	Twin:       engine.Twin{Title: "청소는 즐거워"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 이동", "Step {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("모래 {0} 밖으로", "{0} sand lost"),
	Series:     engine.Say("밖으로 나간 모래", "Sand lost"),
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

// The hard limits keep an input within engine.MaxInput, and all of its sand within 32 bits.
const hardSide, hardSand = 599, 5000

var layout = scan.Usual(&form, scan.Between(0, hardSand))

var form = engine.Form{
	Rows:    engine.Field{Name: "N", Label: kit.SizeLabel, Min: 3, Max: 499, HardMin: 3, HardMax: hardSide, Step: 2},
	Value:   kit.Side("A", engine.Say("모래의 양", "sand"), 0, 1000, 0, hardSand),
	Brushes: kit.AmountBrushes(&sandOf, 0, 10, 100, 1000),
	Amount:  sandOf.Say(),
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(0), rules: trueRules, sand: newDesert(s.Grid), at: engine.Cell{Row: s.Grid.Rows / 2, Col: s.Grid.Rows / 2}}
	var notices []engine.Text
	if s.Grid.At(g.at) != 0 {
		notices = append(notices, sandyCentre.Say(g.at))
	}
	return kit.Linear{First: g}, notices, nil
}

// generate takes density as the share of the cells with sand.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	sand := kit.Drawn(random, size, size, 1, kit.OneOf(random, 30, 200, 1000))
	for i := range sand.Cells {
		if i == len(sand.Cells)/2 || !kit.Chance(random, density) {
			sand.Cells[i] = 0
		}
	}
	return engine.Sheet{Grid: sand}
}
