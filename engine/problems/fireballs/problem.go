// Package fireballs is 마법사 상어와 파이어볼 (Wizard Shark and Fireballs):
// fireballs fly over a board that wraps round, and split into four where they meet.
package fireballs

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Wizard Shark and Fireballs.
var Problem = &engine.Problem{
	ID:         "fireballs",
	Title:      engine.Say("마법사 상어와 파이어볼", "Wizard Shark and Fireballs"),
	Number:     "20056",
	Year:       2020,
	Techniques: []engine.Technique{engine.Wrapping, engine.Simultaneous},
	Twin:       engine.Twin{Title: "원자 충돌"},
	Goal: engine.Say("파이어볼이 끝과 끝이 이어진 격자를 날아다니다, 한 칸에 모이면 합쳐진 뒤 넷으로 나누어집니다. K턴 뒤에 남은 질량의 합이 답입니다.",
		"Fireballs fly over a board that wraps round. Those that land together merge and split into four. The answer is the total mass after K rounds."),
	Format: engine.Say("첫 줄에 N M K, 이어서 M줄에 파이어볼의 행 r, 열 c, 질량 m, 속력 s, 방향 d(0이 ↑, 시계 방향으로 7까지). 4 ≤ N ≤ 50, 0 ≤ M ≤ N², 1 ≤ K, m, s ≤ 1,000. 처음 위치는 서로 다릅니다.",
		"N M K, then a line for each of M fireballs: row r, column c, mass m, speed s and direction d (0 is ↑, and on clockwise to 7). 4 ≤ N ≤ 50, 0 ≤ M ≤ N² and 1 ≤ K, m, s ≤ 1,000. No two start on one cell."),
	Round:    engine.Say("{0}턴", "Round {0}"),
	Score:    totalName.Say(),
	Gain:     engine.Say("나누어지며 질량 {0} 감소", "{0} mass lost in splitting"),
	Series:   engine.Say("잃은 질량", "Mass lost"),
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

// judgeMost is the judge's limit on rounds, mass and speed alike.
const judgeMost = 1000

var layout = scan.Declare(&form, scan.Line(scan.Rows, scan.Count(0), scan.Param(0)), scan.Listing(0))

var form = engine.Form{
	Rows:    kit.Side("N", kit.SizeLabel, 4, 50, 1, 160),
	Params:  []engine.Field{{Name: "K", Label: engine.Say("턴 수", "rounds"), Min: 1, Max: judgeMost, HardMax: 10_000}},
	Brushes: []engine.Brush{{Name: kit.Empty, Vacant: true}},
	Amount:  engine.Say("질량 {0}", "mass {0}"),
	Listings: []engine.Listing{{
		Name:  engine.Say("파이어볼", "fireball"),
		Count: engine.Field{Name: "M", Label: engine.Say("파이어볼의 수", "fireballs"), Max: 50 * 50, HardMax: 160 * 160},
		Columns: []engine.Column{
			kit.RowOf("r", 1),
			kit.ColumnOf("c", 1),
			kit.AmountOf("m", engine.Say("질량", "mass"), 1, judgeMost, 0, 1_000_000),
			kit.AmountOf("s", engine.Say("속력", "speed"), 1, judgeMost, 0, 1_000_000),
			kit.HeadingOf("d", 0, headings[:]...),
		},
		Apart: true,
	}},
}

func ballsOf(s engine.Sheet) []ball {
	balls := make([]ball, len(s.Listings[0]))
	for i, row := range s.Listings[0] {
		balls[i] = ball{id: i, at: form.Listings[0].Cell(row, 0), mass: row[2], speed: row[3], direction: row[4]}
	}
	return balls
}

func open(s engine.Sheet) (engine.Puzzle, []engine.Text, error) {
	balls := ballsOf(s)
	return kit.Linear{First: &game{
		Clock:  kit.Begin(totalMass(balls)),
		rules:  trueRules,
		board:  engine.Grid{Rows: s.Grid.Rows, Cols: s.Grid.Cols},
		rounds: s.Params[0],
		balls:  balls,
		lastID: len(balls),
	}}, nil, nil
}
