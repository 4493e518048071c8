package snake

import (
	"math/rand/v2"
	"strings"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

var (
	appleCount = engine.Field{Name: "K", Label: engine.Say("사과의 수", "apple count"), Max: 100, HardMax: maxSide * maxSide}
	turnCount  = engine.Field{Name: "L", Label: engine.Say("방향 전환의 수", "turn count"), Min: 1, Max: 100, HardMax: kit.MaxRounds}
)

var layout = scan.Layout{Values: 2 * (appleCount.HardMax + turnCount.HardMax), Letters: form.List[1].Letters, Read: read}

func read(r *scan.Reader) engine.Sheet {
	size, _ := r.Line(form.Rows)
	n := size[0]
	s := engine.Sheet{Grid: engine.NewGrid(n, n), Spots: make([]engine.Spot, n*n)}
	row := engine.Field{Name: "r", Label: engine.Say("사과의 행", "apple row"), HardMin: 1, HardMax: n}
	col := engine.Field{Name: "c", Label: engine.Say("사과의 열", "apple column"), HardMin: 1, HardMax: n}
	for count, _ := r.Line(appleCount); count[0] > 0; count[0]-- {
		place, spots := r.Line(row, col)
		if !r.OK() {
			break
		}
		at := engine.Cell{Row: place[0] - 1, Col: place[1] - 1}
		if s.Grid.At(at) == apple {
			r.Fail(spots[0], engine.Say("사과는 서로 다른 칸에 있어야 하는데 {0}{이} 두 번 나옵니다.", "Expected apples on different cells, found {0} twice.", at))
		}
		s.Grid.Set(at, apple)
		s.Spots[s.Grid.Index(at)] = spots[0]
	}
	for count, _ := r.Line(turnCount); len(s.List) < count[0] && r.OK(); {
		turn, spots := r.Line(form.List[0], form.List[1])
		s.List, s.Spots = append(s.List, [2]int(turn)), append(s.Spots, spots[0])
	}
	return s
}

func write(s engine.Sheet) string {
	apples := s.Grid.Find(apple)
	lines := []string{scan.WriteLine(s.Grid.Rows), scan.WriteLine(len(apples))}
	for _, at := range apples {
		lines = append(lines, scan.WriteLine(at.Row+1, at.Col+1))
	}
	lines = append(lines, scan.WriteLine(len(s.List)))
	for _, turn := range s.List {
		lines = append(lines, strings.Replace(scan.WriteLine(turn[0]), "\n", " "+letter(turn)+"\n", 1))
	}
	return strings.Join(lines, "")
}

func letter(turn [2]int) string { return form.List[1].Letters[turn[1]&1:][:1] }

func checkOrder(s engine.Sheet) error {
	for i := 1; i < len(s.List); i++ {
		if before, second := s.List[i-1][0], s.List[i][0]; second <= before {
			return &engine.Error{Spot: scan.SpotAfterBoard(s, i), Cause: engine.Say(
				"X는 앞 줄의 {0}보다 커야 하는데 {1}입니다.", "Expected an X above the {0} before it, found {1}.", before, second)}
		}
	}
	return nil
}

func begin(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, side: s.Grid.Rows, timetable: s.List, snake: []engine.Cell{{}}, heading: engine.Right}
	g.cells = make([]uint8, len(s.Grid.Cells))
	for i, value := range s.Grid.Cells {
		g.cells[i] = uint8(value)
	}
	*g.cell(g.head()) |= body
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	if s.Grid.At(engine.Cell{}) == apple {
		return nil, nil, engine.Refuse(engine.Say("{0}{은} 뱀이 출발하는 칸이라 사과를 둘 수 없습니다.", "Expected no apple at {0}, where the snake starts.", engine.Cell{}), engine.Cell{})
	}
	if err := checkOrder(s); err != nil {
		return nil, nil, err
	}
	g := begin(s)
	notices := append(appleCount.Notice(len(g.apples())), turnCount.Notice(len(s.List))...)
	if len(s.List) > 0 {
		notices = append(notices, form.List[0].Notice(s.List[len(s.List)-1][0])...)
	}
	return kit.Linear{First: g}, notices, nil
}

// generate steers a snake about, since a random timetable ends at the first wall. Apples favour its way.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	s := engine.Sheet{Grid: engine.NewGrid(size, size)}
	apples, turns := 0, kit.Between(random, 1, min(100, 3*size))
	drop := func(at engine.Cell) {
		if apples < 100 && s.Grid.Has(at) && at != (engine.Cell{}) && s.Grid.At(at) == empty {
			s.Grid.Set(at, apple)
			apples++
		}
	}
	at, heading, second := engine.Cell{}, engine.Right, 0
	for len(s.List) < turns {
		for steps := kit.Between(random, 1, 1+random.IntN(size)); steps > 0; steps-- {
			at, second = at.Next(heading), second+1
			if kit.Chance(random, density*3/(size+2)) {
				drop(at)
			}
			if !s.Grid.Has(at.Next(heading)) {
				break
			}
		}
		way := random.IntN(2)
		if !s.Grid.Has(at.Next(heading.Turn(2*way-1))) && kit.Chance(random, 95) {
			way = 1 - way
		}
		s.List, heading = append(s.List, [2]int{second, way}), heading.Turn(2*way-1)
	}
	for range density * size / 100 {
		drop(kit.AnyCell(random, s.Grid, 0))
	}
	return s
}
