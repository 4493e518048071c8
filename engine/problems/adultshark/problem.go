// Package adultshark is 어른 상어 (Adult Shark): sharks leave fading scent, and drive each other out where they meet.
package adultshark

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Adult Shark.
var Problem = &engine.Problem{
	ID:         "adultshark",
	Title:      engine.Say("어른 상어", "Adult Shark"),
	Number:     "19237",
	Year:       2020,
	Techniques: []engine.Technique{engine.Simultaneous, engine.Movement},
	Twin:       engine.Twin{Title: "승자독식 모노폴리"},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}초", "Second {0}"),
	Score:      scoreName.Say(),
	Gain:       engine.Say("{0}마리 쫓겨남", "{0} driven out"),
	Series:     engine.Say("쫓겨난 상어", "Sharks driven out"),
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
	facingList, likingList = 0, 1
	hardSide               = 64
	hardSharks             = hardSide * hardSide
)

// headings gives the way that each direction number points, from 1.
var headings = [4]engine.Direction{engine.Up, engine.Down, engine.Left, engine.Right}

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Param(0), scan.Param(1)),
	scan.Board(scan.Between(0, hardSharks)),
	scan.Wrapped(facingList, 0),
	scan.Listing(likingList),
)

func headingOf(name string) engine.Column { return kit.HeadingOf(name, 1, headings[:]...) }

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 2, 20, 2, hardSide),
	Params: []engine.Field{
		{Name: "M", Label: engine.Say("상어의 수", "sharks"), Min: 2, Max: 20 * 20, HardMax: hardSharks, Derived: true},
		kit.Side("k", engine.Say("냄새가 남는 시간", "seconds of scent"), 1, 1000, 1, 100_000),
	},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}, {Name: engine.Say("상어", "shark"), Value: 1, Paint: addShark}},
	Amount:  engine.Say("{0}번 상어", "shark {0}"),
	Tidy:    renumber,
	Listings: []engine.Listing{
		{Name: engine.Say("상어의 방향", "facing"), Columns: []engine.Column{headingOf("d")}, Length: func(s engine.Sheet) int { return s.Params[0] }},
		{
			Name:    engine.Say("우선순위", "preference list"),
			Columns: []engine.Column{headingOf("p1"), headingOf("p2"), headingOf("p3"), headingOf("p4")},
			Length:  func(s engine.Sheet) int { return len(headings) * s.Params[0] },
		},
	},
}

// sharksOf takes any sheet, and leaves out a number that it does not list.
func sharksOf(s engine.Sheet) (sharks []shark) {
	for at, number := range s.Grid.All() {
		if number > 0 && number <= s.Params[0] {
			sharks = append(sharks, shark{number, at, headings[s.Listings[facingList][number-1][0]-1]})
		}
	}
	kit.Sort(sharks, func(a, b shark) int { return a.number - b.number })
	return sharks
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	if err := checkNumbers(s.Grid, s.Params[0]); err != nil {
		return nil, nil, err
	}
	g := &game{
		Clock: kit.Begin(notAlone), rules: trueRules, lasts: s.Params[1], sharks: sharksOf(s),
		owners: kit.Zeros(s.Grid), timers: kit.Zeros(s.Grid), likings: make([]likings, s.Params[0]),
	}
	for i, row := range s.Listings[likingList] {
		for rank, number := range row {
			if slices.Contains(row[:rank], number) {
				return nil, nil, engine.RefuseRow(repeats.Say(number), likingList, i)
			}
			g.likings[i/len(headings)][headings[i%len(headings)]][rank] = headings[number-1]
		}
	}
	g.markAll()
	var notices []engine.Text
	if i := slices.IndexFunc(g.sharks, func(one shark) bool { return cleanFirst(g, one) == 0 }); i >= 0 {
		notices = append(notices, hemmedIn.Say(i+1))
	}
	return kit.Linear{First: g}, notices, nil
}

func checkNumbers(board engine.Grid, count int) error {
	seen := make([]bool, count+1)
	for at, number := range board.All() {
		if number > count || number > 0 && seen[number] {
			return engine.Refuse(strayNumber.Say(count, at, number), at)
		}
		seen[number] = true
	}
	if missing := slices.Index(seen[1:], false); missing >= 0 || count == 0 {
		return engine.Refuse(noShark.Say(max(missing, 0) + 1))
	}
	return nil
}
