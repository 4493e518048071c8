package vacuum

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// robot marks the start on a sheet, so that it moves with the board when that is edited.
const robot = 3

var layout = scan.Layout{Values: form.Rows.HardMax * form.Cols.HardMax, Read: read}

var floorOrWall = scan.Between(dirty, wall)

// read takes "? ?" for the start of a board that has no robot yet.
func read(r *scan.Reader) engine.Sheet {
	size, _ := r.Line(form.Rows, form.Cols)
	if unknown, ok := r.Unknown(2); ok {
		params, spots := r.Line(form.Params[0])
		grid, cellSpots := r.Grid(size[0], size[1], floorOrWall)
		return engine.Sheet{Grid: grid, Params: params, Spots: append(cellSpots, spots[0], unknown)}
	}
	start, spots := r.Line(
		engine.Field{Name: "r", Label: engine.Say("시작 행", "start row"), HardMax: size[0] - 1},
		engine.Field{Name: "c", Label: engine.Say("시작 열", "start column"), HardMax: size[1] - 1},
		form.Params[0])
	grid, cellSpots := r.Grid(size[0], size[1], floorOrWall)
	if at := (engine.Cell{Row: start[0], Col: start[1]}); r.OK() {
		if grid.At(at) == wall {
			r.Fail(spots[0], engine.Say("로봇은 바닥에서 시작해야 하는데 {0}{은} 벽입니다.", "Expected the robot to start on the floor, found a wall at {0}.", at))
		}
		grid.Set(at, robot)
	}
	return engine.Sheet{Grid: grid, Params: start[2:], Spots: append(cellSpots, spots[2], spots[0])}
}

func write(s engine.Sheet) string {
	start := "? ? " + scan.WriteLine(s.Params[0])
	if at := s.Grid.Find(robot); len(at) > 0 {
		start = scan.WriteLine(at[0].Row, at[0].Col, s.Params[0])
	}
	return scan.WriteLine(s.Grid.Rows, s.Grid.Cols) + start + form.Print(kit.Replaced(s.Grid, robot, dirty))
}

func heading(s engine.Sheet) engine.Direction { return engine.Up.Turn(s.Params[0]) }

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	if len(s.Grid.Find(robot)) == 0 {
		return nil, nil, &engine.Error{Spot: scan.SpotAfterBoard(s, len(s.Params)), Cause: engine.Say(
			"로봇이 없습니다. 바닥에 로봇을 놓거나 시작 위치 r c를 적어 주세요.",
			"The robot is missing. Put it on the floor, or give its start as r c.")}
	}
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
