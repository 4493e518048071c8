// Package clones is 마법사 상어와 복제 (Wizard Shark and Cloning): fish are duplicated every round, while a shark eats as many as it can.
package clones

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and Cloning.
var Problem = &engine.Problem{
	ID:         "clones",
	Title:      engine.Say("마법사 상어와 복제", "Wizard Shark and Cloning"),
	Number:     "23290",
	Year:       2021,
	Techniques: []engine.Technique{engine.Exhaustive, engine.Simultaneous},
	Twin:       engine.Twin{Title: "팩맨"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 연습", "Round {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}마리 먹음", "{0} eaten"),
	Series:     engine.Say("먹은 물고기", "Fish eaten"),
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

const fishList, sharkList = 0, 1

// The most fish that the judge allows, and that are counted at all.
const mostFish, hardFish = 1_000_000, 1_000_000_000_000

var layout = scan.Declare(&form, scan.Line(scan.Count(fishList), scan.Param(0)), scan.Listing(fishList), scan.Listing(sharkList))

var fishCount = kit.Side("M", engine.Say("물고기의 수", "fish"), 1, 10, 0, 1000)

var form = engine.Form{
	Rows:    kit.Fixed("N", kit.SizeLabel, side),
	Size:    fishCount,
	Params:  []engine.Field{kit.Side("S", engine.Say("연습 횟수", "rounds"), 1, 100, 0, 1000)},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Amount:  engine.Say("물고기 {0}마리", "{0} fish"),
	Listings: []engine.Listing{
		{
			Name: engine.Say("물고기", "fish"), Count: fishCount,
			Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1), kit.HeadingOf("d", 1, headings[:]...)},
		},
		{Name: engine.Say("상어", "shark"), Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1)}},
	},
}

func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(len(s.Listings[fishList])), rules: trueRules, rounds: s.Params[0]}
	for _, row := range s.Listings[fishList] {
		g.fish[bounds.Index(form.Listings[fishList].Cell(row, 0))][row[2]-1]++
	}
	g.shark = form.Listings[sharkList].Cell(s.Listings[sharkList][0], 0)
	return g
}

// roundsWithin counts the rounds that keep the fish within a limit.
func roundsWithin(g game, limit int) int {
	for g.Step() {
		if g.Now.Score > limit {
			return g.Now.Round - 1
		}
	}
	return g.rounds
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	var notices []engine.Text
	if legal := roundsWithin(*g, mostFish); legal < g.rounds {
		if counted := roundsWithin(*g, hardFish); counted < g.rounds {
			return nil, nil, &engine.Error{Spot: scan.SpotAfterBoard(s, 0), Cause: countless.Say(counted + 1)}
		}
		notices = append(notices, overMillion.Say(legal+1))
	}
	return puzzle{kit.Linear{First: g}}, notices, nil
}

// generate takes size as the number of fish, and density as how long the practice is. It stops short of the judge's limit on fish.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	place := func() []int { return []int{kit.Between(random, 1, side), kit.Between(random, 1, side)} }
	rows := make([][]int, size)
	for i := range rows {
		rows[i] = append(place(), kit.Between(random, 1, len(headings)))
	}
	rounds := kit.Between(random, 1, min(3+size*size*density/100, 100))
	s := engine.Sheet{Grid: kit.Zeros(bounds), Params: []int{rounds}, Listings: [][][]int{rows, {place()}}}
	s.Params[0] = roundsWithin(*setUp(s), mostFish)
	return s
}
