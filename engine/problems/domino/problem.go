// Package domino is 모노미노도미노 (Monominodomino): blocks slide into two wells, and fall one by one after a line is cleared.
package domino

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/wells"
)

// Problem is Monominodomino.
var Problem = &engine.Problem{
	ID:         "domino",
	Title:      engine.Say("모노미노도미노", "Monominodomino"),
	Number:     "19235",
	Year:       2020,
	Techniques: []engine.Technique{engine.Gravity},
	Goal:       goal.Say(),
	Format:     wells.Format.Say(),
	Round:      engine.Say("{0}번째 블록", "Block {0}"),
	Score:      wells.ScoreName.Say(),
	Gain:       engine.Say("{0}점", "{0} {0|point|points}"),
	Series:     engine.Say("누적 점수", "Score so far"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       wells.Form,
	Read:       wells.Layout.Read,
	Write:      wells.Layout.Write,
	Sketch:     wells.Sketch,
	Open:       open,
	Generate:   wells.Generate,
	Caveat:     kit.Secondhand,
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	pair, err := wells.Open(s)
	return kit.Linear{First: &game{pair, trueRules}}, nil, err
}

func (g *game) State() []engine.Var { return g.Vars(true) }

func (g *game) View() engine.View {
	return g.Pair.View(func(scene *engine.Scene) engine.Text { return table.Show(g, &g.Clock, scene) })
}
