// Package baggage is 수하물 컨베이어 벨트 (Baggage Conveyor Belt): bags ride rails that merge, and jam where they meet.
package baggage

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Baggage Conveyor Belt.
var Problem = &engine.Problem{
	ID:         "baggage",
	Title:      engine.Say("수하물 컨베이어 벨트", "Baggage Conveyor Belt"),
	Number:     "Samsung 2026 H2 AM 1",
	Year:       2026,
	Techniques: []engine.Technique{engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     engine.Join(" ", kit.Secondhand, unknownLimits.Say()),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      loadedName.Say(),
	Gain:       engine.Say("{0}개 적재", "{0} loaded"),
	Series:     engine.Say("적재한 수하물", "Bags loaded"),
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
	mostBags = 30
	latest   = 20
	heaviest = 20
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows),
	scan.Board(scan.Values{
		Expected: engine.Say("0, 1, 2, 3, 4, 9 중 하나", "one of 0, 1, 2, 3, 4 and 9"),
		Allows:   func(value int) bool { return value == wall || value == bay || isRail(value) },
		Packs:    true,
	}),
	scan.Line(scan.Count(0)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 2, 8, 2, 32),
	Brushes: brushes(),
	InPlay:  engine.Say("수하물 번호 {0}", "bag number {0}"),
	Listings: []engine.Listing{{
		Name:  engine.Say("수하물", "bag"),
		Count: engine.Field{Name: "B", Label: engine.Say("수하물 수", "bags"), Min: 1, Max: mostBags, HardMax: 300},
		Columns: []engine.Column{
			{Field: engine.Field{Name: "t", Label: engine.Say("투입 예정 턴", "due turn"), Min: 1, Max: latest, HardMin: 1, HardMax: 10_000}},
			kit.RowOf("r", 1),
			kit.ColumnOf("c", 1),
			{Field: engine.Field{Name: "w", Label: engine.Say("무게", "weight"), Min: 1, Max: heaviest, HardMax: 1_000_000}},
		},
	}},
}

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: kit.WallName, Vacant: true}}
	for value := 1; isRail(value); value++ {
		list = append(list, engine.Brush{Name: engine.Say("레일 {0}", "rail {0}", arrows[value].Arrow()), Value: value})
	}
	return append(list, engine.Brush{Name: engine.Say("적재 장소", "bay"), Value: bay})
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, floor: s.Grid.Clone()}
	for i, row := range s.Listings[0] {
		entry := form.Listings[0].Cell(row, 0)
		g.bags = append(g.bags, bag{number: i + 1, due: row[0], weight: row[3], entry: entry, at: entry, from: entry})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	for i, b := range g.bags {
		if fault := g.faultOf(b); !fault.IsZero() {
			return nil, nil, engine.RefuseRow(fault, 0, i)
		}
	}
	// A rail that leads nowhere changes nothing if no bag comes to it.
	for at, value := range g.floor.All() {
		if isRail(value) && !g.deadEnd(at).IsZero() {
			return kit.Linear{First: g}, []engine.Text{idleDeadEnd.Say(at, g.deadEnd(at))}, nil
		}
	}
	return kit.Linear{First: g}, nil, nil
}

// faultOf says why a bag cannot be played, or is zero.
func (g *game) faultOf(b bag) engine.Text {
	if value := g.floor.At(b.entry); !isRail(value) {
		return entryIsNoRail.Say(b.number, b.entry, form.Describe(value))
	}
	if end := g.deadEnd(b.entry); !end.IsZero() {
		return neverLoaded.Say(b.number, b.entry, end)
	}
	first := slices.IndexFunc(g.bags, func(other bag) bool { return other.entry == b.entry && other.due == b.due })
	if twin := g.bags[first]; twin.number != b.number {
		return sameDue.Say(twin.number, b.number, b.entry, b.due)
	}
	return engine.Text{}
}

// deadEnd says where the arrows from a rail go wrong. It is zero if they lead to a bay.
func (g *game) deadEnd(at engine.Cell) engine.Text {
	for range g.floor.Cells {
		next := g.ahead(at)
		switch {
		case !g.floor.Has(next):
			return offTheGrid.Say(at)
		case g.floor.At(next) == wall:
			return intoAWall.Say(next)
		case g.floor.At(next) == bay:
			return engine.Text{}
		}
		at = next
	}
	return roundALoop.Say(at)
}
