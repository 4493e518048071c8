// Package dice is 주사위 굴리기 (Rolling the Die): a die trades numbers with the board through its bottom face.
package dice

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/die"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Rolling the Die.
var Problem = &engine.Problem{
	ID:         "dice",
	Title:      engine.Say("주사위 굴리기", "Rolling the Die"),
	Number:     "14499",
	Year:       2016,
	Techniques: []engine.Technique{engine.Rotation},
	Twin:       engine.Twin{Title: "정육면체 굴리기"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 명령", "Command {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("칸의 {0} 복사", "{0} picked up"),
	Series:     engine.Say("바닥면에 복사한 수", "Numbers picked up"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
	OpenEnded:  true,
}

const startList, commandList = 0, 1

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Cols, scan.Only(startList), scan.Count(commandList)),
	scan.Board(scan.Between(0, 9)),
	scan.Wrapped(commandList, 0),
)

var form = engine.Form{
	Rows:    kit.Side("N", kit.RowsLabel, 1, 20, 1, 64),
	Cols:    kit.Side("M", kit.ColsLabel, 1, 20, 1, 64),
	Value:   kit.Side("A", engine.Say("칸의 수", "number"), 0, 9, 0, 9),
	Brushes: kit.AmountBrushes(&numberOf, 0, 1, 5, 9),
	Amount:  numberOf.Say(),
	Listings: []engine.Listing{
		{Name: engine.Say("주사위", "die"), Columns: []engine.Column{kit.RowOf("x", 0), kit.ColumnOf("y", 0)}},
		{
			Name:    engine.Say("명령", "command"),
			Count:   kit.Side("K", engine.Say("명령의 수", "commands"), 1, 1000, 0, 10_000),
			Columns: []engine.Column{kit.HeadingOf("d", 1, engine.Right, engine.Left, engine.Up, engine.Down)},
		},
	},
}

func startOf(s engine.Sheet) engine.Cell {
	return form.Listings[startList].Cell(s.Listings[startList][0], 0)
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(0), rules: trueRules, board: s.Grid.Clone(), at: startOf(s), die: die.New([6]int{})}
	for _, row := range s.Listings[commandList] {
		g.commands = append(g.commands, form.Listings[commandList].Heading(row))
	}
	var notices []engine.Text
	if s.Grid.At(g.at) != 0 {
		notices = append(notices, startHolds.Say(g.at))
	}
	return kit.Linear{First: g}, notices, nil
}

// generate takes density as the share of the cells that hold a number.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	board := engine.NewGrid(kit.Oblong(random, 1, size))
	for i := range board.Cells {
		if kit.Chance(random, 20+density*4/5) {
			board.Cells[i] = kit.Between(random, 1, 9)
		}
	}
	start := kit.AnyCell(random, board, 0)
	board.Set(start, 0)
	commands := make([][]int, kit.Between(random, 4, 8+4*size))
	if size > 15 && kit.Chance(random, 30) {
		commands = make([][]int, 1000)
	}
	for i := range commands {
		commands[i] = []int{kit.Between(random, 1, 4)}
	}
	return engine.Sheet{Grid: board, Listings: [][][]int{{{start.Row, start.Col}}, commands}}
}
