// Package stacks is 새로운 게임 2 (New Game 2): numbered pieces climb on one another until four share a cell.
package stacks

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is New Game 2.
var Problem = &engine.Problem{
	ID:         "stacks",
	Title:      engine.Say("새로운 게임 2", "New Game 2"),
	Number:     "17837",
	Year:       2019,
	Techniques: []engine.Technique{engine.Movement},
	Twin:       engine.Twin{Title: "이상한 윷놀이"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      engine.Say("종료 턴", "Ending turn"),
	Gain:       engine.Say("말 {0}개가 올라탐", "{0} {0|piece|pieces} climbed on"),
	Series:     engine.Say("다른 말에 올라탄 말", "Pieces that climbed on others"),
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
	fewestPieces = 4
	mostPieces   = 10
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(0)),
	scan.Board(scan.Between(white, blue)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 4, 12, 1, 40),
	Brushes: []engine.Brush{
		{Name: engine.Say("흰색", "white"), Value: white, Vacant: true},
		{Name: engine.Say("빨간색", "red"), Value: red},
		{Name: engine.Say("파란색", "blue"), Value: blue},
	},
	InPlay: engine.Say("말 {0}개", "height {0}"),
	Listings: []engine.Listing{{
		Name:  engine.Say("말", "piece"),
		Count: engine.Field{Name: "K", Label: engine.Say("말의 수", "pieces"), Min: fewestPieces, Max: mostPieces, HardMax: 100},
		Columns: []engine.Column{
			kit.RowOf("r", 1), kit.ColumnOf("c", 1),
			kit.HeadingOf("d", 1, engine.Right, engine.Left, engine.Up, engine.Down),
		},
		Apart: true,
	}},
}

// setUp takes any sheet. Pieces that share a cell are stacked in number order, from the bottom.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(never), rules: trueRules, colours: s.Grid.Clone(), stacks: make([][]int, len(s.Grid.Cells))}
	listing := &form.Listings[0]
	for i, row := range s.Listings[0] {
		at := listing.Cell(row, 0)
		g.pieces = append(g.pieces, piece{at, listing.Heading(row)})
		g.setStack(at, append(g.stack(at), i))
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	for _, p := range g.pieces {
		// The rules do not say whether such a game is over before it begins.
		if stack := g.stack(p.at); len(stack) >= fullStack {
			return nil, nil, engine.RefuseRow(fullAtTheStart.Say(p.at, len(stack)), 0, stack[fullStack-1])
		}
	}
	return kit.Linear{First: g}, nil, nil
}
