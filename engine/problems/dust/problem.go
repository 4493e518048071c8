// Package dust is 미세먼지 안녕! (Goodbye, Fine Dust!): dust spreads while a purifier drives two loops of air.
package dust

import (
	"math/rand/v2"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

const judgeMost = 1000

// Problem is Goodbye, Fine Dust!
var Problem = &engine.Problem{
	ID:         "dust",
	Title:      engine.Say("미세먼지 안녕!", "Goodbye, Fine Dust!"),
	Number:     "17144",
	Year:       2019,
	Techniques: []engine.Technique{engine.Simultaneous, engine.Rotation},
	Aliases:    map[string]string{"시공의 돌풍": "17144"},
	Goal: engine.Say("매초 미세먼지가 퍼지고, 공기청정기가 위아래 두 바람 길을 돌립니다. T초 뒤에 남은 먼지의 합이 답입니다.",
		"Each second the dust spreads, and a purifier drives two loops of air. The answer is the dust left after T seconds."),
	Format: engine.Say("첫 줄에 R C T, 이어서 R줄에 C개씩 먼지의 양(0~1,000) 또는 -1(공기청정기). 6 ≤ R, C ≤ 50, 1 ≤ T ≤ 1,000. 공기청정기는 첫 열의 위아래 두 칸이고, 그 위아래로 두 행 이상이 있습니다.",
		"R C T, then R rows of C values: the dust (0 to 1,000), or -1 for the purifier. 6 ≤ R, C ≤ 50 and 1 ≤ T ≤ 1,000. The purifier is two cells of the first column, with two rows or more above and below."),
	Round:    engine.Say("{0}초", "Second {0}"),
	Score:    engine.Say("남은 먼지", "Dust left"),
	Gain:     engine.Say("{0} 정화", "{0} removed"),
	Series:   engine.Say("정화한 먼지", "Dust removed"),
	Phases:   table.Phases(),
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   func(s engine.Sheet) engine.Scene { return heatMap(s.Grid) },
	Open:     open,
	Generate: generate,
}

var (
	amount       = engine.Say("먼지 {0}", "dust {0}")
	purifierName = engine.Say("공기청정기", "purifier")
)

var layout = scan.Usual(&form, scan.Between(purifier, 1_000_000))

var form = engine.Form{
	Rows:   kit.Side("R", kit.RowsLabel, 6, 50, 4, 160),
	Cols:   kit.Side("C", kit.ColsLabel, 6, 50, 2, 160),
	Params: []engine.Field{{Name: "T", Label: engine.Say("시간", "seconds"), Min: 1, Max: 1000, HardMax: 10_000}},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Vacant: true},
		{Name: amount.With(5), Value: 5}, {Name: amount.With(30), Value: 30}, {Name: amount.With(100), Value: 100}, {Name: amount.With(1000), Value: 1000},
		{Name: purifierName, Value: purifier, Unique: true, Paint: func(s *engine.Sheet, at engine.Cell) {
			placePurifier(s.Grid, min(at.Row, s.Grid.Rows-2))
		}},
	},
	Amount: amount,
}

var (
	spreadPhase = engine.Phase{ID: "spread", Name: engine.Say("확산", "Spread"), Rule: engine.Say(
		"모든 칸이 동시에, 자기 양을 5로 나눈 몫만큼을 이웃한 칸마다 나눠 줍니다. 격자 밖과 공기청정기로는 퍼지지 않고 그만큼은 자기에게 남습니다.",
		"All cells at once give a fifth of their amount, rounded down, to each neighbour. Nothing goes off the board or into the purifier; that share stays.")}
	windPhase = engine.Phase{ID: "wind", Name: engine.Say("바람", "Wind"), Rule: engine.Say(
		"위쪽 길은 반시계, 아래쪽 길은 시계 방향으로 먼지를 한 칸씩 옮깁니다. 공기청정기로 들어간 먼지는 사라지고, 나오는 공기는 깨끗합니다.",
		"The upper loop moves its dust one cell anticlockwise, and the lower one clockwise. What enters the purifier is gone, and the air that leaves it is clean.")}
)

var examples = []engine.Example{
	{Name: engine.Say("먼지 낀 방", "A dusty room"), Input: "7 8 8\n0 0 0 0 0 60 0 0\n25 0 0 0 0 0 0 0\n0 0 0 140 0 0 0 12\n-1 0 0 0 0 0 0 0\n-1 0 0 0 0 0 90 0\n0 0 45 0 0 0 0 0\n30 0 0 0 0 8 0 0\n"},
	{Name: engine.Say("퍼지지 않는 먼지", "Too little to spread"), Input: "6 6 12\n1 2 3 4 1 2\n4 0 0 0 0 3\n-1 1 2 3 4 4\n-1 4 3 2 1 1\n2 0 0 0 0 2\n3 4 1 2 4 3\n"},
	{Name: engine.Say("한 점에서", "From one spot"), Input: "8 8 20\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 1000 0 0 0\n0 0 0 0 0 0 0 0\n-1 0 0 0 0 0 0 0\n-1 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n"},
}

func placePurifier(board engine.Grid, upper int) {
	board.Set(engine.Cell{Row: upper}, purifier)
	board.Set(engine.Cell{Row: upper + 1}, purifier)
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	cells := s.Grid.Find(purifier)
	if len(cells) != 2 || cells[0].Col != 0 || cells[1] != cells[0].Next(engine.Down) {
		return nil, nil, engine.Refuse(engine.Say("공기청정기(-1)는 첫 열에 위아래로 붙은 두 칸이어야 합니다. 지금은 {0}칸입니다. {1}",
			"Expected the purifier (-1) as two cells of the first column, one above the other, found {0} {0|cell|cells}. {1}", len(cells), cells), cells...)
	}
	room := min(cells[0].Row, s.Grid.Rows-1-cells[1].Row)
	if room == 0 {
		return nil, nil, engine.Refuse(engine.Say("바람 길이 돌려면 공기청정기 위아래에 행이 있어야 하는데 {0}{은} 끝 행에 닿아 있습니다.",
			"Expected a row above and below the purifier for the air to go round, found it against the edge at {0}.", cells), cells...)
	}
	var notices []engine.Text
	if room == 1 {
		notices = append(notices, engine.Say("원래 문제에서는 공기청정기 위아래에 두 행 이상이 있지만 그대로 실행합니다.", "The judge leaves two rows or more above and below the purifier. It plays all the same."))
	}
	if most := slices.Max(s.Grid.Cells); most > judgeMost {
		notices = append(notices, engine.Field{Name: "A", Label: engine.Say("먼지의 양", "dust"), Max: judgeMost}.Notice(most)...)
	}
	g := &game{rules: quickRules(), room: s.Grid, seconds: s.Params[0]}
	g.tracks = [2][]engine.Cell{track(s.Grid, cells[0], -1), track(s.Grid, cells[1], 1)}
	g.Clock = kit.Begin(kit.Total(g.room))
	return kit.Linear{First: g}, notices, nil
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	grid, most := engine.NewGrid(kit.Oblong(random, 6, size)), []int{9, 60, judgeMost}[random.IntN(3)]
	for i := range grid.Cells {
		if kit.Chance(random, density) {
			grid.Cells[i] = kit.Between(random, 1, most)
		}
	}
	placePurifier(grid, kit.Between(random, 2, grid.Rows-4))
	seconds := kit.Between(random, 1, 3*size)
	if kit.Chance(random, 10) {
		seconds = kit.Between(random, 1, 1000)
	}
	return engine.Sheet{Grid: grid, Params: []int{min(seconds, 1000)}}
}
