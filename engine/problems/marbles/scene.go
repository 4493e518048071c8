package marbles

import (
	"math"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var roles = [...]engine.Role{red: engine.Bad, blue: engine.Accent}

func sketch(s engine.Sheet) engine.Scene {
	scene := kit.Walled(s.Grid, wall)
	for at, value := range s.Grid.All() {
		if value == hole {
			kit.Put(&scene, -1-s.Grid.Index(at), at, engine.Ring, engine.Ink, "")
		} else if value > hole {
			kit.Put(&scene, s.Grid.Index(at), at, engine.Disc, roles[value-redMark], form.Spell(value))
		}
	}
	return scene
}

func (g *game) View() engine.View {
	scene := sketch(engine.Sheet{Grid: g.cells})
	scene.Table = kit.MovesTable(g.plan, g.Now.Round)
	for colour, at := range g.now {
		if g.dropped(at) {
			scene.Exits = append(scene.Exits, engine.Exit{ID: colour, To: at})
			scene.Fill(roles[colour], engine.Outline, at)
		} else {
			kit.Put(&scene, colour, at, engine.Disc, roles[colour], form.Spell(redMark+colour))
		}
		if g.Now.Round > 0 {
			kit.Draw(&scene, roles[colour], engine.Soft, false, g.before[colour], at)
			if !g.dropped(at) {
				scene.Fill(roles[colour], engine.Dashed, at.Next(g.plan[g.Now.Round-1]))
			}
		}
	}
	kit.Focus(&scene, g.now[red])
	if g.now[red] == g.before[red] && g.now[blue] != g.before[blue] {
		kit.Focus(&scene, g.now[blue])
	}
	if g.won(g.now) {
		scene.Label(engine.Good, engine.Outline, g.now[red], "R ✓")
	} else if g.over(g.now) {
		scene.Label(engine.Bad, engine.Outline, g.now[blue], "B ×")
		kit.Focus(&scene, g.now[blue])
	}
	var caption engine.Text
	if g.Now.Round == 0 {
		caption = g.showOutlook(&scene)
	} else {
		caption = g.caption()
	}
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("기울인 횟수", "Tilts", g.Now.Round), kit.Count("남은 횟수", "Tilts left", g.rules.limit-g.Now.Round)},
		Scene:    scene,
	}
}

func (g *game) caption() engine.Text {
	to := g.plan[g.Now.Round-1]
	first := leader(g.before, to)
	var verdict engine.Text
	if g.won(g.now) {
		verdict = engine.Say("파란 구슬은 남았으므로 {0}번 만에 성공입니다.", "Blue stays on the tray, so this succeeds in {0} {0|tilt|tilts}.", g.Now.Round)
	} else if g.over(g.now) {
		verdict = engine.Say("파란 구슬이 빠졌으므로 이 순서는 실패입니다.", "Blue has dropped, so this sequence fails.")
	}
	return engine.Join(" ", engine.Say("{0}{로} 기울입니다.", "The tray tilts {0}.", to.Name()), g.whyStopped(first, to), g.whyStopped(1-first, to), verdict)
}

func (g *game) whyStopped(colour int, to engine.Direction) engine.Text {
	at, obstacle := g.now[colour], kit.WallName
	if at.Next(to) == g.now[1-colour] {
		obstacle = form.Describe(blueMark - colour)
	}
	text := engine.Say("{0}{은} {1}에 막혀 {2}에서 멈춥니다.", "The {0} stops at {2}, against the {1}.")
	if g.dropped(at) {
		text = engine.Say("{0}{은} {2}의 구멍에 빠집니다.", "The {0} drops into the hole at {2}.")
	} else if at == g.before[colour] {
		text = engine.Say("{0}{은} {1}에 막혀 움직이지 않습니다.", "The {0} is against the {1} already.")
	}
	return text.With(form.Describe(redMark+colour), obstacle, at)
}

// showOutlook opens the run, and accounts for an answer of -1.
func (g *game) showOutlook(scene *engine.Scene) engine.Text {
	switch found := g.search(g.now, math.MaxInt); {
	case len(found.win) > maxTilts:
		tooLong := engine.Say("가장 빠른 방법도 {0}번을 기울여야 해서 10번을 넘습니다. 답은 -1입니다.", "The shortest way takes {0} tilts, which is more than 10. The answer is -1.", len(found.win))
		if len(g.plan) > 0 {
			return tooLong
		}
		g.drawRoute(scene, found.win)
		scene.Table = routeTable(found.win)
		return engine.Join(" ", tooLong, engine.Say("화살표는 빨간 구슬의 경로이며, 11번째부터는 점선입니다. B는 파란 구슬만 움직이는 차례입니다.",
			"Arrows show red's way, dashed past the tenth tilt. In a tilt marked B only blue moves."))
	case found.win != nil:
		return engine.Say("빨간 구슬은 {0}, 파란 구슬은 {1}에 있습니다. 최소 {2}번 기울이면 됩니다.", "Red is at {0} and blue at {1}. The shortest way takes {2} {2|tilt|tilts}.", g.now[red], g.now[blue], len(found.win))
	case found.redDrops:
		return engine.Say("두 구슬이 놓일 수 있는 배치는 {0}가지인데, 빨간 구슬이 빠질 때마다 파란 구슬이 함께 빠집니다. 답은 -1입니다.",
			"The marbles can reach {0} {0|position|positions}, and wherever red drops, blue drops with it. The answer is -1.", found.states)
	default:
		return engine.Say("두 구슬이 놓일 수 있는 배치는 {0}가지인데, 어디서도 빨간 구슬이 구멍에 닿지 못합니다. 답은 -1입니다.",
			"The marbles can reach {0} {0|position|positions}, and red gets to the hole from none. The answer is -1.", found.states)
	}
}
