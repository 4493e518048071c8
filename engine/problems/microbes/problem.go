// Package microbes is 미생물 연구 (Microbial Research): colonies are dropped into
// a dish, eat what lies under them, and are repacked into a fresh dish.
package microbes

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Microbial Research.
var Problem = &engine.Problem{
	ID:         "microbes",
	Title:      engine.Say("미생물 연구", "Microbial Research"),
	Number:     "Samsung 2025 H1 PM 1",
	Year:       2025,
	Techniques: []engine.Technique{engine.BreadthFirst},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("실험 {0}", "Experiment {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("성과 합 {0}", "Score {0}"),
	Series:     engine.Say("모든 실험의 성과", "All scores"),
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

const mostDrops = 50

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Count(0)), scan.Listing(0))

var form = engine.Form{
	Rows:     kit.Side("N", engine.Say("배양 용기의 크기", "dish size"), 2, 15, 1, 48),
	Brushes:  []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Amount:   engine.Say("{0}번 무리", "colony {0}"),
	Listings: []engine.Listing{dropListing},
	Tidy:     tidy,
}

// The far corner is a point one past the last cell, so as a cell it counts from 1.
var dropListing = engine.Listing{
	Name:  engine.Say("미생물 무리", "drop"),
	Count: engine.Field{Name: "Q", Label: engine.Say("실험 횟수", "experiments"), Min: 1, Max: mostDrops, HardMax: 10 * mostDrops},
	Columns: []engine.Column{
		{Field: engine.Field{Name: "x1", Label: engine.Say("왼쪽", "left")}, Means: engine.ARow},
		{Field: engine.Field{Name: "y1", Label: engine.Say("아래쪽", "bottom")}, Means: engine.AColumn},
		{Field: engine.Field{Name: "x2", Label: engine.Say("오른쪽", "right"), HardMin: 1}, Means: engine.ARow},
		{Field: engine.Field{Name: "y2", Label: engine.Say("위쪽", "top"), HardMin: 1}, Means: engine.AColumn},
	},
}

// boxOf is the rectangle between a row's two cells, whichever way round they are.
func boxOf(row []int) box {
	return boxRound([]engine.Cell{dropListing.Cell(row, 0), dropListing.Cell(row, 1)})
}

// tidy lets the editor drag a rectangle from any of its corners.
func tidy(s *engine.Sheet) {
	for _, row := range s.Listings[0] {
		b := boxOf(row)
		row[0], row[1], row[2], row[3] = b.x1, b.y1, b.x2, b.y2
	}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(0), rules: trueRules, dish: kit.Zeros(s.Grid)}
	for i, row := range s.Listings[0] {
		b := box{row[0], row[1], row[2], row[3]}
		if b.x1 >= b.x2 {
			return nil, nil, engine.RefuseRow(noArea.Say(i+1, "x", b.x1, b.x2), 0, i)
		}
		if b.y1 >= b.y2 {
			return nil, nil, engine.RefuseRow(noArea.Say(i+1, "y", b.y1, b.y2), 0, i)
		}
		g.drops = append(g.drops, b)
	}
	return kit.Linear{First: g}, nil, nil
}
