package stacks

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "late-check", Name: engine.Say("턴이 끝난 뒤에만 종료 확인", "The test waits for the end of the turn"),
		Why: engine.Say("4개가 쌓여도 턴이 끝나기 전에 다시 흩어질 수 있습니다. 말 하나가 움직일 때마다 확인해야 합니다.",
			"A stack of four may split again before the turn is over. Test after every piece's move."),
		Trap:  "4 7\n1 0 0 0\n0 0 0 0\n0 1 0 0\n1 0 1 2\n1 4 2\n3 2 3\n3 4 3\n4 3 3\n3 1 3\n1 1 2\n2 3 2\n",
		Apply: kit.Swap(func(g *game) { g.rules.ends = fullAfterTheTurn }),
	},
	{
		ID: "red-all", Name: engine.Say("빨간색에서 원래 있던 말까지 뒤집음", "Red flips the whole stack"),
		Why: engine.Say("순서가 바뀌는 것은 옮겨 온 말뿐입니다. 먼저 뒤집고, 그다음에 원래 있던 말 위에 쌓아야 합니다.",
			"Only the pieces that arrive are reversed. Flip them first, and then put them on those already there."),
		Trap:  "4 6\n1 1 1 1\n0 1 1 1\n0 1 0 0\n0 1 0 1\n3 4 3\n4 2 4\n2 4 4\n1 3 2\n4 1 3\n1 1 1\n",
		Apply: kit.Swap(func(g *game) { g.rules.land = landFlippingAll }),
	},
	{
		ID: "bounce-red", Name: engine.Say("돌아선 뒤의 빨간색을 무시", "Red is ignored after a bounce"),
		Why: engine.Say("방향을 바꿔 들어가는 칸도 색을 봐야 합니다. 빨간색이면 똑같이 순서를 뒤집습니다.",
			"The cell entered after a bounce has a colour too. If it is red, the load is reversed as ever."),
		Trap: "4 8\n0 1 1 0\n1 0 1 1\n0 1 2 1\n0 1 1 2\n2 3 1\n2 1 3\n2 4 1\n3 4 3\n3 3 1\n1 3 3\n4 4 4\n4 1 1\n",
		Apply: kit.Swap(func(g *game) {
			g.rules.flips = func(g *game) bool { return ontoRed(g) && !g.move.bounced }
		}),
	},
	{
		ID: "facing-lost", Name: engine.Say("바뀐 방향을 저장하지 않음", "The new direction is not stored"),
		Why: engine.Say("반대로 바꾼 방향은 다음 턴에도 이어집니다. 지역 변수만 바꾸면 말이 다시 막힌 쪽으로 갑니다.",
			"A bounce lasts into later turns. If only a local variable changes, the piece heads back to where it was blocked."),
		Trap: "4 7\n1 1 0 1\n0 1 0 1\n1 1 1 1\n1 1 1 1\n4 3 2\n3 1 4\n4 4 3\n1 4 2\n1 1 2\n2 4 3\n2 3 1\n",
		Apply: kit.Swap(func(g *game) {
			g.rules.bounce = func(_ *game, p *piece) engine.Direction { return p.heading.Turn(2) }
		}),
	},
	{
		ID: "boxed-in", Name: engine.Say("양쪽이 막히면 방향을 되돌림", "A piece blocked both ways turns back again"),
		Why: engine.Say("움직이지 못해도 방향은 반대로 바뀐 채 남습니다. 다른 말에 업혀 나간 뒤에 차이가 드러납니다.",
			"The piece keeps its new direction even though it cannot move. That shows once it is carried elsewhere."),
		Trap:  "4 5\n1 1 0 0\n0 2 2 1\n0 0 2 1\n0 2 1 0\n2 1 4\n1 3 2\n2 2 3\n2 4 1\n3 1 1\n",
		Apply: kit.Swap(func(g *game) { g.rules.bounce = bounceIfFree }),
	},
	{
		ID: "bottom-only", Name: engine.Say("맨 아래 말만 움직임", "Only the bottom piece moves"),
		Why: engine.Say("그것은 새로운 게임(17780)의 규칙입니다. 여기서는 어느 층에 있든 모든 말이 자기 차례에 움직입니다.",
			"That is the rule of the earlier game, 17780. Here every piece has its go, wherever it is in its stack."),
		Trap:  "4 7\n2 2 0 2\n1 0 1 0\n1 1 0 0\n1 0 1 1\n4 3 2\n3 3 1\n2 1 3\n4 1 4\n3 1 1\n2 4 3\n1 2 3\n",
		Apply: kit.Swap(func(g *game) { g.rules.advance = advanceFromTheBottom }),
	},
	{
		ID: "frozen", Name: engine.Say("아무도 못 움직인 턴을 종료로 봄", "A turn with no move ends the game"),
		Why: engine.Say("게임은 말이 4개 이상 쌓여야만 끝납니다. 모든 말이 갇혔다면 답은 그 턴이 아니라 -1입니다.",
			"Only a stack of four ends the game. If every piece is boxed in, the answer is -1 and not that turn."),
		Trap:  "4 4\n0 2 0 0\n2 0 2 0\n0 2 0 2\n0 0 2 0\n1 1 1\n2 2 3\n3 3 2\n4 4 4\n",
		Apply: kit.Swap(func(g *game) { g.rules.ends = fullOrFrozen }),
	},
	{
		ID: "turn-1000", Name: engine.Say("1,000턴을 진행하지 않음", "Turn 1,000 is not played"),
		Why: engine.Say("1,000턴에 끝나는 게임의 답은 -1이 아니라 1000입니다.", "A game that ends in turn 1,000 has the answer 1000, not -1."),
		Trap: "10 8\n1 0 0 0 0 1 0 0 1 1\n0 0 1 1 1 2 2 0 1 0\n0 0 0 0 0 0 1 0 0 1\n0 0 0 1 1 1 0 0 0 1\n0 0 1 0 0 0 0 2 0 1\n" +
			"0 0 1 0 0 0 1 0 0 0\n0 1 1 2 0 0 0 1 1 0\n1 0 1 0 0 0 1 0 0 2\n0 0 0 1 1 1 1 0 1 0\n1 1 1 1 1 0 1 0 1 1\n" +
			"3 2 3\n10 3 3\n8 8 4\n7 3 3\n8 5 3\n2 6 3\n1 2 2\n1 10 3\n",
		Apply: kit.Swap(func(g *game) { g.rules.lastTurn = turnLimit - 1 }),
	},
	{
		ID: "turn-1001", Name: engine.Say("1,001턴까지 진행", "Turn 1,001 is played"),
		Why: engine.Say("1,000턴까지 끝나지 않으면, 바로 다음 턴에 끝나더라도 답은 -1입니다.", "With no end by turn 1,000 the answer is -1, even if the very next turn would bring one."),
		Trap: "10 8\n0 0 0 1 1 0 1 0 0 0\n0 0 1 1 0 0 0 1 0 0\n0 0 0 0 0 1 1 0 0 1\n0 0 0 1 0 2 0 1 0 0\n0 0 0 1 0 0 1 0 0 0\n" +
			"1 0 0 0 0 1 0 0 1 0\n0 0 1 0 1 0 1 0 0 0\n0 0 1 1 0 0 0 0 1 1\n1 0 1 2 0 0 0 0 0 1\n1 0 1 1 0 0 0 0 0 1\n" +
			"6 5 4\n6 2 2\n5 1 3\n4 2 4\n8 6 3\n5 2 3\n5 7 1\n8 2 1\n",
		Apply: kit.Swap(func(g *game) { g.rules.lastTurn = turnLimit + 1 }),
	},
}

func fullAfterTheTurn(g *game) bool {
	return !piecesToGo(g) && slices.ContainsFunc(g.pieces, func(p piece) bool { return len(g.stack(p.at)) >= fullStack })
}

// landFlippingAll gets the load reversed already, so the rest goes reversed on top of it.
func landFlippingAll(g *game, load []int) {
	if ontoRed(g) {
		load = slices.Concat(load, reversed(g.stack(g.move.to)))
		g.setStack(g.move.to, nil)
	}
	land(g, load)
}

func bounceIfFree(g *game, p *piece) engine.Direction {
	if g.blocked(p.at.Next(p.heading.Turn(2))) {
		return p.heading
	}
	return bounce(g, p)
}

func advanceFromTheBottom(g *game) {
	if g.level(g.move.piece) == 0 {
		advance(g)
	}
}

func fullOrFrozen(g *game) bool {
	return stackIsFull(g) || !piecesToGo(g) && g.lastMoved < g.Now.Round
}
