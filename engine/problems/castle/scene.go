package castle

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) View() engine.View {
	return engine.View{
		Caption: g.caption(),
		Counters: []engine.Counter{
			kit.Count("처치", "Kills", g.Now.Score),
			kit.Count("놓침", "Escaped", g.missed),
			kit.Count("남은 적", "Left", len(g.board.Find(enemy))),
		},
		Scene: g.scene(),
	}
}

func sketch(s engine.Sheet) engine.Scene { return battlefield(s.Grid, 0) }

// enemyID is the index of the cell that the enemy started on, after the archers' IDs.
func enemyID(board engine.Grid, at engine.Cell, advances int) int {
	return archerCount + board.Index(at.Ahead(engine.Up, advances))
}

func battlefield(board engine.Grid, advances int) engine.Scene {
	scene := kit.Blank(board)
	scene.Below = 1
	for col := range board.Cols {
		scene.Fill(engine.Wall, engine.Solid, engine.Cell{Row: board.Rows, Col: col})
	}
	for _, at := range board.Find(enemy) {
		kit.Put(&scene, enemyID(board, at, advances), at, engine.Shield, engine.Ink, "")
	}
	return scene
}

func (g *game) scene() engine.Scene {
	advances := g.Now.Round
	if !g.BetweenRounds(phases) {
		advances--
	}
	scene := battlefield(g.board, advances)
	for i, archer := range g.archers {
		kit.Put(&scene, i, archer, engine.Bow, engine.Series(i), strconv.Itoa(i+1))
	}
	switch g.Now.Phase {
	case engine.StartPhase:
		g.drawRanges(&scene)
	case "aim":
		g.drawRanges(&scene)
		g.drawAims(&scene)
	case "shoot":
		g.drawShots(&scene)
	case "advance":
		for _, at := range g.escaped {
			kit.Put(&scene, enemyID(g.board, at, advances-1), at.Next(engine.Down), engine.Shield, engine.Bad, "").Faint = true
			scene.Fill(engine.Bad, engine.Dashed, at.Next(engine.Down))
		}
	}
	scene.Table = g.table()
	return scene
}

func (g *game) drawRanges(scene *engine.Scene) {
	for i, archer := range g.archers {
		for at := range g.board.All() {
			if g.rules.distance(archer, at) <= g.reach {
				scene.Fill(engine.Series(i), engine.Soft, at)
			}
		}
	}
}

func (g *game) drawAims(scene *engine.Scene) {
	for i, tied := range g.targets {
		if len(tied) == 0 {
			continue
		}
		scene.Fill(engine.Series(i), engine.Dashed, tied[1:]...)
		scene.Fill(engine.Series(i), engine.Outline, tied[0])
		kit.Draw(scene, engine.Series(i), engine.Dashed, false, g.archers[i], tied[0])
		for _, at := range tied {
			scene.Label(engine.Series(i), engine.Soft, at, strconv.Itoa(distance(g.archers[i], at)))
		}
	}
}

func (g *game) drawShots(scene *engine.Scene) {
	for i, tied := range g.targets {
		if len(tied) > 0 {
			kit.Draw(scene, engine.Series(i), engine.Solid, true, g.archers[i], tied[0])
		}
	}
	hit, arrows := g.hits()
	for i, at := range hit {
		kit.Put(scene, -1-i, at, engine.Cross, engine.Bad, "")
		text := "+1"
		if arrows[i] > 1 {
			text = "×" + strconv.Itoa(arrows[i]) + " → +1"
		}
		scene.Label(engine.Accent, engine.Outline, at, text)
	}
}

func (g *game) table() engine.Table {
	table := engine.Table{Head: []engine.Text{engine.Say("궁수", "Archer"), engine.Say("열", "Column"), engine.Say("표적", "Target"), engine.Say("거리", "Distance")}}
	for i, archer := range g.archers {
		if g.BetweenRounds(phases) || len(g.targets[i]) == 0 {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), "–", "–")
		} else {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), g.targets[i][0], distance(archer, g.targets[i][0]))
		}
	}
	return table
}
