package castle

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) startCaption() engine.Text {
	if noEnemyLeft(g) {
		return engine.Say("적이 하나도 없어 바로 끝납니다. 처치 수는 0입니다.", "There is no enemy, so the game is over at once with 0 kills.")
	}
	return engine.Say("궁수를 {0}, {1}, {2}열에 세웁니다. 사거리는 {3}, 적은 {4}명입니다.",
		"The archers stand in columns {0}, {1} and {2}, with range {3}, against {4} {4|enemy|enemies}.",
		engine.Index(g.archers[0].Col), engine.Index(g.archers[1].Col), engine.Index(g.archers[2].Col), g.reach, len(g.board.Find(enemy)))
}

func (g *game) aimCaption() engine.Text {
	var lines []engine.Text
	for i, tied := range g.targets {
		switch len(tied) {
		case 0:
			lines = append(lines, engine.Say("궁수 {0}: 거리 {1} 이내에 적이 없습니다.", "Archer {0}: no enemy within {1}.", i+1, g.reach))
		case 1:
			lines = append(lines, engine.Say("궁수 {0}: 거리 {1}{로} 가장 가까운 {2}{을} 노립니다.",
				"Archer {0}: {2} is nearest, at distance {1}.", i+1, kit.Apart(g.archers[i], tied[0]), tied[0]))
		default:
			lines = append(lines, engine.Say("궁수 {0}: 거리 {1}인 {3} 중 가장 왼쪽 {2}{을} 노립니다.",
				"Archer {0}: {3} tie at distance {1}; {2} is leftmost.", i+1, kit.Apart(g.archers[i], tied[0]), tied[0], tied))
		}
	}
	return engine.Join("\n", lines...)
}

// hits lists the enemies picked this turn, and how many arrows each takes.
func (g *game) hits() (hit []engine.Cell, arrows []int) {
	for _, tied := range g.targets {
		if len(tied) == 0 {
			continue
		}
		if i := slices.Index(hit, tied[0]); i >= 0 {
			arrows[i]++
		} else {
			hit, arrows = append(hit, tied[0]), append(arrows, 1)
		}
	}
	return hit, arrows
}

func (g *game) shootCaption() engine.Text {
	hit, arrows := g.hits()
	if len(hit) == 0 {
		return engine.Say("노린 적이 없어 아무도 쏘지 않습니다.", "Nobody has a target, so no arrow flies.")
	}
	parts := []engine.Text{engine.Say("{0}의 적 {1}명을 처치합니다(누적 {2}명).",
		"{1} {1|enemy falls|enemies fall} at {0}, making {2} in all.", hit, len(hit), g.Now.Score)}
	for i, count := range arrows {
		if count > 1 {
			parts = append(parts, engine.Say("{0}의 적은 화살을 {1}발 맞았지만 한 번만 셉니다.", "The one at {0} takes {1} arrows but counts once.", hit[i], count))
		}
	}
	return engine.Join(" ", parts...)
}

func (g *game) advanceCaption() engine.Text {
	var escapes engine.Text
	if len(g.escaped) > 0 {
		escapes = engine.Say("{0}의 적 {1}명이 성벽에 닿아 빠집니다. 처치로 세지 않습니다.",
			"{1} from {0} {1|reaches|reach} the wall and {1|leaves|leave}, which is no kill.", g.escaped, len(g.escaped))
	}
	if left := len(g.board.Find(enemy)); left > 0 {
		return engine.Join(" ", engine.Say("적 {0}명이 한 칸 내려옵니다.", "{0} {0|enemy moves|enemies move} down a row.", left), escapes)
	}
	return engine.Join(" ", escapes, engine.Say("남은 적이 없어 끝납니다. 이 배치로 {0}명을 처치했습니다.",
		"No enemy is left: this placement made {0} {0|kill|kills}.", g.Now.Score))
}
