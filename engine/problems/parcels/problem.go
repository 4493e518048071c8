// Package parcels is 택배 하차 (Unloading Parcels): parcels are stacked under
// gravity, and then pulled out from the left and the right by turns.
package parcels

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Unloading Parcels.
var Problem = &engine.Problem{
	ID:         "parcels",
	Title:      engine.Say("택배 하차", "Unloading Parcels"),
	Number:     "Samsung 2025 H2 AM 1",
	Year:       2025,
	Techniques: []engine.Technique{engine.Gravity},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Round {0}"),
	Score:      unloadedName.Say(),
	Gain:       engine.Say("{1|왼쪽|오른쪽}으로 {0}개 하차", "{0} pulled {1|left|right}"),
	Series:     engine.Say("{0|왼쪽|오른쪽}으로 내린 택배", "Pulled {0|left|right}"),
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
	largest     = 50
	hardLargest = 160
	mostParcels = 100
	hardParcels = 10 * mostParcels
)

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Count(0)), scan.Listing(0))

var form = engine.Form{
	Rows: kit.Side("N", engine.Say("공간의 크기", "hold size"), 2, largest, 1, hardLargest),
	// A row names no cell, so the editor has no tool for it. These brushes stand in for one.
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true, Paint: takeOut},
		{Name: engine.Say("새 택배", "new parcel"), Value: -1, Paint: addParcel},
	},
	Amount: engine.Say("{0}번 택배", "parcel {0}"),
	Listings: []engine.Listing{{
		Name:  engine.Say("택배", "parcel"),
		Count: engine.Field{Name: "M", Label: engine.Say("택배의 수", "parcels"), Min: 1, Max: mostParcels, HardMax: hardParcels},
		Columns: []engine.Column{
			kit.AmountOf("k", engine.Say("택배 번호", "number"), 1, mostParcels, 1, 100_000),
			kit.AmountOf("h", engine.Say("세로 크기", "height"), 1, largest, 1, hardLargest),
			kit.AmountOf("w", engine.Say("가로 크기", "width"), 1, largest, 1, hardLargest),
			{Field: engine.Field{Name: "c", Label: engine.Say("좌측 좌표", "left column"), HardMin: 1}, Means: engine.AColumn},
		},
	}},
}

// stacked says where each parcel of any sheet comes to rest, even outside the hold.
func stacked(s engine.Sheet) []parcel {
	size := s.Grid.Rows
	surface := slices.Repeat([]int{size}, size)
	var parcels []parcel
	for _, row := range s.Listings[0] {
		p := parcel{number: row[0], height: row[1], width: row[2], left: row[3] - 1}
		under := surface[p.left:min(p.left+p.width, size)]
		p.top = slices.Min(under) - p.height
		for i := range under {
			under[i] = p.top
		}
		parcels = append(parcels, p)
	}
	return parcels
}

func takeOut(s *engine.Sheet, at engine.Cell) {
	if i := slices.IndexFunc(stacked(*s), func(p parcel) bool { return p.covers(at) }); i >= 0 {
		s.Listings[0] = slices.Delete(s.Listings[0], i, i+1)
	}
}

// addParcel drops one of a single cell down a column, with the least number that is free.
func addParcel(s *engine.Sheet, at engine.Cell) {
	number := 1
	for slices.ContainsFunc(s.Listings[0], func(row []int) bool { return row[0] == number }) {
		number++
	}
	if len(s.Listings[0]) < hardParcels {
		s.Listings[0] = append(s.Listings[0], []int{number, 1, 1, at.Col + 1})
	}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	size, parcels := s.Grid.Rows, stacked(s)
	for i, p := range parcels {
		switch twin := slices.IndexFunc(parcels, func(other parcel) bool { return other.number == p.number }); {
		case twin < i:
			return nil, nil, engine.RefuseRow(numberTaken.Say(p.number, twin+1), 0, i)
		case p.right() >= size:
			return nil, nil, engine.RefuseRow(tooWide.Say(p.number, size, p.right()+1), 0, i)
		case p.top < 0:
			return nil, nil, engine.RefuseRow(tooHigh.Say(p.number, -p.top), 0, i)
		}
	}
	return kit.Linear{First: &game{Clock: kit.Begin(0), rules: trueRules, hold: engine.NewGrid(size, size), input: parcels}}, nil, nil
}
