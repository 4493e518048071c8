// Package art is 예술성 (Artistry): a picture is scored by how its groups of colour touch, while its parts turn.
package art

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Artistry.
var Problem = &engine.Problem{
	ID:         "art",
	Title:      engine.Say("예술성", "Artistry"),
	Number:     "Samsung 2022 H1 AM 2",
	Year:       2022,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Rotation},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}번째 그림", "Picture {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("{0}점", "{0} {0|point|points}"),
	Series:     engine.Say("예술 점수", "Score"),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     func(s engine.Sheet) engine.Scene { return painted(s.Grid) },
	Open:       open,
	Generate:   generate,
}

const colours = 10

var layout = scan.Usual(&form, scan.Between(1, colours))

var form = engine.Form{
	Rows:    engine.Field{Name: "n", Label: engine.Say("그림 크기", "picture size"), Min: 3, Max: 29, HardMin: 3, HardMax: 99, Step: 2},
	Brushes: brushes(),
}

func brushes() []engine.Brush {
	var list []engine.Brush
	for colour := 1; colour <= colours; colour++ {
		list = append(list, engine.Brush{Name: colourName.Say(colour), Value: colour})
	}
	return list
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := &game{Clock: kit.Begin(0), rules: trueRules, picture: s.Grid.Clone()}
	g.groupOf = kit.Zeros(s.Grid)
	return kit.Linear{First: g}, nil, nil
}
