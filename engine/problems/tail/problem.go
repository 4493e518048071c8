// Package tail is 꼬리잡기놀이 (Tail Catch): teams march round closed tracks
// while a ball is thrown across the board once a round.
package tail

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Problem is Tail Catch.
var Problem = &engine.Problem{
	ID:         "tail",
	Title:      engine.Say("꼬리잡기놀이", "Tail Catch"),
	Number:     "Samsung 2022 H1 PM 1",
	Year:       2022,
	Techniques: []engine.Technique{engine.Movement},
	Goal: engine.Say("팀들이 닫힌 이동 선을 따라 돌고, 라운드마다 공이 한 줄을 가로지릅니다. k라운드 동안 모든 팀이 얻은 점수의 합이 답입니다.",
		"Teams march round closed tracks, and each round a ball crosses one lane. The answer is the total score after k rounds."),
	Format: engine.Say("첫 줄에 n m k, 이어서 n줄에 n개씩 0(빈칸), 1(머리사람), 2(나머지 사람), 3(꼬리사람), 4(이동 선). 3 ≤ n ≤ 20, 1 ≤ m ≤ 5, 1 ≤ k ≤ 1,000, 한 팀은 3명 이상.",
		"n m k, then n rows of n values: 0 empty, 1 head, 2 middle, 3 tail, 4 free track. 3 ≤ n ≤ 20, 1 ≤ m ≤ 5, 1 ≤ k ≤ 1,000, and a team has 3 people or more."),
	Round:    engine.Say("{0}라운드", "Round {0}"),
	Score:    engine.Say("총점", "Total score"),
	Gain:     engine.Say("{1}팀 +{0}", "Team {1} +{0}"),
	Series:   engine.Say("{0}팀", "Team {0}"),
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

var layout = scan.Usual(&form, scan.Between(empty, free))

var form = engine.Form{
	Rows: kit.Side("n", kit.SizeLabel, 3, 20, 2, 64),
	Params: []engine.Field{
		{Name: "m", Label: engine.Say("팀의 수", "team count"), Min: 1, Max: 5, HardMax: 64 * 64, Derived: true},
		{Name: "k", Label: engine.Say("라운드 수", "round count"), Min: 1, Max: 1000, HardMax: kit.MaxRounds},
	},
	Brushes: []engine.Brush{
		{Name: kit.Empty, Value: empty, Vacant: true},
		{Name: engine.Say("이동 선", "track"), Value: free, Vacant: true},
		{Name: engine.Say("머리사람", "head"), Value: head},
		{Name: engine.Say("나머지 사람", "middle"), Value: middle},
		{Name: engine.Say("꼬리사람", "tail"), Value: tail},
		{Name: engine.Say("팀 올리기", "whole team"), Value: head, Paint: placeTeam},
	},
	Tidy: func(s *engine.Sheet) { s.Params[0] = len(s.Grid.Find(head)) },
}

var (
	marchPhase = engine.Phase{ID: "march", Name: engine.Say("이동", "March"), Rule: engine.Say(
		"모든 팀이 머리사람을 따라 한 칸 이동합니다. 이동 선을 꽉 채운 팀은 꼬리사람이 비운 칸으로 머리사람이 들어갑니다.",
		"Every team moves one cell, head first. On a full loop the head takes the cell that the tail leaves.")}
	throwPhase = engine.Phase{ID: "throw", Name: engine.Say("공 던지기", "Throw"), Rule: engine.Say(
		"공은 n라운드씩 왼쪽(위 행부터), 아래쪽(왼쪽 열부터), 오른쪽(아래 행부터), 위쪽(오른쪽 열부터)에서 날아오고 4n라운드마다 되풀이됩니다. 처음 만난 한 사람만 맞습니다.",
		"For n rounds each, the ball comes from the left (top row first), the bottom (left column first), the right (bottom row first) and the top (right column first), repeating every 4n rounds. Only the first person in its way is hit.")}
	scorePhase = engine.Phase{ID: "score", Name: engine.Say("득점", "Score"), Rule: engine.Say(
		"맞은 사람이 머리사람부터 세어 j번째면 그 팀이 j²점을 얻고, 머리사람과 꼬리사람이 제자리에서 역할을 바꿉니다. 아무도 맞지 않으면 그대로입니다.",
		"If the person hit is the j-th from the head, the team scores j², and its head and tail swap roles where they stand. A miss changes nothing.")}
)

var examples = []engine.Example{
	{Name: engine.Say("세 팀의 경주", "Three teams"), Input: "8 3 16\n3 2 2 1 0 4 4 4\n4 0 0 4 0 1 0 4\n4 4 0 4 0 2 0 4\n0 4 4 4 0 2 3 4\n0 0 0 0 0 0 0 0\n4 4 4 3 2 2 2 2\n4 0 0 0 0 0 0 1\n4 4 4 4 4 4 4 4\n"},
	{Name: engine.Say("꽉 찬 이동 선", "A full loop"), Input: "4 1 8\n2 2 2 0\n2 0 1 0\n2 2 3 0\n0 0 0 0\n"},
	{Name: engine.Say("고리 속의 고리", "A loop in a loop"), Input: "7 2 28\n4 4 1 2 2 2 3\n4 0 0 0 0 0 4\n4 0 3 2 1 0 4\n4 0 4 0 4 0 4\n4 0 4 4 4 0 4\n4 0 0 0 0 0 4\n4 4 4 4 4 4 4\n"},
	{Name: engine.Say("가장 작은 고리", "The smallest loops"), Input: "4 2 16\n1 2 0 0\n4 3 0 0\n0 0 2 2\n0 0 1 3\n"},
}
