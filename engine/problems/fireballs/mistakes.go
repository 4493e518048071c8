package fireballs

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "parity-sum", Name: engine.Say("방향의 합으로 홀짝 판단", "Parity from the sum of the directions"),
		Why: engine.Say("방향의 합이 짝수인지로는 알 수 없습니다. 홀수 둘과 짝수 하나는 합이 짝수여도 섞인 것이고, 홀수 셋은 합이 홀수여도 모두 홀수입니다. 하나씩 확인해야 합니다.",
			"The sum does not tell. Two odd and one even are mixed though the sum is even, and three odd are alike though it is odd. Look at each direction."),
		Trap: "4 4 2\n1 1 10 1 3\n1 3 10 1 5\n3 2 10 1 0\n3 1 7 1 2\n", Apply: kit.Swap(func(g *game) { g.rules.straight = evenSum }),
	},
	{
		ID: "speed-mod", Name: engine.Say("속력을 N으로 나눈 나머지로 저장", "Speed stored modulo N"),
		Why: engine.Say("이동할 때는 나머지만 써도 되지만, 합쳐질 때의 평균은 원래 속력으로 구해야 합니다.",
			"The remainder is enough for a move, but the average in a merge needs the true speeds."),
		Trap: "5 2 2\n3 2 10 6 2\n2 3 15 4 0\n", Apply: kit.Swap(reduceSpeeds),
	},
	{
		ID: "zero-mass", Name: engine.Say("질량 0인 파이어볼을 남김", "Fireballs of mass 0 stay"),
		Why: engine.Say("질량이 0이면 합에는 보탬이 없지만, 다른 파이어볼과 만나 그것을 나누어 버립니다. 바로 없애야 합니다.",
			"They add nothing to the total, but they still split any fireball that they meet. Remove them at once."),
		Trap: "4 3 2\n2 1 2 1 2\n2 3 2 1 6\n4 3 9 1 0\n", Apply: kit.Swap(func(g *game) { g.rules.leastMass = 0 }),
	},
	{
		ID: "lone-ball", Name: engine.Say("혼자 있는 파이어볼도 나눔", "A lone fireball splits too"),
		Why: engine.Say("칸이 비어 있지 않은지만 확인하면 혼자 있는 파이어볼도 나누어집니다. 2개 이상일 때만 합치고 나눕니다.",
			"Testing only that a cell is not empty splits a fireball that is alone. It takes two or more."),
		Trap: "4 1 1\n2 1 9 2 2\n", Apply: kit.Swap(func(g *game) { g.rules.leastCrowd = 1 }),
	},
	{
		ID: "scatter-now", Name: engine.Say("나누자마자 옆 칸에 놓음", "The four scatter at once"),
		Why: engine.Say("나누어진 4개는 이웃 칸이 아니라 합쳐진 그 칸에 생기고, 다음 턴에야 움직입니다.",
			"The four appear in the cell of the merge, not in its neighbours. They first move in the next round."),
		Trap: "4 2 2\n2 1 10 1 2\n2 3 15 1 6\n", Apply: kit.Swap(func(g *game) { g.rules.birthplace = nextCell }),
	},
}

func evenSum(crowd []ball) bool {
	sum := 0
	for _, b := range crowd {
		sum += b.direction
	}
	return sum%2 == 0
}

// reduceSpeeds need only act at the start, since an average of remainders is below N too.
func reduceSpeeds(g *game) {
	g.balls = slices.Clone(g.balls)
	for i := range g.balls {
		g.balls[i].speed %= g.board.Rows
	}
}

func nextCell(at engine.Cell, direction int) engine.Cell { return at.Next(headings[direction]) }
