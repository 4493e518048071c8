// Package knights is 왕실의 기사 대결 (Royal Knight Duel): rectangular knights shove each other onto traps.
package knights

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Royal Knight Duel.
var Problem = &engine.Problem{
	ID:         "knights",
	Title:      engine.Say("왕실의 기사 대결", "Royal Knight Duel"),
	Number:     "Samsung 2023 H2 AM 1",
	Year:       2023,
	Techniques: []engine.Technique{engine.Movement, engine.BreadthFirst},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     kit.Secondhand,
	Round:      engine.Say("{0}번째 명령", "Order {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("대미지 {0}", "{0} damage"),
	Series:     engine.Say("사라진 기사까지 더한 대미지", "Damage, with that of removed knights"),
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
	largest     = 40
	mostKnights = 30
	mostOrders  = 100
	mostHealth  = 100

	hardSide    = 128
	hardKnights = 300
)

// The listings of a sheet.
const (
	knightList = iota
	orderList
)

// The columns of a knight's row, after its cell.
const (
	heightColumn = iota + 2
	widthColumn
	healthColumn
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(knightList), scan.Count(orderList)),
	scan.Board(scan.Between(empty, wall)),
	scan.Listing(knightList),
	scan.Listing(orderList),
)

var form = engine.Form{
	Rows: kit.Side("L", engine.Say("체스판 크기", "board size"), 3, largest, 1, hardSide),
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true},
		{Name: engine.Say("함정", "trap"), Value: trap},
		{Name: kit.WallName, Value: wall},
	},
	InPlay: engine.Say("기사 번호 {0}", "knight number {0}"),
	Listings: []engine.Listing{
		knightList: {
			Name:  engine.Say("기사", "knight"),
			Count: engine.Field{Name: "N", Label: engine.Say("기사 수", "knights"), Min: 1, Max: mostKnights, HardMax: hardKnights},
			Columns: []engine.Column{
				kit.RowOf("r", 1), kit.ColumnOf("c", 1),
				fromOne("h", engine.Say("세로 길이", "height"), largest, hardSide),
				fromOne("w", engine.Say("가로 길이", "width"), largest, hardSide),
				fromOne("k", engine.Say("체력", "health"), mostHealth, 100_000),
			},
		},
		orderList: {
			Name:  engine.Say("명령", "order"),
			Count: engine.Field{Name: "Q", Label: engine.Say("명령 수", "orders"), Min: 1, Max: mostOrders, HardMax: 2000},
			Columns: []engine.Column{
				fromOne("i", engine.Say("기사 번호", "knight"), mostKnights, hardKnights),
				kit.HeadingOf("d", 0, engine.Up, engine.Right, engine.Down, engine.Left),
			},
		},
	},
}

func fromOne(name string, label engine.Text, most, hardMax int) engine.Column {
	return engine.Column{Field: kit.Side(name, label, 1, most, 1, hardMax)}
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, ground: s.Grid.Clone()}
	for _, row := range s.Listings[knightList] {
		at := form.Listings[knightList].Cell(row, 0)
		g.knights = append(g.knights, knight{shield: shield{at, row[heightColumn], row[widthColumn]}, health: row[healthColumn]})
	}
	for _, row := range s.Listings[orderList] {
		g.orders = append(g.orders, order{row[0] - 1, form.Listings[orderList].Heading(row)})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	for i, k := range g.knights {
		if fault := g.misplaced(k.shield, i); !fault.IsZero() {
			return nil, nil, engine.RefuseRow(fault, knightList, i)
		}
	}
	for i, o := range g.orders {
		if o.knight >= len(g.knights) {
			return nil, nil, engine.RefuseRow(noSuchKnight.Say(i+1, len(g.knights), o.knight+1), orderList, i)
		}
	}
	return kit.Linear{First: g}, nil, nil
}

// misplaced says why the i-th knight cannot start with a shield, given those before it. It is zero if it can.
func (g *game) misplaced(s shield, i int) engine.Text {
	if !g.ground.Has(s.end()) {
		return offTheBoard.Say(i+1, g.ground.Rows, s.end())
	}
	for _, at := range s.cells() {
		if g.isWall(at) {
			return onAWall.Say(i+1, at)
		}
	}
	for j, other := range g.knights[:i] {
		if s.overlaps(other.shield) {
			return onAKnight.Say(i+1, j+1, s.shared(other.shield).at)
		}
	}
	return engine.Text{}
}
