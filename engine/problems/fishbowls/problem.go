// Package fishbowls is 어항 정리 (Tidying the Fishbowls): a row of bowls is piled up in two ways, and neighbours share fish.
package fishbowls

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Tidying the Fishbowls.
var Problem = &engine.Problem{
	ID:         "fishbowls",
	Title:      engine.Say("어항 정리", "Tidying the Fishbowls"),
	Number:     "23291",
	Year:       2021,
	Techniques: []engine.Technique{engine.Rotation, engine.Simultaneous},
	Twin:       engine.Twin{Title: "Sam의 피자학교"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 정리", "Round {0}"),
	Score:      engine.Say("정리 횟수", "Rounds done"),
	Gain:       engine.Say("차이가 {0} 줄어듦", "The difference fell by {0}"),
	Series:     engine.Say("줄어든 차이", "Fall in the difference"),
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
	judgeMost = 10_000
	// No round raises the most or fails to raise the fewest, so this bounds the rounds too.
	hardMost = kit.MaxRounds
)

var bowlCount = engine.Field{Name: "N", Label: engine.Say("어항의 수", "bowls"), Min: 4, Max: 100, HardMin: 4, HardMax: 1000, Step: 4}

var form = engine.Form{
	Rows:    kit.Fixed("R", kit.RowsLabel, 1),
	Cols:    bowlCount,
	Size:    bowlCount,
	Params:  []engine.Field{{Name: "K", Label: engine.Say("허용 차이", "allowed difference"), Max: 10, HardMax: hardMost}},
	Value:   engine.Field{Name: "A", Label: engine.Say("물고기 수", "fish"), Min: 1, Max: judgeMost, HardMax: hardMost},
	Brushes: []engine.Brush{{Name: someFish.Say(1), Value: 1, Vacant: true}, brush(5), brush(10), brush(30), brush(100)},
	Names:   map[int]engine.Text{0: engine.Say("물고기 없음", "no fish")},
	Amount:  someFish.Say(),
}

func brush(fish int) engine.Brush { return engine.Brush{Name: someFish.Say(fish), Value: fish} }

var layout = scan.Declare(&form, scan.Line(scan.Cols, scan.Param(0)), scan.Board(scan.Between(0, hardMost)))

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return kit.Linear{First: newGame(s)}, nil, nil
}

func newGame(s engine.Sheet) *game {
	row := make([]bowl, len(s.Grid.Cells))
	for i, fish := range s.Grid.Cells {
		row[i] = bowl{number: i + 1, fish: fish}
	}
	g := &game{Clock: kit.Begin(0), rules: trueRules, pile: inARow(row), allowed: s.Params[0], size: len(row)}
	g.palest, g.darkest = slices.Min(s.Grid.Cells), slices.Max(s.Grid.Cells)
	return g
}
