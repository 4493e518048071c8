// Package blizzard is 마법사 상어와 블리자드 (Wizard Shark and the Blizzard): marbles along a spiral are knocked out, burst and rewritten.
package blizzard

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and the Blizzard.
var Problem = &engine.Problem{
	ID:         "blizzard",
	Title:      engine.Say("마법사 상어와 블리자드", "Wizard Shark and the Blizzard"),
	Number:     "21611",
	Year:       2021,
	Techniques: []engine.Technique{engine.Spiral},
	Twin:       engine.Twin{Title: "미로 타워 디펜스"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 마법", "Spell {0}"),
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

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Count(0)), scan.Board(scan.Between(gap, 3)), scan.Listing(0))

var form = engine.Form{
	Rows: engine.Field{Name: "N", Label: kit.SizeLabel, Min: 3, Max: 49, HardMin: 3, HardMax: 159, Step: 2},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true},
		{Name: marbleOf.Say(1), Value: 1}, {Name: marbleOf.Say(2), Value: 2}, {Name: marbleOf.Say(3), Value: 3},
	},
	Amount: marbleOf.Say(),
	Listings: []engine.Listing{{
		Name:  engine.Say("마법", "spell"),
		Count: kit.Side("M", engine.Say("마법의 수", "spells"), 1, 100, 0, 1000),
		Columns: []engine.Column{
			kit.HeadingOf("d", 1, engine.Up, engine.Down, engine.Left, engine.Right),
			kit.AmountOf("s", engine.Say("거리", "distance"), 1, 24, 0, 79),
		},
	}},
}

func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, spiral: kit.Spiral(s.Grid.Rows), places: kit.Zeros(s.Grid)}
	for i, at := range g.spiral {
		g.places.Set(at, i)
		g.line = append(g.line, g.newMarble(s.Grid.At(at)))
	}
	g.line = trimmed(g.line)
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	if s.Grid.At(g.centre()) != gap {
		return nil, nil, engine.Refuse(centreTaken.Say(g.centre()), g.centre())
	}
	for i, row := range s.Listings[0] {
		if row[1] > s.Grid.Rows/2 {
			return nil, nil, engine.RefuseRow(tooFar.Say(s.Grid.Rows/2, row[1]), 0, i)
		}
		g.spells = append(g.spells, spell{form.Listings[0].Heading(row), row[1]})
	}
	var notices []engine.Text
	if hasGap(g) || longRuns(g.line) != nil {
		notices = append(notices, unsettled.Say())
	}
	return kit.Linear{First: g}, notices, nil
}

// generate takes density as how much of the spiral is filled. Kinds often alternate, so that the ice joins runs.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	board, spiral := engine.NewGrid(size, size), kit.Spiral(size)
	spiral = spiral[:len(spiral)*density/100]
	for kind, earlier := 1, 2; len(spiral) > 0; {
		if kit.Chance(random, 30) {
			earlier = 6 - kind - earlier
		}
		kind, earlier = earlier, kind
		for length := kit.OneOf(random, 1, 1, 2, 2, 3); length > 0 && len(spiral) > 0; length, spiral = length-1, spiral[1:] {
			board.Set(spiral[0], kind)
		}
	}
	spells := make([][]int, kit.Between(random, 1, min(2*size+2, 100)))
	for i := range spells {
		spells[i] = []int{kit.Between(random, 1, 4), kit.Between(random, 1, size/2)}
	}
	return engine.Sheet{Grid: board, Listings: [][][]int{spells}}
}
