package vacuum

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// robot marks the start on a sheet, so that it moves with the board when that is edited.
const robot = 3

func read(text string) (engine.Sheet, error) {
	r := scan.New(text, form.Rows.HardMax*form.Cols.HardMax)
	size, _ := r.Line(form.Rows, form.Cols)
	start, spots := r.Line(
		engine.Field{Name: "r", Label: engine.Say("시작 행", "start row"), HardMax: size[0] - 1},
		engine.Field{Name: "c", Label: engine.Say("시작 열", "start column"), HardMax: size[1] - 1},
		form.Params[0])
	grid, cellSpots := r.Grid(size[0], size[1], scan.Between(dirty, wall))
	if at := (engine.Cell{Row: start[0], Col: start[1]}); r.OK() {
		if grid.At(at) == wall {
			r.Fail(spots[0], engine.Say("로봇은 바닥에서 시작해야 하는데 {0}{은} 벽입니다.", "Expected the robot to start on the floor, found a wall at {0}.", at))
		}
		grid.Set(at, robot)
	}
	return r.End(engine.Sheet{Grid: grid, Params: start[2:], Spots: append(cellSpots, spots[2])})
}

func write(s engine.Sheet) string {
	// With no robot, as after painting over it, the corner makes an input that says what is wrong.
	at := append(s.Grid.Find(robot), engine.Cell{})[0]
	return scan.WriteLine(s.Grid.Rows, s.Grid.Cols) + scan.WriteLine(at.Row, at.Col, s.Params[0]) + form.Print(kit.Replaced(s.Grid, robot, dirty))
}

func heading(s engine.Sheet) engine.Direction { return engine.Up.Turn(s.Params[0]) }

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	at, err := kit.TheOne(s.Grid, robot, robotName)
	if err == nil {
		err = kit.CheckBorder(s.Grid, wall)
	}
	g := &game{Clock: kit.Begin(0), rules: trueRules, room: kit.Replaced(s.Grid, robot, dirty), at: at, heading: heading(s)}
	return kit.Linear{First: g}, nil, err
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	rows, cols := kit.Oblong(random, 3, size)
	grid := kit.Room(random, rows, cols, wall, density*2/5)
	grid.Set(kit.AnyCell(random, grid, 1), robot)
	return engine.Sheet{Grid: grid, Params: []int{random.IntN(4)}}
}
