package maze

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "sideways-first", Name: engine.Say("좌우를 상하보다 먼저 봄", "Left and right come first"),
		Why: engine.Say("두 방향 모두 출구에 가까워질 때는 상하로 움직여야 합니다. 방향 배열의 순서를 확인하세요.",
			"Where two steps both lead nearer, the one up or down is taken. Check the order of the directions."),
		Trap:  "4 2 1\n0 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 0\n1 3\n2 1\n4 2\n",
		Apply: kit.Swap(func(g *game) { g.rules.step = sidewaysFirst }),
	},
	{
		ID: "no-fallback", Name: engine.Say("상하가 막히면 그대로 멈춤", "A wall above or below stops the walk"),
		Why: engine.Say("상하로 가는 칸이 벽이어도, 좌우로 가서 출구에 가까워질 수 있으면 움직입니다.",
			"If the step up or down is a wall, a step left or right that leads nearer is still taken."),
		Trap:  "4 2 1\n0 0 0 0\n0 0 2 2\n2 0 1 0\n0 0 0 0\n1 4\n1 3\n2 2\n",
		Apply: kit.Swap(func(g *game) { g.rules.step = firstWayOnly }),
	},
	{
		ID: "nearest-person", Name: engine.Say("가장 가까운 참가자로 정사각형을 만듦", "The square is built round the nearest person"),
		Why: engine.Say("정사각형의 크기는 행 차이와 열 차이의 합이 아니라 둘 중 큰 값으로 정해집니다. 거리가 더 먼 참가자의 정사각형이 이길 수도 있습니다.",
			"A square's side comes from the larger of the row and column differences, not from their sum. A person further away may give the winning square."),
		Trap:  "4 3 1\n1 2 0 3\n1 0 4 0\n4 4 0 0\n0 3 2 0\n1 3\n3 3\n2 2\n2 4\n",
		Apply: kit.Swap(func(g *game) { g.rules.choose = roundTheNearest }),
	},
	{
		ID: "column-first", Name: engine.Say("행보다 열을 먼저 비교", "Squares are compared by column first"),
		Why: engine.Say("크기가 같은 정사각형은 위쪽 행을 먼저 비교하고, 행이 같을 때만 왼쪽 열을 비교합니다.",
			"Of equal squares the top-most wins. The left column decides only between those with the same top row."),
		Trap:  "4 3 2\n1 2 0 3\n1 0 4 0\n4 4 0 0\n0 3 2 0\n1 3\n3 3\n2 2\n2 4\n",
		Apply: kit.Swap(func(g *game) { g.rules.choose = columnFirst }),
	},
	{
		ID: "merged", Name: engine.Say("한 칸의 참가자들을 한 명으로 합침", "People on one cell become one"),
		Why: engine.Say("한 칸에 여러 명이 있을 수 있고, 이동 거리는 사람마다 셉니다. 칸에 있다, 없다만 적으면 인원을 잃습니다.",
			"Any number may share a cell, and each one's steps count. A grid of yes and no loses them."),
		Trap:  "4 2 2\n0 0 0 0\n0 0 0 0\n0 4 0 0\n0 0 0 0\n4 3\n4 3\n3 4\n",
		Apply: kit.Swap(func(g *game) { g.rules.walk = walkMerged }),
	},
	{
		ID: "one-rider", Name: engine.Say("참가자 한 명만 회전", "Only one person turns"),
		Why: engine.Say("정사각형을 정한 참가자뿐 아니라 그 안에 있는 모든 참가자가 함께 돕니다.",
			"Everyone inside the square turns with it, not just the person that it was found for."),
		Trap:  "4 2 2\n0 0 0 0\n0 0 0 3\n0 0 0 1\n0 0 0 0\n2 3\n3 2\n4 3\n",
		Apply: kit.Swap(func(g *game) { g.rules.carry = carryOne }),
	},
	{
		ID: "wear-all", Name: engine.Say("모든 벽의 내구도를 줄임", "Every wall wears down"),
		Why:  engine.Say("내구도는 회전한 정사각형 안의 벽만 줄어듭니다.", "Only the walls in the square that turned lose durability."),
		Trap: "4 3 2\n2 0 1 0\n2 0 0 2\n0 0 0 2\n1 0 0 0\n4 4\n1 4\n4 3\n3 2\n",
		Apply: kit.Swap(func(g *game) {
			g.rules.wears = func(*game, engine.Cell) bool { return true }
		}),
	},
	{
		ID: "last-turn", Name: engine.Say("모두 탈출한 뒤에 한 번 더 회전", "One more turn after the last escape"),
		Why: engine.Say("마지막 참가자가 탈출하면 그 자리에서 끝납니다. 회전한 뒤에 확인하면 출구가 옮겨져 있습니다.",
			"The run ends as the last person escapes. If that is tested only after the rotation, the exit has moved."),
		Trap: "4 1 1\n4 2 3 4\n4 2 1 2\n3 0 3 3\n1 0 1 3\n4 2\n3 2\n",
		Apply: kit.Swap(func(g *game) {
			g.rules.finished, g.rules.choose = func(*game) bool { return false }, evenWhenDeserted
		}),
	},
}

func sidewaysFirst(g *game, from engine.Cell) engine.Cell {
	if ways := g.nearer(from); len(ways) == 2 && !g.isWall(ways[1]) {
		return ways[1]
	}
	return step(g, from)
}

func firstWayOnly(g *game, from engine.Cell) engine.Cell {
	if ways := g.nearer(from); len(ways) > 0 && g.isWall(ways[0]) {
		return from
	}
	return step(g, from)
}

func roundTheNearest(g *game) engine.Spin {
	var nearest []person
	for _, p := range g.people {
		switch distance := kit.Apart(p.at, g.exit); {
		case nearest == nil || distance < kit.Apart(nearest[0].at, g.exit):
			nearest = []person{p}
		case distance == kit.Apart(nearest[0].at, g.exit):
			nearest = append(nearest, p)
		}
	}
	return g.smallestSquares(nearest)[0]
}

func columnFirst(g *game) engine.Spin {
	squares := g.smallestSquares(g.people)
	best := squares[0]
	for _, square := range squares {
		if square.From.Col < best.From.Col {
			best = square
		}
	}
	return best
}

func walkMerged(g *game) {
	taken := map[engine.Cell]bool{}
	g.people = slices.DeleteFunc(g.people, func(p person) bool {
		second := taken[p.at]
		taken[p.at] = true
		return second
	})
	walk(g)
}

func carryOne(g *game) {
	rider := &g.people[inside(g.square, g.people)[0]]
	rider.at, _ = g.square.Lands(rider.at)
}

// evenWhenDeserted finds those who escaped still standing on the exit.
func evenWhenDeserted(g *game) engine.Spin {
	if deserted(g) {
		return g.smallestSquares([]person{{at: g.exit}})[0]
	}
	return smallestSquare(g)
}
