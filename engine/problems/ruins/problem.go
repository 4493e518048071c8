// Package ruins is 고대 문명 유적 탐사 (Ancient Ruin Exploration): a square turns so that matching pieces join, vanish and are replaced.
package ruins

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Ancient Ruin Exploration.
var Problem = &engine.Problem{
	ID:         "ruins",
	Title:      engine.Say("고대 문명 유적 탐사", "Ancient Ruin Exploration"),
	Number:     "Samsung 2024 H1 AM 1",
	Year:       2024,
	Techniques: []engine.Technique{engine.Rotation, engine.BreadthFirst, engine.Exhaustive},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      totalName.Say(),
	Gain:       engine.Say("조각 {0}개 획득", "{0} pieces collected"),
	Series:     totalName.Say(),
	Phases:     table.Phases(),
	Examples:   examples,
	Mistakes:   mistakes,
	Form:       form,
	OpenEnded:  true,
	Read:       layout.Read,
	Write:      layout.Write,
	Sketch:     sketch,
	Open:       open,
	Generate:   generate,
}

const (
	side      = 5
	kinds     = 7
	mostTurns = 10

	shortestWall, longestWall, hardWall = 10, 300, 3000
)

const wallList = 0

var layout = scan.Declare(&form,
	scan.Line(scan.Param(0), scan.Count(wallList)),
	scan.Board(scan.Between(1, kinds)),
	scan.Wrapped(wallList, 0),
)

var turnsField = engine.Field{Name: "K", Label: engine.Say("턴 수", "turns"), Min: 1, Max: mostTurns, HardMax: 100}

var form = engine.Form{
	Rows:    kit.Fixed("N", kit.SizeLabel, side),
	Size:    turnsField,
	Params:  []engine.Field{turnsField},
	Brushes: brushes(),
	Names:   map[int]engine.Text{hole: kit.Empty},
	Listings: []engine.Listing{wallList: {
		Name:    engine.Say("벽면의 조각", "piece on the wall"),
		Count:   engine.Field{Name: "M", Label: engine.Say("벽면의 조각 수", "pieces on the wall"), Min: shortestWall, Max: longestWall, HardMax: hardWall},
		Columns: []engine.Column{{Field: kit.Side("p", engine.Say("조각", "piece"), 1, kinds, 1, kinds), Means: engine.ALabel}},
	}},
}

func brushes() []engine.Brush {
	var list []engine.Brush
	for kind := 1; kind <= kinds; kind++ {
		list = append(list, engine.Brush{Name: engine.Say("조각 {0}", "piece {0}", kind), Value: kind})
	}
	return list
}

// setUp takes any sheet, so that a half-drawn one is pictured as a run would be.
func setUp(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, turns: s.Params[0], board: s.Grid.Clone()}
	g.turned, g.ids = engine.NewGrid(side, side), engine.NewGrid(side, side)
	for i := range g.ids.Cells {
		g.ids.Cells[i] = i
	}
	g.nextID = len(g.ids.Cells)
	for _, row := range s.Listings[wallList] {
		g.wall = append(g.wall, row[0])
	}
	return g
}

// open plays the run, since only that tells whether the wall lasts.
func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	g := setUp(s)
	end := g.playedOut()
	if end.ranOut {
		return nil, nil, wallTooShort(s, end)
	}
	var notices []engine.Text
	if found := relics(g.board); len(found) > 0 {
		notices = append(notices, relicAtStart.Say(found[0][0]))
	}
	if end.Now.Round > 0 && len(end.values) == 0 {
		notices = append(notices, nothingAtFirst.Say())
	}
	return kit.Linear{First: g}, notices, nil
}

func wallTooShort(s engine.Sheet, end *game) error {
	cause := wallRunsOut.Say(end.Now.Round, end.used+len(end.holes), len(end.wall))
	if len(end.wall) == 0 {
		return &engine.Error{Spot: s.Spots[len(s.Grid.Cells)], Cause: cause}
	}
	return engine.RefuseRow(cause, wallList, len(end.wall)-1)
}

func (g *game) playedOut() *game {
	end := g.Clone().(*game)
	for playing := true; playing; {
		playing = end.Step()
	}
	return end
}
