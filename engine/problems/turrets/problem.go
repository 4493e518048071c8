// Package turrets is 포탑 부수기 (Destroy the Turret): each turn the weakest turret fires at the strongest.
package turrets

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Destroy the Turret.
var Problem = &engine.Problem{
	ID:         "turrets",
	Title:      engine.Say("포탑 부수기", "Destroy the Turret"),
	Number:     "Samsung 2023 H1 AM 1",
	Year:       2023,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Wrapping},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     kit.Secondhand,
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      highestName.Say(),
	Gain:       engine.Say("포탑 {0}개 부서짐", "{0} broken"),
	Series:     engine.Say("부서진 포탑", "Turrets broken"),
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
	leastSide = 4
	mostTurns = 1000
	mostPower = 5000
	hardPower = 500_000
)

var layout = scan.Usual(&form, scan.Between(0, hardPower))

// On a side under 3, a shell would reach one cell from two directions, which the rules do not provide for.
var form = engine.Form{
	Rows:    kit.Side("N", kit.RowsLabel, leastSide, 10, 3, 40),
	Cols:    kit.Side("M", kit.ColsLabel, leastSide, 10, 3, 40),
	Params:  []engine.Field{{Name: "K", Label: engine.Say("턴 수", "turns"), Min: 1, Max: mostTurns, HardMax: 10 * mostTurns}},
	Value:   engine.Field{Name: "P", Label: engine.Say("공격력", "power"), Max: mostPower, HardMax: hardPower},
	Brushes: []engine.Brush{{Name: engine.Say("부서진 포탑", "broken turret"), Vacant: true}, brush(1), brush(10), brush(30), brush(100)},
	Amount:  somePower.Say(),
}

func brush(power int) engine.Brush { return engine.Brush{Name: somePower.Say(power), Value: power} }

func setUp(s engine.Sheet) *game {
	g := &game{
		Clock: kit.Begin(0), rules: trueRules, turns: s.Params[0],
		power: s.Grid.Clone(), lastShot: kit.Zeros(s.Grid),
	}
	g.keepScore()
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	var notices []engine.Text
	if lastOneLeft(g) {
		notices = append(notices, tooFewStand.Say(len(g.standing())))
	}
	return kit.Linear{First: g}, notices, nil
}
