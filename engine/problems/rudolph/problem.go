// Package rudolph is 루돌프의 반란 (Rudolph's Rebellion): Rudolph and the Santas chase each other, and every crash sends a Santa flying.
package rudolph

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Rudolph's Rebellion.
var Problem = &engine.Problem{
	ID:         "rudolph",
	Title:      engine.Say("루돌프의 반란", "Rudolph's Rebellion"),
	Number:     "Samsung 2023 H2 PM 1",
	Year:       2023,
	Techniques: []engine.Technique{engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      engine.Say("점수 합", "Total score"),
	Gain:       engine.Say("{1}번 산타 충돌 +{0}", "Santa {1} crashed, +{0}"),
	Series:     engine.Say("{0}번의 충돌 점수", "Crash points of Santa {0}"),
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
	largest    = 50
	mostTurns  = 1000
	mostSantas = 30

	hardSide   = 160
	hardSantas = 100
)

// The params of a sheet.
const (
	turnsParam = iota
	rudolphPowerParam
	santaPowerParam
)

// The listings of a sheet.
const (
	rudolphList = iota
	santaList
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Param(turnsParam), scan.Count(santaList), scan.Param(rudolphPowerParam), scan.Param(santaPowerParam)),
	scan.Listing(rudolphList),
	scan.Listing(santaList),
)

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 3, largest, 2, hardSide),
	Params: []engine.Field{
		turnsParam:        {Name: "M", Label: engine.Say("턴 수", "turns"), Min: 1, Max: mostTurns, HardMax: 10_000},
		rudolphPowerParam: {Name: "C", Label: engine.Say("루돌프의 힘", "Rudolph’s power"), Min: 1, Max: largest, HardMin: 1, HardMax: hardSide},
		santaPowerParam:   {Name: "D", Label: engine.Say("산타의 힘", "the Santas’ power"), Min: 1, Max: largest, HardMin: 1, HardMax: hardSide},
	},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Names:   map[int]engine.Text{rudolphMark: rudolphName.Say()},
	Amount:  engine.Say("{0}번 산타", "Santa {0}"),
	Listings: []engine.Listing{
		rudolphList: {Name: engine.Say("루돌프", "reindeer"), Columns: []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1)}},
		santaList: {
			Name:  engine.Say("산타", "Santa"),
			Count: engine.Field{Name: "P", Label: engine.Say("산타 수", "Santas"), Min: 1, Max: mostSantas, HardMax: hardSantas},
			Columns: []engine.Column{
				{Field: kit.Side("n", engine.Say("번호", "number"), 1, mostSantas, 1, hardSantas), Means: engine.ALabel},
				kit.RowOf("r", 1), kit.ColumnOf("c", 1),
			},
		},
	},
	Tidy: renumber,
}

// renumber keeps the Santas' numbers at 1 to P as rows come and go. Their order stays, and a repeat goes last.
func renumber(s *engine.Sheet) {
	var firsts, repeats [][]int
	for _, row := range s.Listings[santaList] {
		if slices.ContainsFunc(firsts, func(other []int) bool { return other[0] == row[0] }) {
			repeats = append(repeats, row)
		} else {
			firsts = append(firsts, row)
		}
	}
	kit.Sort(firsts, func(a, b []int) int { return a[0] - b[0] })
	for i, row := range append(firsts, repeats...) {
		row[0] = i + 1
	}
}

func rudolphIn(s engine.Sheet) engine.Cell {
	return form.Listings[rudolphList].Cell(s.Listings[rudolphList][0], 0)
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	rows := s.Listings[santaList]
	g := &game{
		Clock: kit.Begin(0), rules: trueRules, field: s.Grid.Clone(),
		turns: s.Params[turnsParam], rudolphPower: s.Params[rudolphPowerParam], santaPower: s.Params[santaPowerParam],
		rudolph: rudolphIn(s), santas: make([]santa, len(rows)), struck: nobody, crowded: nobody,
	}
	for line, row := range rows {
		i, at := row[0]-1, form.Listings[santaList].Cell(row, 0)
		if fault := g.misplaced(i, at); !fault.IsZero() {
			return nil, nil, engine.RefuseRow(fault, santaList, line)
		}
		g.santas[i], g.listed = santa{at: at, stood: at}, append(g.listed, i)
	}
	var notices []engine.Text
	for _, param := range [...]int{rudolphPowerParam, santaPowerParam} {
		// Past the largest board, the field's own limit gives the notice.
		if power := s.Params[param]; power > s.Grid.Rows && power <= largest {
			notices = append(notices, tooStrong.Say(form.Params[param].Name, power, s.Grid.Rows))
		}
	}
	return kit.Linear{First: g}, notices, nil
}

// misplaced says why a Santa cannot start on a cell, given those listed so far. It is zero if he can.
func (g *game) misplaced(i int, at engine.Cell) engine.Text {
	switch {
	case i >= len(g.santas):
		return noSuchNumber.Say(len(g.santas), i+1)
	case slices.Contains(g.listed, i):
		return numberTaken.Say(i + 1)
	case at == g.rudolph:
		return onRudolph.Say(i+1, at)
	}
	for _, other := range g.listed {
		if g.santas[other].at == at {
			return onASanta.Say(i+1, at, other+1)
		}
	}
	return engine.Text{}
}
