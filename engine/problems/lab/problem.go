// Package lab is 연구소 3 (Laboratory 3): M of the dormant viruses are switched on, to fill a lab soonest.
package lab

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Laboratory 3.
var Problem = &engine.Problem{
	ID:         "lab",
	Title:      engine.Say("연구소 3", "Laboratory 3"),
	Number:     "17142",
	Year:       2019,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Exhaustive},
	Twin:       engine.Twin{Title: "바이러스 백신"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}초", "Second {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("빈칸 {0}개 채움", "{0} {0|cell|cells} filled"),
	Series:     engine.Say("채운 빈칸", "Cells filled"),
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

const mostViruses, hardViruses = 10, 14

var layout = scan.Usual(&form, scan.Between(empty, dormant))

var form = engine.Form{
	Rows:   kit.Side("N", kit.SizeLabel, 4, 50, 1, 160),
	Params: []engine.Field{kit.Side("M", engine.Say("활성 바이러스의 수", "viruses to switch on"), 1, mostViruses, 1, hardViruses)},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Value: empty, Vacant: true}, {Name: kit.WallName, Value: wall}, {Name: engine.Say("비활성 바이러스", "dormant virus"), Value: dormant},
	},
	Names: map[int]engine.Text{active: engine.Say("활성 바이러스", "active virus")},
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	l := lab{rules: trueRules, board: s.Grid.Clone(), viruses: s.Grid.Find(dormant), picks: s.Params[0]}
	var notices []engine.Text
	switch count := len(l.viruses); {
	case count < l.picks:
		return nil, nil, &engine.Error{Spot: scan.SpotAfterBoard(s, 0), Cause: tooFew.Say(l.picks, count)}
	case count > hardViruses:
		return nil, nil, engine.Refuse(tooMany.Say(hardViruses, count), l.viruses[hardViruses:]...)
	case count > mostViruses:
		notices = append(notices, overTen.Say(count))
	}
	return l.puzzle(), notices, nil
}

// generate takes density as how many walls there are. Most labs have no empty cell that is sealed off.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	board := engine.NewGrid(size, size)
	for i := range board.Cells {
		if kit.Chance(random, density*2/5) {
			board.Cells[i] = wall
		}
	}
	viruses := random.Perm(size * size)[:kit.Between(random, 2, min(size+1, mostViruses))]
	for _, i := range viruses {
		board.Cells[i] = dormant
	}
	if kit.Chance(random, 75) {
		search := kit.Flood(board, kit.CellAt(board, viruses[0]), func(at engine.Cell) bool { return board.At(at) != wall })
		for i, distance := range search.Distance {
			if distance == kit.Unreached && board.Cells[i] == empty {
				board.Cells[i] = wall
			}
		}
	}
	return engine.Sheet{Grid: board, Params: []int{kit.Between(random, 1, kit.OneOf(random, (len(viruses)+1)/2, len(viruses)))}}
}
