package heaters

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "slant-order", Name: engine.Say("대각선의 벽을 앞, 옆 순서로 확인", "A slanting move goes forward first"),
		Why: engine.Say("대각선 바람은 옆으로 간 다음 앞으로 갑니다. 순서를 바꾸면 엉뚱한 두 벽을 확인하게 됩니다.",
			"Slanting wind goes sideways and then forward. The other order tests the wrong two walls."),
		Trap: "3 3 3\n0 0 5\n1 0 0\n0 0 0\n1\n2 2 1\n", Apply: kit.Swap(func(g *game) { g.rules.slant = forwardFirst }),
	},
	{
		ID: "heated-twice", Name: engine.Say("한 온풍기가 같은 칸을 여러 번 데움", "One heater warms a cell twice"),
		Why: engine.Say("방문 표시가 없으면 바람이 닿는 길의 수만큼 온도가 오릅니다. 한 온풍기는 한 칸을 한 번만 데웁니다.",
			"With no visited marks, a cell gains once for each route to it. One heater warms a cell only once."),
		Trap: "3 4 4\n0 0 0 0\n1 0 0 5\n0 0 0 0\n0\n", Apply: kit.Swap(func(g *game) {
			g.rules.visited = func(*game, []engine.Cell, engine.Cell) bool { return false }
		}),
	},
	{
		ID: "heaters-overlap", Name: engine.Say("방문 표시를 온풍기끼리 같이 씀", "Heaters share their visited marks"),
		Why: engine.Say("앞선 온풍기가 데운 칸을 건너뛰어, 겹치는 바람이 사라집니다. 방문 표시는 온풍기마다 새로 만들어야 합니다.",
			"A cell that an earlier heater warmed is skipped, so overlapping gains are lost. Start the marks afresh for each heater."),
		Trap: "3 3 4\n0 4 0\n1 5 0\n0 0 0\n0\n", Apply: kit.Swap(func(g *game) { g.rules.visited = warmedByAny }),
	},
	{
		ID: "mix-in-place", Name: engine.Say("온도 조절을 바로 반영", "Mixing in place"),
		Why: engine.Say("먼저 바뀐 온도가 다음 쌍의 계산에 섞입니다. 변화량을 따로 모았다가 한꺼번에 더해야 합니다.",
			"Temperatures that have already changed feed the next pair. Collect the changes apart, and add them all at the end."),
		Trap: "2 2 1\n0 4\n5 0\n0\n", Apply: kit.Swap(func(g *game) {
			g.rules.mixSource = func(_, after engine.Grid) engine.Grid { return after }
		}),
	},
	{
		ID: "mix-through-wall", Name: engine.Say("벽 너머로 온도 조절", "Mixing through walls"),
		Why: engine.Say("벽은 바람뿐 아니라 온도 조절도 막습니다. 양쪽 칸 모두에서 벽을 확인해야 합니다.",
			"A wall stops mixing as well as wind. Test for it from both of its sides."),
		Trap: "2 2 6\n5 4\n3 5\n1\n1 1 1\n", Apply: kit.Swap(func(g *game) { g.rules.mixes = func(*room, side) bool { return true } }),
	},
	{
		ID: "corners", Name: engine.Say("모서리를 두 번 식힘", "Corners cool twice"),
		Why: engine.Say("바깥쪽 행과 열을 따로 돌면 네 모서리가 2도씩 내려갑니다. 모서리도 1도만 내려갑니다.",
			"One loop over the outer rows and another over the outer columns take 2 from each corner. A corner loses only 1."),
		Trap: "2 2 2\n1 5\n5 2\n1\n2 2 0\n", Apply: kit.Swap(func(g *game) { g.rules.loss = edgesAt }),
	},
	{
		ID: "round-100", Name: engine.Say("100턴째의 성공을 놓침", "Success in round 100 is missed"),
		Why: engine.Say("한 턴 일찍 포기합니다. 100턴째 검사를 통과하면 답은 101이 아니라 100입니다.",
			"It gives up a round early. If the check of round 100 passes, the answer is 100, not 101."),
		Trap: "2 2 149\n1 5\n5 2\n1\n2 2 0\n", Apply: kit.Swap(func(g *game) { g.rules.lastRound = 99 }),
	},
	{
		ID: "give-up", Name: engine.Say("포기할 때 100을 출력", "Giving up prints 100"),
		Why: engine.Say("100턴이 지나도 안 되면 그때까지 센 100이 아니라 101을 출력해야 합니다.",
			"If 100 rounds are not enough, the answer is 101, not the 100 counted so far."),
		Trap: "2 2 1000\n1 0\n0 5\n0\n", Apply: kit.Swap(func(g *game) { g.rules.failure = 100 }),
	},
}

func forwardFirst(from engine.Cell, sideways, forward engine.Direction) [2]side {
	return [2]side{{from, forward}, {from.Next(forward), sideways}}
}

func warmedByAny(g *game, layer []engine.Cell, at engine.Cell) bool {
	return g.gained.At(at) > 0 || inLayer(g, layer, at)
}

// edgesAt counts one for an outer row and one for an outer column, so two for a corner.
func edgesAt(grid engine.Grid, at engine.Cell) (edges int) {
	if at.Row == 0 || at.Row == grid.Rows-1 {
		edges++
	}
	if at.Col == 0 || at.Col == grid.Cols-1 {
		edges++
	}
	return edges
}
