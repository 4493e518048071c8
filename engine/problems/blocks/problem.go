// Package blocks is 상어 중학교 (Shark Middle School): clear the best group, fall, turn, fall again.
package blocks

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

const maxColours = 9

// Problem is Shark Middle School.
var Problem = &engine.Problem{
	ID:         "blocks",
	Title:      engine.Say("상어 중학교", "Shark Middle School"),
	Number:     "21609",
	Year:       2021,
	Techniques: []engine.Technique{engine.BreadthFirst, engine.Gravity, engine.Rotation},
	Aliases:    map[string]string{"색깔 폭탄": "21609"},
	Goal: engine.Say("가장 큰 블록 그룹을 지우고, 떨어뜨리고, 돌리고, 다시 떨어뜨리기를 그룹이 없을 때까지 되풀이합니다. 얻은 점수의 합이 답입니다.",
		"Clear the best group of blocks, let them fall, turn the board and let them fall again, until no group is left. The answer is the total score."),
	Format: engine.Say("첫 줄에 N M(색의 수), 이어서 N줄에 N개씩 -1(검은색), 0(무지개), 1~M(일반 블록). 1 ≤ N ≤ 20, 1 ≤ M ≤ 5. 빈칸은 -2로 찍습니다.",
		"N and M, the number of colours, then N rows of N values: -1 black, 0 rainbow, 1 to M a colour. 1 ≤ N ≤ 20 and 1 ≤ M ≤ 5. An empty cell prints as -2."),
	Round:    engine.Say("{0}라운드", "Round {0}"),
	Score:    engine.Say("점수", "Score"),
	Gain:     engine.Say("+{0}점", "+{0}"),
	Series:   engine.Say("점수", "Score"),
	Phases:   table.Phases(),
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   func(s engine.Sheet) engine.Scene { return begin(s).blocks() },
	Open:     open,
	Generate: generate,
}

var layout = scan.Usual(&form, scan.Between(black, maxColours))

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 1, 20, 1, 64),
	Params:  []engine.Field{{Name: "M", Label: engine.Say("색의 수", "colour count"), Min: 1, Max: 5, HardMin: 1, HardMax: maxColours}},
	Brushes: brushes(),
	Names:   map[int]engine.Text{empty: kit.Empty},
}

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: engine.Say("검은색", "black"), Value: black, Vacant: true}, {Name: engine.Say("무지개", "rainbow"), Value: rainbow}}
	for colour := 1; colour <= 5; colour++ {
		list = append(list, engine.Brush{Name: engine.Say("색 {0}", "colour {0}", colour), Value: colour})
	}
	return list
}

var (
	choosePhase = engine.Phase{ID: "choose", Name: engine.Say("그룹 찾기", "Choose"), Rule: engine.Say(
		"같은 색 블록과 무지개 블록이 이어진 2개 이상의 덩어리가 그룹입니다. 무지개 블록은 여러 그룹에 들 수 있습니다. 기준 블록은 일반 블록 중 가장 위, 가장 왼쪽입니다. 크기, 무지개 수, 기준 블록의 행, 열이 큰 순으로 고르고, 그룹이 없으면 끝납니다.",
		"A group is 2 or more joined blocks of one colour and rainbow. A rainbow block can be in several. Its anchor is its top-most, left-most coloured block. The best has the most blocks, then rainbows, then the largest anchor row, then column. With no group the game is over.")}
	clearPhase = engine.Phase{ID: "clear", Name: engine.Say("제거", "Clear"), Rule: engine.Say("고른 그룹의 블록 B개를 모두 지우고 B²점을 얻습니다.", "The B blocks of the best group are cleared, for B² points.")}
	fallPhase  = engine.Phase{ID: "fall", Name: engine.Say("중력", "Fall"), Rule: engine.Say(
		"검은색이 아닌 블록이 아래로 끝까지 떨어집니다. 검은색 블록은 제자리에 떠 있고 아무것도 통과하지 못합니다.",
		"All but the black blocks drop as far as they can. A black block stays where it is, and nothing passes it.")}
	turnPhase = engine.Phase{ID: "turn", Name: engine.Say("회전", "Turn"), Rule: engine.Say(
		"격자 전체가 반시계 방향으로 90도 돕니다. 오른쪽 끝 열이 맨 위 행이 됩니다.", "The whole board makes a quarter turn anticlockwise: the right-hand column becomes the top row.")}
	settlePhase = engine.Phase{ID: "settle", Name: engine.Say("다시 중력", "Fall again"), Rule: engine.Say("돌아간 격자에서 블록이 한 번 더 떨어집니다.", "The blocks fall once more, towards the new bottom row.")}
)

var examples = []engine.Example{
	{Name: engine.Say("세 가지 색", "Three colours"), Input: "6 3\n1 1 2 -1 3 3\n2 0 2 1 0 3\n2 -1 1 1 2 -1\n3 3 0 2 2 1\n1 3 -1 3 0 1\n1 2 2 3 1 2\n"},
	{Name: engine.Say("함께 쓰는 무지개", "A shared rainbow"), Input: "4 2\n1 0 2 2\n-1 0 -1 2\n1 1 2 -1\n2 -1 1 1\n"},
	{Name: engine.Say("크기가 같은 그룹", "Groups of one size"), Input: "4 4\n1 1 2 2\n-1 3 -1 4\n4 3 1 0\n2 -1 2 -1\n"},
}

func begin(s engine.Sheet) *game {
	g := &game{Clock: kit.Begin(0), rules: trueRules, board: s.Grid, ids: s.Grid.Clone()}
	for i := range g.ids.Cells {
		g.ids.Cells[i] = i
	}
	return g
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	var strays []engine.Cell
	for at, value := range s.Grid.All() {
		if value > s.Params[0] {
			strays = append(strays, at)
		}
	}
	if strays != nil {
		return nil, nil, engine.Refuse(engine.Say("색은 M = {0} 이하여야 하는데 {1}에 {2}{이} 있습니다.", "Expected a colour of at most M = {0}, found {2} at {1}.", s.Params[0], strays[0], s.Grid.At(strays[0])), strays...)
	}
	return kit.Linear{First: begin(s)}, nil, nil
}

func generate(random *rand.Rand, size, density int) engine.Sheet {
	grid, colours, rainbows := engine.NewGrid(size, size), kit.Between(random, 1, 5), kit.Between(random, 0, 35)
	for i := range grid.Cells {
		if !kit.Chance(random, 60+density*2/5) {
			grid.Cells[i] = black
		} else if !kit.Chance(random, rainbows) {
			grid.Cells[i] = kit.Between(random, 1, colours)
		}
	}
	return engine.Sheet{Grid: grid, Params: []int{colours}}
}
