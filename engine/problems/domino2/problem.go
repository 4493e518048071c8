// Package domino2 is 모노미노도미노 2 (Monominodomino 2): blocks slide into two wells, and whole lines move after one is cleared.
package domino2

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/wells"
)

// Problem is Monominodomino 2.
var Problem = &engine.Problem{
	ID:         "domino2",
	Title:      engine.Say("모노미노도미노 2", "Monominodomino 2"),
	Number:     "20061",
	Year:       2020,
	Techniques: []engine.Technique{engine.Gravity},
	Twin:       engine.Twin{Title: "2차원 테트리스"},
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
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	pair, err := wells.Open(s)
	return kit.Linear{First: &game{pair, trueRules}}, nil, err
}

func (g *game) State() []engine.Var { return g.Vars(false) }

func (g *game) View() engine.View {
	return g.Pair.View(func(scene *engine.Scene) engine.Text { return table.Show(g, &g.Clock, scene) })
}

func showClear(g *game, scene *engine.Scene) engine.Text {
	return kit.Then(g.ShowClear(scene), shifts.Say())
}
