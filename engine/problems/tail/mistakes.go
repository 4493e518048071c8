package tail

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "full-loop-frozen", Name: engine.Say("꽉 찬 팀이 멈춤", "A full loop never moves"),
		Why: engine.Say("머리사람이 빈 이동 선(4)만 찾으면 이동 선을 꽉 채운 팀은 움직이지 못합니다. 꼬리사람(3)의 칸으로도 갈 수 있어야 합니다.",
			"If the head looks only for free track (4), a team that fills its loop never moves. It may also take the tail's cell (3)."),
		Trap: "3 1 1\n2 2 2\n2 0 1\n2 2 3\n", Apply: kit.Swap(func(g *game) { g.rules.march = marchOntoFreeTrack }),
	},
	{
		ID: "shortest-rank", Name: engine.Say("순서를 최단 거리로 계산", "Rank by the shortest way"),
		Why: engine.Say("머리사람까지의 최단 거리(BFS)로 순서를 구하면 꽉 찬 이동 선에서 꼬리 쪽으로 거꾸로 셉니다. 몸을 따라 세어야 합니다.",
			"Taking the shortest way to the head runs the wrong way round a full loop. Count along the body."),
		Trap: "3 1 3\n2 2 2\n2 0 1\n2 2 3\n", Apply: kit.Swap(func(g *game) { g.rules.rank = shortestRank }),
	},
	{
		ID: "lanes-ascending", Name: engine.Say("셋째·넷째 변의 순서가 반대", "Sides three and four ascend"),
		Why: engine.Say("오른쪽과 위쪽에서 던질 때도 첫 행, 첫 열부터 시작합니다. 이 두 변은 마지막 행, 마지막 열부터 거꾸로 갑니다.",
			"From the right and from the top it starts with the first row or column. Those two sides start with the last."),
		Trap: "4 1 9\n4 1 2 3\n4 0 0 4\n4 0 0 4\n4 4 4 4\n", Apply: swapLane(func(l *lane, n int) {
			switch l.flies {
			case engine.Left:
				l.start.Row = n - 1 - l.start.Row
			case engine.Down:
				l.start.Col = n - 1 - l.start.Col
			}
		}),
	},
	{
		ID: "fourth-side-upwards", Name: engine.Say("넷째 변에서 위로 던짐", "The fourth side throws upwards"),
		Why: engine.Say("3n+1~4n라운드의 공이 아래에서 위로 날아갑니다. 위에서 아래로 날아가야 합니다.",
			"In rounds 3n+1 to 4n the ball flies from the bottom up. It should fly from the top down."),
		Trap: "4 1 13\n0 0 0 0\n0 3 2 1\n0 4 0 4\n0 4 4 4\n", Apply: swapLane(func(l *lane, n int) {
			if l.flies == engine.Down {
				l.start.Row, l.flies = n-1, engine.Up
			}
		}),
	},
	{
		ID: "fourth-side-short", Name: engine.Say("넷째 변에서 한 칸 덜 감", "The fourth side stops short"),
		Why: engine.Say("위에서 던진 공이 맨 아래 행 바로 앞에서 멈춥니다. 반복문의 끝 범위를 확인하세요.",
			"The ball from the top stops one cell short of the bottom row. Check the loop's bound."),
		Trap: "3 1 11\n0 0 0\n0 1 2\n0 4 3\n", Apply: swapLane(func(l *lane, _ int) {
			if l.flies == engine.Down {
				l.length--
			}
		}),
	},
	{
		ID: "no-reversal", Name: engine.Say("방향이 바뀌지 않음", "The reversal is lost"),
		Why: engine.Say("공을 맞은 뒤에도 머리사람과 꼬리사람이 바뀌지 않습니다. 뒤집은 결과를 실제 팀과 격자에 반영했는지 확인하세요.",
			"Head and tail do not swap after a hit. Check that the reversed team is stored, and not only a copy."),
		Trap: "3 1 2\n3 2 1\n4 0 4\n4 4 4\n", Apply: kit.Swap(func(g *game) { g.rules.after = func(*game) {} }),
	},
	{
		ID: "stale-reversal", Name: engine.Say("빗나가도 방향이 바뀜", "A miss reverses the last team"),
		Why: engine.Say("아무도 맞지 않은 라운드에 직전에 맞은 팀을 또 뒤집습니다. 맞은 팀을 담는 변수를 라운드마다 초기화해야 합니다.",
			"A round with no hit reverses the team that was hit last. Reset the variable that holds the hit team each round."),
		Trap: "3 1 5\n3 2 1\n4 0 4\n4 4 4\n", Apply: kit.Swap(func(g *game) { g.rules.after = turnLastHitTeam }),
	},
	{
		ID: "head-touches-tail", Name: engine.Say("머리에서 바로 꼬리로 건너뜀", "Tracing jumps from head to tail"),
		Why: engine.Say("이동 선을 꽉 채운 팀은 머리사람 옆에 꼬리사람(3)이 있어, 팀을 따라가다 두 명 만에 끝납니다. 머리사람 다음은 반드시 2여야 합니다.",
			"On a full loop the tail (3) is beside the head, so tracing the team ends after two people. From the head, step only to a 2."),
		Trap: "3 1 1\n2 2 2\n2 0 1\n2 2 3\n", Apply: kit.Swap(jumpToTails),
	},
}

func swapLane(change func(l *lane, n int)) func(engine.Puzzle) engine.Puzzle {
	return kit.Swap(func(g *game) {
		g.rules.lane = func(n, round int) lane {
			l := laneOf(n, round)
			change(&l, n)
			return l
		}
	})
}

func marchOntoFreeTrack(g *game, t *team) {
	if len(t.body) < len(t.track) {
		march(g, t)
	}
}

func shortestRank(t *team, place int) int {
	if len(t.body) == len(t.track) {
		return min(place, len(t.body)-place) + 1
	}
	return place + 1
}

func turnLastHitTeam(g *game) {
	if g.lastHit != miss {
		g.teams[g.lastHit.team].turn()
	}
}

func jumpToTails(g *game) {
	for i, t := range g.teams {
		if len(t.body) == len(t.track) {
			g.teams[i].body = []engine.Cell{t.body[0], t.body[len(t.body)-1]}
		}
	}
}
