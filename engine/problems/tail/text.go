package tail

import "kankan/engine"

func showStart(g *game, _ *engine.Scene) engine.Text {
	return engine.Say("{0}개 팀이 {1}라운드 동안 돕니다. 숫자는 머리사람부터 센 순서이고, 뾰족한 쪽이 가는 방향입니다.",
		"{0} {0|team marches|teams march} for {1} {1|round|rounds}. Numbers count from the head, which points the way it goes.", len(g.teams), g.rounds)
}

func showMarch(g *game, _ *engine.Scene) engine.Text {
	var heads []engine.Cell
	var full engine.Text
	for i, t := range g.teams {
		heads = append(heads, t.body[0])
		if len(t.body) == len(t.track) && full.IsZero() {
			full = engine.Say("{0}팀은 이동 선이 꽉 차 있어 꼬리사람이 비운 칸으로 들어갑니다.", "Team {0} fills its loop, so its head takes the cell that the tail leaves.", i+1)
		}
	}
	if len(heads) == 0 {
		return engine.Say("움직일 팀이 없습니다.", "There is no team to move.")
	}
	return engine.Join(" ", engine.Say("모두 한 칸씩 움직여 머리사람이 {0}에 섭니다.", "Everyone moves one cell. The {1|head is|heads are} now at {0}.", heads, len(heads)), full)
}

func (g *game) throwCaption() engine.Text {
	way := engine.Say("{0}행", "row {0}", engine.Index(g.lane.start.Row))
	if g.lane.flies == engine.Up || g.lane.flies == engine.Down {
		way = engine.Say("{0}열", "column {0}", engine.Index(g.lane.start.Col))
	}
	flight := engine.Say("공이 {0}을 따라 {1}{로} 날아갑니다.", "The ball flies {1} along {0}.", way, g.lane.flies.Name())
	if g.hit == miss {
		return engine.Join(" ", flight, engine.Say("그 줄에는 아무도 없습니다.", "Nobody stands in that lane."))
	}
	return engine.Join(" ", flight, engine.Say("{0}에 선 {1}팀의 {2}번째 사람이 처음으로 맞습니다.",
		"The first in its way is person {2} of team {1}, at {0}.", g.hitCell(), g.hit.team+1, g.hit.place+1))
}

func (g *game) scoreCaption() engine.Text {
	text := engine.Say("맞은 사람이 없어 점수도 방향도 그대로입니다.", "Nobody was hit, so scores and directions stay as they are.")
	if g.hit != miss {
		text = engine.Say("{0}에서 {1}번째 사람이 맞아 {2}팀이 {1}² = {3}점을 얻습니다. 머리와 꼬리가 바뀌어 {4}에 선 사람이 1번이 됩니다.",
			"Person {1} was hit at {0}, so team {2} scores {1}² = {3}. Head and tail swap, so the one at {4} becomes person 1.",
			g.hitCell(), g.hit.place+1, g.hit.team+1, g.Now.Gain, g.teams[g.hit.team].body[0])
	}
	if g.Now.Round == g.rounds {
		return engine.Join(" ", text, engine.Say("총점은 {0}점입니다.", "The total is {0}.", g.Now.Score))
	}
	return text
}
