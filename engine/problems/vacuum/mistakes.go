package vacuum

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "clean-blocks", Name: engine.Say("청소한 칸으로 후진하지 못함", "A clean cell blocks backing up"),
		Why: engine.Say("청소한 칸을 벽처럼 다뤄 후진하지 못하고 일찍 멈춥니다. 로봇을 멈추는 것은 벽뿐입니다.",
			"A clean cell is treated as an obstacle, so the robot halts early. Only a wall halts it."),
		Trap: "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n", Apply: kit.Swap(func(g *game) { g.rules.canBackTo = func(cell int) bool { return cell == dirty } }),
	},
	{
		ID: "ahead-first", Name: engine.Say("돌기 전에 앞부터 봄", "Looking ahead before turning"),
		Why: engine.Say("앞 칸이 더러우면 돌지 않고 전진합니다. 언제나 왼쪽으로 먼저 돌아야 합니다.",
			"It steps onto a dirty cell ahead without turning. The left turn always comes first."),
		Trap: "4 5\n2 3 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n", Apply: kit.Swap(func(g *game) { g.rules.seek = seekAheadFirst }),
	},
	{
		ID: "turns-right", Name: engine.Say("오른쪽으로 돎", "Turning with d + 1"),
		Why: engine.Say("방향 번호는 시계 방향이라 d + 1은 오른쪽 회전입니다. 왼쪽 회전은 (d + 3) % 4입니다.",
			"The codes run clockwise, so d + 1 turns right. A left turn is (d + 3) % 4."),
		Trap: "5 5\n3 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n", Apply: kit.Swap(func(g *game) { g.rules.turn = 1 }),
	},
	{
		ID: "flipped-axis", Name: engine.Say("남북이 뒤집힘", "North and south are swapped"),
		Why:  engine.Say("북쪽을 행 + 1로 계산합니다. 북쪽은 행 − 1입니다.", "North is taken as row + 1. It is row − 1."),
		Trap: "5 5\n3 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n", Apply: kit.Swap(flipAxis),
	},
	{
		ID: "stale-heading", Name: engine.Say("돌기 전 방향으로 전진", "Stepping with the old heading"),
		Why: engine.Say("회전은 했지만 앞 칸을 돌기 전의 방향으로 계산합니다. 돈 뒤의 방향으로 보고 전진해야 합니다.",
			"It turns, but tests and steps with the heading from before the turn. Use the new one."),
		Trap: "4 5\n2 3 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n", Apply: kit.Swap(func(g *game) { g.rules.seek = seekWithOldHeading }),
	},
}

func seekAheadFirst(g *game) {
	if g.room.At(g.at.Next(g.heading)) == dirty {
		g.advanceIfDirty()
	} else {
		seek(g)
	}
}

// flipAxis mirrors the robot: north points down, and a left turn looks like a right one.
func flipAxis(g *game) {
	if g.rules.turn = 1; g.heading == engine.Up || g.heading == engine.Down {
		g.heading = g.heading.Turn(2)
	}
}

func seekWithOldHeading(g *game) {
	g.did = turned
	g.advanceIfDirty()
	g.heading = g.heading.Turn(-1)
}
