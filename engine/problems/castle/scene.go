package castle

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) View() engine.View {
	scene := battlefield(g.board, g.advances())
	caption := table.Show(g, &g.Clock, &scene)
	for i, archer := range g.archers {
		kit.Put(&scene, i, archer, engine.Bow, engine.Series(i), strconv.Itoa(i+1))
	}
	scene.Table = g.archerTable()
	return engine.View{
		Caption: caption,
		Counters: []engine.Counter{
			kit.Count("처치", "Kills", g.Now.Score),
			kit.Count("놓침", "Escaped", len(g.missed)),
			kit.Count("남은 적", "Left", len(g.board.Find(enemy))),
		},
		Scene: scene,
	}
}

func (g *game) betweenTurns() bool { return g.Now.Round == 0 || g.Now.Phase == advancePhase.ID }

// advances is how many rows the enemies have come down.
func (g *game) advances() int {
	if g.betweenTurns() {
		return g.Now.Round
	}
	return g.Now.Round - 1
}

func sketch(s engine.Sheet) engine.Scene { return battlefield(s.Grid, 0) }

// enemyID is the index of the cell that the enemy started on, after the archers' IDs.
func enemyID(board engine.Grid, at engine.Cell, advances int) int {
	return archerCount + board.Index(at.Ahead(engine.Up, advances))
}

// markID is for what is drawn over a cell or stands on the wall. It is no archer's or enemy's.
func markID(board engine.Grid, at engine.Cell) int { return -1 - board.Index(at) }

func battlefield(board engine.Grid, advances int) engine.Scene {
	scene := kit.Blank(board)
	scene.Below = 1
	for col := range board.Cols {
		at := engine.Cell{Row: board.Rows, Col: col}
		kit.Put(&scene, markID(board, at), at, engine.Rampart, engine.Muted, "")
	}
	for _, at := range board.Find(enemy) {
		kit.Put(&scene, enemyID(board, at, advances), at, engine.Shield, engine.Ink, "")
	}
	return scene
}

func showStart(g *game, scene *engine.Scene) engine.Text {
	kit.Focus(scene, g.archers...)
	g.drawRanges(scene)
	return g.startCaption()
}

func showAdvance(g *game, scene *engine.Scene) engine.Text {
	kit.Focus(scene, g.escaped...)
	for _, at := range g.escaped {
		kit.Put(scene, enemyID(g.board, at, g.advances()-1), at.Next(engine.Down), engine.Shield, engine.Bad, "")
		scene.Fill(engine.Bad, engine.Dashed, at.Next(engine.Down))
	}
	return g.advanceCaption()
}

// drawRanges gives each range a contour, which comes down behind the wall on both sides
// of its archer. A cell has only the tint of the nearest archer, since tints blend into grey.
func (g *game) drawRanges(scene *engine.Scene) {
	for index := range g.board.Cells {
		at := kit.CellAt(g.board, index)
		nearest, least := 0, g.reach+1
		for i, archer := range g.archers {
			d := g.rules.distance(archer, at)
			if d > g.reach {
				continue
			}
			scene.Fill(engine.Series(i), engine.Contour, at)
			if at.Row == g.board.Rows-1 {
				scene.Fill(engine.Series(i), engine.Contour, at.Next(engine.Down))
			}
			if d < least {
				nearest, least = i, d
			}
		}
		if least <= g.reach {
			scene.Fill(engine.Series(nearest), engine.Soft, at)
		}
	}
}

func showAim(g *game, scene *engine.Scene) engine.Text {
	g.drawRanges(scene)
	for i, tied := range g.targets {
		if len(tied) > 0 {
			kit.Draw(scene, engine.Series(i), engine.Dashed, false, g.archers[i], tied[0])
		}
		for _, at := range tied {
			scene.Label(engine.Series(i), engine.Soft, at, strconv.Itoa(kit.Apart(g.archers[i], at)))
		}
	}
	hit, _ := g.hits()
	kit.Focus(scene, hit...)
	for _, at := range hit {
		kit.Put(scene, markID(g.board, at), at, engine.Sight, engine.Bad, "")
	}
	return g.aimCaption()
}

func showShoot(g *game, scene *engine.Scene) engine.Text {
	for i, tied := range g.targets {
		if len(tied) > 0 {
			kit.Draw(scene, engine.Series(i), engine.Solid, true, g.archers[i], tied[0])
		}
	}
	hit, arrows := g.hits()
	kit.Focus(scene, hit...)
	for i, at := range hit {
		kit.Put(scene, markID(g.board, at), at, engine.Cross, engine.Bad, "")
		text := "+1"
		if arrows[i] > 1 {
			text = "×" + strconv.Itoa(arrows[i]) + " → +1"
		}
		scene.Label(engine.Ink, engine.Outline, at, text)
	}
	return g.shootCaption()
}

func (g *game) archerTable() engine.Table {
	table := kit.Headed("궁수", "Archer", "열", "Column", "표적", "Target", "거리", "Distance")
	for i, archer := range g.archers {
		if g.betweenTurns() || len(g.targets[i]) == 0 {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), "–", "–")
		} else {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), g.targets[i][0], kit.Apart(archer, g.targets[i][0]))
		}
	}
	return table
}
