// Package marbles is 구슬 탈출 2 (Marble Escape 2): tilt a tray to sink the red marble and keep the blue one.
package marbles

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Marble Escape 2.
var Problem = &engine.Problem{
	ID:         "marbles",
	Title:      engine.Say("구슬 탈출 2", "Marble Escape 2"),
	Number:     "13460",
	Year:       2015,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Gravity, engine.Exhaustive},
	Aliases:    map[string]string{"2개의 사탕": "13460"},
	Goal: engine.Say("판을 기울여 파란 구슬은 남기고 빨간 구슬만 구멍에 넣습니다. 가장 적은 횟수가 답이고, 10번 안에 안 되면 -1입니다.",
		"Tilt the tray to sink the red marble while the blue one stays. The answer is the fewest tilts, or -1 if 10 are not enough."),
	Format: engine.Say("첫 줄에 N M, 이어서 N줄에 M글자씩 #(벽), .(빈칸), O(구멍), R, B(구슬). 3 ≤ N, M ≤ 10, 가장자리는 모두 벽.",
		"N M, then N rows of M characters: # wall, . floor, O hole, R and B the marbles. 3 ≤ N, M ≤ 10, with walls all round."),
	Round:    engine.Say("{0}번째", "Move {0}"),
	Score:    engine.Say("결과", "Result"),
	Gain:     engine.Say("성공", "Success"),
	Series:   engine.Say("성공", "Success"),
	Phases:   phases,
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   sketch,
	Open:     open,
	Generate: generate,
}

const glyphs = ".#ORB"

var layout = scan.Usual(&form, scan.Values{Expected: engine.Say("#, ., O(영문 대문자), R, B 중 하나", "one of #, ., O (the letter), R and B"), Glyphs: glyphs, Packs: true})

var form = engine.Form{
	Rows: kit.Side("N", kit.RowsLabel, 3, 10, 3, 32),
	Cols: kit.Side("M", kit.ColsLabel, 3, 10, 3, 32),
	Brushes: []engine.Brush{
		{Name: kit.Empty, Value: floor, Vacant: true},
		{Name: kit.WallName, Value: wall},
		{Name: engine.Say("구멍", "hole"), Value: hole, Unique: true},
		{Name: engine.Say("빨간 구슬", "red marble"), Value: redMark, Unique: true},
		{Name: engine.Say("파란 구슬", "blue marble"), Value: blueMark, Unique: true},
	},
	Glyphs: glyphs,
	Border: wall,
}

var phases = []engine.Phase{
	{ID: "tilt", Name: engine.Say("기울이기", "Tilt"), Rule: engine.Say(
		"앞선 구슬부터 벽이나 다른 구슬에 막힐 때까지 구릅니다. 구멍에 빠진 구슬은 더 이상 길을 막지 않습니다. 둘 다 멈춘 뒤에 판정해, 파란 구슬이 빠졌으면 실패, 빨간 구슬만 빠졌으면 성공입니다.",
		"The marble in front rolls first, until a wall or the other marble stops it. One that drops into the hole blocks nothing. Judge once both have stopped: blue down fails, and red down alone succeeds.")},
}

var examples = []engine.Example{
	{Name: engine.Say("작은 미로", "A small maze"), Input: "8 8\n########\n#R..#..#\n#.#...##\n#..B#..#\n##.....#\n#..#.#.#\n#.O..#.#\n########\n"},
	{Name: engine.Say("함께 빠지는 구슬", "Both drop"), Input: "3 7\n#######\n#O..RB#\n#######\n"},
	{Name: engine.Say("파란 구슬을 받침대로", "Blue as a stopper"), Input: "5 6\n######\n#..R.#\n#.O..#\n#...B#\n######\n"},
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	err := kit.CheckBorder(s.Grid, wall)
	for _, brush := range form.Brushes[hole:] {
		if err == nil {
			_, err = kit.TheOne(s.Grid, brush.Value, brush.Name)
		}
	}
	return puzzle{s.Grid, trueRules}, nil, err
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	rows, cols := kit.Oblong(random, 3, size)
	// Three things need three cells inside the walls.
	if (rows-2)*(cols-2) < 3 {
		cols = max(cols, 5)
	}
	grid := kit.Room(random, rows, cols, wall, 5+density*2/5)
	for thing := hole; thing <= blueMark; {
		if at := kit.AnyCell(random, grid, 1); grid.At(at) < hole {
			grid.Set(at, thing)
			thing++
		}
	}
	return engine.Sheet{Grid: grid}
}
