// Package escape is 미지의 공간 탈출 (Escape from Unknown Space): a time machine climbs down a cube
// and crosses a floor on which anomalies are spreading.
package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Escape from Unknown Space.
var Problem = &engine.Problem{
	ID:         "escape",
	Title:      engine.Say("미지의 공간 탈출", "Escape from Unknown Space"),
	Number:     "Samsung 2024 H2 AM 1",
	Year:       2024,
	Techniques: []engine.Technique{engine.BreadthFirst},
	Goal:       goal.Say(),
	Format:     format.Say(),
	Round:      engine.Say("{0}턴", "Turn {0}"),
	Score:      engine.Say("탈출한 턴", "Turn of escape"),
	Gain:       engine.Say("{0}턴 걸려 {1|바닥|탈출구}에 도착", "Reached the {1|floor|exit} in {0} {0|turn|turns}"),
	Series:     engine.Say("{0|시간의 벽|바닥}에서 보낸 턴", "Turns on the {0|cube|floor}"),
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

var everywhere = []int{floor, east, west, south, north, top}

var form = engine.Form{
	Rows:   kit.Side("N", engine.Say("공간의 크기", "floor size"), 5, 20, 2, 64),
	Params: []engine.Field{{Name: "M", Label: engine.Say("시간의 벽 크기", "cube size"), Min: 2, Max: 10, HardMin: 1, HardMax: 32}},
	Layers: []engine.Layer{face(east), face(west), face(south), face(north), face(top)},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true, Layers: everywhere},
		{Name: engine.Say("장애물", "obstacle"), Value: obstacle, Layers: everywhere},
		{Name: machineName.Say(), Value: machine, Unique: true, Layers: []int{top}},
		{Name: engine.Say("시간의 벽(3)", "cube (3)"), Value: cube, Paint: moveCube},
		{Name: exitName.Say(), Value: exit, Unique: true},
	},
	Listings: []engine.Listing{anomalyListing},
	Tidy:     tidy,
}

var anomalyListing = engine.Listing{
	Name:  engine.Say("시간 이상 현상", "anomaly"),
	Count: engine.Field{Name: "F", Label: engine.Say("이상 현상의 수", "anomalies"), Min: 1, Max: 10, HardMax: 100},
	Columns: []engine.Column{
		kit.RowOf("r", 0), kit.ColumnOf("c", 0), kit.HeadingOf("d", 0, engine.Right, engine.Left, engine.Down, engine.Up),
		{Field: engine.Field{Name: "v", Label: engine.Say("확산 주기", "period"), Min: 1, Max: 1000, HardMin: 1, HardMax: kit.MaxRounds}},
	},
}

const periodColumn = 3

func face(layer int) engine.Layer {
	return engine.Layer{Name: boardNames[layer].Say(), Size: func(s engine.Sheet) (int, int) { return s.Params[0], s.Params[0] }}
}

var (
	floorValues = scan.Values{
		Expected: engine.Say("0, 1, 3, 4 중 하나", "0, 1, 3 or 4"),
		Allows:   func(v int) bool { return v >= free && v <= exit && v != machine },
		Packs:    true,
	}
	sideValues = scan.Between(free, obstacle)
)

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Param(0), scan.Count(0)),
	scan.Board(floorValues),
	scan.Layer(east, sideValues), scan.Layer(west, sideValues), scan.Layer(south, sideValues), scan.Layer(north, sideValues),
	scan.Layer(top, scan.Between(free, machine)),
	scan.Listing(0),
)

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	if err := check(s); err != nil {
		return nil, nil, err
	}
	g := newGame(s)
	g.begin()
	return kit.Linear{First: g}, g.notices(), nil
}

// newGame takes any sheet, so that a half-drawn one can be sketched.
func newGame(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(never), rules: trueRules, size: s.Params[0]}
	for layer := range g.boards {
		g.boards[layer] = s.Layer(layer).Clone()
	}
	g.corner, _ = footprint(s.Grid)
	for _, row := range s.Listings[0] {
		g.anomalies = append(g.anomalies, anomaly{start: anomalyListing.Cell(row, 0), heading: anomalyListing.Heading(row), period: row[periodColumn]})
	}
	return g
}

func check(s engine.Sheet) error {
	size := s.Params[0]
	if !holdsCube(s.Grid, size) {
		_, span := footprint(s.Grid)
		under := s.Grid.Find(cube)
		if under == nil {
			return engine.Refuse(noCube.Say(size))
		}
		return engine.Refuse(brokenCube.Say(size, len(under), span.Row, span.Col), under...)
	}
	if _, err := kit.TheOne(s.Grid, exit, exitName.Say()); err != nil {
		return err
	}
	if _, err := kit.TheOne(s.Layer(top), machine, machineName.Say()); err != nil {
		refusal := engine.AsError(err)
		refusal.Layer = top
		return refusal
	}
	for i, row := range s.Listings[0] {
		at := anomalyListing.Cell(row, 0)
		if value := s.Grid.At(at); value == cube || value == exit {
			return engine.RefuseRow(misplaced.Say(i+1, form.Describe(value)), 0, i)
		}
	}
	return nil
}

func (g *game) notices() (notices []engine.Text) {
	ground := g.boards[floor]
	if g.size > ground.Rows-2 {
		notices = append(notices, cubeTooLarge.Say(g.size, ground.Rows))
	}
	gates := g.gates()
	if len(gates) != 1 {
		notices = append(notices, notOneGate.Say(len(gates)))
	}
	for _, gate := range gates {
		if ground.At(gate[1].Cell) == exit {
			notices = append(notices, exitAtGate.Say())
		}
	}
	for i, a := range g.anomalies {
		if ground.At(a.start) == obstacle {
			return append(notices, onObstacle.Say(i+1))
		}
	}
	return notices
}
