package blocks

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "rainbow-used-up", Name: engine.Say("무지개 방문 표시를 풀지 않음", "Rainbow blocks stay visited"),
		Why: engine.Say("한 그룹이 지나간 무지개 블록을 다른 색이 쓰지 못합니다. 그룹마다 무지개의 방문 표시를 풀어야 합니다.",
			"A rainbow block that one flood has reached is lost to the other colours. Unmark the rainbow blocks after each flood."),
		Trap: "2 2\n1 2\n0 2\n", Apply: kit.Swap(func(g *game) { g.rules.shareRainbows = false }),
	},
	{
		ID: "rainbow-anchor", Name: engine.Say("무지개를 기준 블록으로", "A rainbow block as the anchor"),
		Why: engine.Say("그룹의 가장 위, 가장 왼쪽 블록을 무지개까지 넣어 고릅니다. 기준 블록은 일반 블록 중에서만 고릅니다.",
			"The anchor is taken from all of a group's blocks. Only a coloured block can be the anchor."),
		Trap: "3 2\n-1 -1 1\n-1 0 2\n-1 1 -1\n", Apply: swapRank(func(g group) [4]int {
			for _, at := range g.cells {
				if at.Row < g.anchor.Row || at.Row == g.anchor.Row && at.Col < g.anchor.Col {
					g.anchor = at
				}
			}
			return rank(g)
		}),
	},
	{
		ID: "smallest-anchor", Name: engine.Say("기준 블록이 작은 그룹을 고름", "The smallest anchor wins"),
		Why: engine.Say("그룹 안에서는 행과 열이 가장 작은 블록이 기준이지만, 그룹끼리는 기준 블록의 행과 열이 큰 쪽이 이깁니다.",
			"Within a group the anchor has the smallest row and column, but between groups the largest wins."),
		Trap: "3 2\n-1 2 -1\n-1 2 -1\n2 1 1\n", Apply: swapRank(func(g group) [4]int { return [4]int{len(g.cells), g.rainbows, -g.anchor.Row, -g.anchor.Col} }),
	},
	{
		ID: "rainbows-uncounted", Name: engine.Say("무지개 수를 비교하지 않음", "Rainbows do not break ties"),
		Why:  engine.Say("크기가 같을 때 바로 기준 블록을 비교합니다. 무지개 블록의 수가 먼저입니다.", "Groups of one size go straight to the anchor. The number of rainbow blocks comes first."),
		Trap: "3 4\n0 4 2\n-1 -1 2\n-1 -1 -1\n", Apply: swapRank(func(g group) [4]int { g.rainbows = 0; return rank(g) }),
	},
	{
		ID: "single-block", Name: engine.Say("블록 하나도 그룹으로", "A single block is a group"),
		Why:  engine.Say("혼자인 블록까지 지워 1점씩 더 얻습니다. 그룹은 블록이 2개 이상이어야 합니다.", "Lone blocks are cleared too, for stray points. A group has 2 blocks or more."),
		Trap: "1 1\n1\n", Apply: kit.Swap(func(g *game) { g.rules.smallest = 1 }),
	},
}

func swapRank(wrong func(group) [4]int) func(engine.Puzzle) engine.Puzzle {
	return kit.Swap(func(g *game) { g.rules.rank = wrong })
}
