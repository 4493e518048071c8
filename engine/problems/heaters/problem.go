// Package heaters is 온풍기 안녕! (Goodbye, Heater!): heaters warm a room with thin walls.
package heaters

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Goodbye, Heater!
var Problem = &engine.Problem{
	ID:         "heaters",
	Title:      engine.Say("온풍기 안녕!", "Goodbye, Heater!"),
	Number:     "23289",
	Year:       2021,
	Techniques: []engine.Technique{engine.Simultaneous, engine.BreadthFirst},
	Twin:       engine.Twin{Title: "냉방 시스템"},
	Goal: engine.Say("온풍기가 벽이 있는 방을 데우고, 한 턴마다 초콜릿을 하나 먹습니다. 조사하는 칸이 모두 K도 이상이 될 때까지 먹은 초콜릿의 수가 답이고, 100턴으로 안 되면 101입니다.",
		"Heaters warm a room with thin walls, and each round costs a chocolate. The answer is how many it takes until every watched cell is at K or more, or 101 if 100 are not enough."),
	Format: engine.Say("첫 줄에 R C K, 이어서 R줄에 C개씩 0(빈칸), 1~4(오른쪽, 왼쪽, 위, 아래를 보는 온풍기), 5(조사하는 칸). 그다음 벽의 수 W와 W줄의 x y t: x행 y열 칸의 위(t = 0) 또는 오른쪽(t = 1)에 벽이 있습니다. 2 ≤ R, C ≤ 20, 1 ≤ K ≤ 1,000, 0 ≤ W ≤ R×C.",
		"R C K, then R rows of C values: 0 empty, 1 to 4 a heater facing right, left, up or down, 5 a watched cell. Then W, and W lines x y t: a wall above (t = 0) or to the right of (t = 1) row x, column y. 2 ≤ R, C ≤ 20, 1 ≤ K ≤ 1,000 and 0 ≤ W ≤ R×C."),
	Round:    engine.Say("{0}턴", "Round {0}"),
	Score:    chocolatesName.Say(),
	Gain:     engine.Say("K도 이상인 칸 {0}곳 늘어남", "{0} more {0|cell|cells} warm enough"),
	Series:   engine.Say("K도에 이른 조사하는 칸", "Watched cells at K"),
	Phases:   table.Phases(),
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   sketch,
	Open:     open,
	Generate: generate,
}

const (
	watchedCell = 5
	judgeWalls  = 20 * 20
	judgeGoal   = 1000
)

// facings gives the way that a heater faces, by its number in the input.
var facings = [...]engine.Direction{1: engine.Right, 2: engine.Left, 3: engine.Up, 4: engine.Down}

var layout = scan.Declare(&form,
	scan.Line(scan.Rows, scan.Cols, scan.Param(0)),
	scan.Board(scan.Between(0, watchedCell)),
	scan.Line(scan.Count(0)),
	scan.Listing(0),
)

var form = engine.Form{
	Rows:    kit.Side("R", kit.RowsLabel, 2, 20, 1, 64),
	Cols:    kit.Side("C", kit.ColsLabel, 2, 20, 1, 64),
	Params:  []engine.Field{{Name: "K", Label: engine.Say("목표 온도", "target temperature"), Min: 1, Max: judgeGoal, HardMax: 1_000_000}},
	Brushes: brushes(),
	InPlay:  engine.Say("온도 {0}", "temperature {0}"),
	Listings: []engine.Listing{{
		Name:    kit.WallName,
		Count:   engine.Field{Name: "W", Label: engine.Say("벽의 수", "walls"), Max: judgeWalls, HardMax: 2 * 64 * 64},
		Columns: []engine.Column{kit.RowOf("x", 1), kit.ColumnOf("y", 1), kit.HeadingOf("t", 0, engine.Up, engine.Right)},
		Walls:   true,
	}},
}

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: kit.Empty, Vacant: true}}
	for value := 1; value < watchedCell; value++ {
		list = append(list, engine.Brush{Name: heaterName.Say(facings[value].Arrow()), Value: value})
	}
	return append(list, engine.Brush{Name: watchedName.Say(), Value: watchedCell})
}

func wallOf(row []int) side {
	return side{form.Listings[0].Cell(row, 0), form.Listings[0].Heading(row)}
}

func roomOf(s engine.Sheet) *room {
	r := &room{walls: kit.Zeros(s.Grid), watched: s.Grid.Find(watchedCell), goal: s.Params[0]}
	for at, value := range s.Grid.All() {
		if value != 0 && value != watchedCell {
			r.heaters = append(r.heaters, side{at, facings[value]})
		}
	}
	for _, row := range s.Listings[0] {
		r.build(wallOf(row))
	}
	return r
}

func newGame(r *room) *game {
	cold := kit.Zeros(r.walls)
	return &game{Clock: kit.Begin(0), rules: trueRules, room: r, heat: cold, gained: cold}
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	r := roomOf(s)
	for i, row := range s.Listings[0] {
		// The rules do not say whether such a wall stops the first layer.
		if at, blocked := heaterBehind(s.Grid, wallOf(row)); blocked {
			return nil, nil, engine.RefuseRow(wallInFront.Say(at), 0, i)
		}
	}
	return kit.Linear{First: newGame(r)}, append(cellNotices(r), wallNotices(s)...), nil
}

// heaterBehind finds a heater that blows straight into a wall between two cells.
func heaterBehind(plan engine.Grid, wall side) (engine.Cell, bool) {
	if !plan.Has(wall.beyond()) {
		return engine.Cell{}, false
	}
	for _, face := range [...]side{wall, wall.reversed()} {
		if value := plan.At(face.at); value != watchedCell && facings[value] == face.way {
			return face.at, true
		}
	}
	return engine.Cell{}, false
}

func cellNotices(r *room) (notices []engine.Text) {
	if len(r.heaters) == 0 {
		notices = append(notices, noHeater.Say())
	}
	if len(r.watched) == 0 {
		notices = append(notices, noWatched.Say())
	}
	var outward []engine.Cell
	for _, heater := range r.heaters {
		if !r.walls.Has(heater.beyond()) {
			outward = append(outward, heater.at)
		}
	}
	if outward != nil {
		notices = append(notices, facesOut.Say(outward))
	}
	return notices
}

func wallNotices(s engine.Sheet) (notices []engine.Text) {
	var outer, repeated []engine.Cell
	seen := room{walls: kit.Zeros(s.Grid)}
	for _, row := range s.Listings[0] {
		wall := wallOf(row)
		if seen.walled(wall) {
			repeated = append(repeated, wall.at)
		} else if !s.Grid.Has(wall.beyond()) {
			outer = append(outer, wall.at)
		}
		seen.build(wall)
	}
	if outer != nil {
		notices = append(notices, outerWall.Say(outer))
	}
	if repeated != nil {
		notices = append(notices, repeatedWall.Say(repeated))
	}
	// Past judgeWalls the count's own field gives the notice.
	if count, cells := len(s.Listings[0]), len(s.Grid.Cells); count > cells && count <= judgeWalls {
		notices = append(notices, tooManyWalls.Say(count, cells))
	}
	return notices
}
