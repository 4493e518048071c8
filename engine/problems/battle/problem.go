// Package battle is 싸움땅 (Battle Ground): players walk in turn, pick up guns, and fight where they meet.
package battle

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Battle Ground.
var Problem = &engine.Problem{
	ID:         "battle",
	Title:      engine.Say("싸움땅", "Battle Ground"),
	Number:     "Samsung 2022 H2 AM 1",
	Year:       2022,
	Techniques: []engine.Technique{engine.Movement},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Caveat:     kit.Secondhand,
	Round:      engine.Say("{0}라운드", "Round {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("{1}번 +{0}", "Player {1} +{0}"),
	Series:     engine.Say("{0}번", "Player {0}"),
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
	mostPlayers  = 30
	mostRounds   = 500
	mostStrength = 100
	mostPower    = 100_000
	hardPower    = 1_000_000
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Count(0), scan.Param(0)),
	scan.Board(scan.Between(0, hardPower)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:    kit.Side("n", kit.SizeLabel, 2, 20, 2, 64),
	Params:  []engine.Field{{Name: "k", Label: engine.Say("라운드 수", "rounds"), Min: 1, Max: mostRounds, HardMax: 4 * mostRounds}},
	Value:   engine.Field{Name: "g", Label: engine.Say("총의 공격력", "power of a gun"), Max: mostPower, HardMax: hardPower},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}, brush(1), brush(3), brush(5), brush(10)},
	Amount:  someGun.Say(),
	Listings: []engine.Listing{{
		Name:  engine.Say("플레이어", "player"),
		Count: engine.Field{Name: "m", Label: engine.Say("플레이어 수", "players"), Min: 1, Max: mostPlayers, HardMax: 100},
		Columns: []engine.Column{
			kit.RowOf("x", 1),
			kit.ColumnOf("y", 1),
			kit.HeadingOf("d", 0, engine.Up, engine.Right, engine.Down, engine.Left),
			{Field: engine.Field{Name: "s", Label: engine.Say("초기 능력치", "base strength"), Min: 1, Max: mostStrength, HardMax: hardPower}},
		},
		Apart: true,
	}},
}

func brush(power int) engine.Brush { return engine.Brush{Name: someGun.Say(power), Value: power} }

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{
		Clock: kit.Begin(0), rules: trueRules, rounds: s.Params[0],
		board: engine.Grid{Rows: s.Grid.Rows, Cols: s.Grid.Cols}, piles: make([]pile, len(s.Grid.Cells)),
	}
	for i, power := range s.Grid.Cells {
		if power > 0 {
			g.piles[i] = pile{{id: i, power: power}}
		}
	}
	listing := &form.Listings[0]
	for _, row := range s.Listings[0] {
		g.players = append(g.players, player{at: listing.Cell(row, 0), facing: listing.Heading(row), strength: row[3]})
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	var onGun, twins []engine.Text
	for i, p := range g.players {
		if first := g.otherAt(p.at, i); first != nobody && first < i {
			return nil, nil, engine.RefuseRow(sharedCell.Say(i+1, p.at, first+1), 0, i)
		}
		if len(g.pileAt(p.at)) > 0 && onGun == nil {
			onGun = append(onGun, startsOnGun.Say(i+1, p.at))
		}
		asStrong := func(other player) bool { return other.strength == p.strength }
		if first := slices.IndexFunc(g.players, asStrong); first < i && twins == nil {
			twins = append(twins, sameStrength.Say(first+1, i+1, p.strength))
		}
	}
	return kit.Linear{First: g}, append(onGun, twins...), nil
}
