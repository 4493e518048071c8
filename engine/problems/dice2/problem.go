// Package dice2 is 주사위 굴리기 2 (Rolling the Die 2): the numbers of a board both score and steer a die.
package dice2

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Rolling the Die 2.
var Problem = &engine.Problem{
	ID:         "dice2",
	Title:      engine.Say("주사위 굴리기 2", "Rolling the Die 2"),
	Number:     "23288",
	Year:       2021,
	Techniques: []engine.Technique{engine.Rotation, engine.BreadthFirst},
	Twin:       engine.Twin{Title: "정육면체 한번 더 굴리기"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 이동", "Move {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}점", "{0} {0|point|points}"),
	Series:     engine.Say("누적 점수", "Score so far"),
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

var layout = scan.Usual(&form, scan.Between(1, 9))

var form = engine.Form{
	Rows:    kit.Side("N", kit.RowsLabel, 2, 20, 2, 64),
	Cols:    kit.Side("M", kit.ColsLabel, 2, 20, 2, 64),
	Params:  []engine.Field{kit.Side("K", engine.Say("이동 횟수", "moves"), 1, 1000, 0, 10_000)},
	Value:   kit.Side("B", engine.Say("칸의 수", "number"), 1, 9, 1, 9),
	Brushes: kit.AmountBrushes(&numberOf, 1, 2, 3, 4, 5, 6),
	Amount:  numberOf.Say(),
}

func setUp(s engine.Sheet) *game {
	return &game{
		Clock: kit.Begin(0), rules: trueRules, board: s.Grid.Clone(), moves: s.Params[0],
		heading: engine.Right, die: firstDie, earlier: firstDie,
	}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	return kit.Linear{First: setUp(s)}, nil, nil
}

// generate takes density as how often a cell repeats a neighbour, which makes the regions.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	rows, cols := kit.Oblong(random, 2, size)
	board := kit.Drawn(random, rows, cols, 1, kit.OneOf(random, 6, 6, 9))
	for at := range board.All() {
		if from := at.Next(engine.Left.Turn(random.IntN(2))); board.Has(from) && kit.Chance(random, density*3/4) {
			board.Set(at, board.At(from))
		}
	}
	moves := kit.Between(random, 2, 4*size)
	if size > 15 && kit.Chance(random, 30) {
		moves = 1000
	}
	return engine.Sheet{Grid: board, Params: []int{moves}}
}
