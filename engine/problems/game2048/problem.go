// Package game2048 is 2048 without new tiles: the largest tile that a few moves can make.
package game2048

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

const (
	judgeLargest = 1024
	hardLargest  = 1 << 30
	maxSide      = 64
	maxMoves     = 10
)

// Problem is 2048, Easy at 5 moves and Hard at 10.
var Problem = &engine.Problem{
	ID:         "2048",
	Title:      engine.Say("2048", "2048"),
	Number:     "12100, 12094",
	Year:       2016,
	Techniques: []engine.Technique{engine.Exhaustive, engine.Gravity},
	Aliases:    map[string]string{"2048 (Easy)": "12100", "2048 (Hard)": "12094", "2048 게임": "12100"},
	Goal: engine.Say("새 블록이 생기지 않는 2048입니다. 최대 5번(Hard는 10번) 움직여 만들 수 있는 가장 큰 블록이 답입니다.",
		"2048 in which no new tile appears. The answer is the largest tile that at most 5 moves (10 in Hard) can make."),
	Format: engine.Say("첫 줄에 N, 이어서 N줄에 N개씩 0(빈칸) 또는 2부터 1024까지의 2의 거듭제곱. 1 ≤ N ≤ 20, 블록은 하나 이상.",
		"N, then N rows of N values: 0 empty, or a power of two from 2 to 1024. 1 ≤ N ≤ 20, with at least one tile."),
	Round:    engine.Say("{0}번째 이동", "Move {0}"),
	Score:    engine.Say("가장 큰 블록", "Largest tile"),
	Gain:     engine.Say("{0} 블록 완성", "Made {0}"),
	Series:   engine.Say("새로 만든 블록", "New largest tiles"),
	Phases:   phases,
	Examples: examples,
	Mistakes: mistakes,
	Form:     form,
	Editions: map[string]engine.Options{"12100": {"moves": 5}, "12094": {"moves": maxMoves}},
	Read:     layout.Read,
	Write:    layout.Write,
	Sketch:   sketch,
	Open:     open,
	Generate: generate,
}

var layout = scan.Usual(&form, scan.Values{
	Expected: engine.Say("0 또는 2 이상 1073741824 이하인 2의 거듭제곱", "0 or a power of two from 2 to 1073741824"),
	Allows:   func(v int) bool { return v == 0 || v >= 2 && v <= hardLargest && v&(v-1) == 0 },
})

var form = engine.Form{
	Rows: kit.Side("N", kit.SizeLabel, 1, 20, 1, maxSide),
	Params: []engine.Field{
		{Name: "moves", Label: engine.Say("이동 횟수", "move limit"), Min: 1, Max: maxMoves, HardMin: 1, HardMax: maxMoves, Default: 5},
	},
	Brushes: brushes(),
	Amount:  tileName,
}

var tileName = engine.Say("{0}", "{0}")

func brushes() []engine.Brush {
	list := []engine.Brush{{Name: kit.Empty, Vacant: true}}
	for value := 2; value <= judgeLargest; value *= 2 {
		list = append(list, engine.Brush{Name: tileName.With(value), Value: value})
	}
	return list
}

var phases = []engine.Phase{
	{ID: "move", Name: engine.Say("밀고 합치기", "Slide and merge"), Rule: engine.Say(
		"모든 블록이 한 방향으로 끝까지 밀리고, 같은 수 둘이 만나면 두 배짜리 하나가 됩니다. 방금 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다. 같은 수가 셋이면 미는 쪽 벽에 가까운 둘이 합쳐집니다. 같은 방향으로 연달아 밀어도 됩니다.",
		"All tiles slide one way as far as they can, and two equal tiles that meet become one of twice the value. A tile made in this move does not merge again in it. Of three equal tiles, the two nearest the wall merge. A direction may be played twice in a row.")},
}

var examples = []engine.Example{
	{Name: engine.Say("차곡차곡 쌓기", "Building up"), Input: "4\n4 4 8 16\n2 2 2 32\n0 8 16 64\n8 0 64 32\n"},
	{Name: engine.Say("한 번에 한 번만", "One merge a move"), Input: "4\n2 2 4 8\n0 0 0 16\n2 2 2 0\n0 0 0 0\n"},
	{Name: engine.Say("꽉 막힌 판", "A stuck board"), Input: "3\n2 4 8\n16 32 16\n8 4 2\n"},
	{Name: engine.Say("큰 수가 많은 판", "Large tiles"), Input: "6\n512 0 256 256 0 8\n0 1024 4 0 128 128\n64 64 0 512 2 0\n1024 0 32 32 0 256\n0 128 0 1024 16 16\n512 512 8 0 64 0\n"},
}
