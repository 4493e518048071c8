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

func (g *game) scene() engine.Scene {
	advances := g.Now.Round
	if !g.BetweenRounds(phases) {
		advances--
	}
	scene := battlefield(g.board, advances)
	switch g.Now.Phase {
	case engine.StartPhase:
		kit.Focus(&scene, g.archers...)
		g.drawRanges(&scene)
	case "aim":
		g.drawRanges(&scene)
		g.drawAims(&scene)
	case "shoot":
		g.drawShots(&scene)
	case "advance":
		kit.Focus(&scene, g.escaped...)
		for _, at := range g.escaped {
			kit.Put(&scene, enemyID(g.board, at, advances-1), at.Next(engine.Down), engine.Shield, engine.Bad, "")
			scene.Fill(engine.Bad, engine.Dashed, at.Next(engine.Down))
		}
	}
	for i, archer := range g.archers {
		kit.Put(&scene, i, archer, engine.Bow, engine.Series(i), strconv.Itoa(i+1))
	}
	scene.Table = g.table()
	return scene
}

// drawRanges gives each range a contour, which comes down behind the wall on both sides
// of its archer. A cell has only the tint of the nearest archer, since tints blend into grey.
func (g *game) drawRanges(scene *engine.Scene) {
	for index := range g.board.Cells {
		at := engine.Cell{Row: index / g.board.Cols, Col: index % g.board.Cols}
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

func (g *game) drawAims(scene *engine.Scene) {
	for i, tied := range g.targets {
		if len(tied) > 0 {
			kit.Draw(scene, engine.Series(i), engine.Dashed, false, g.archers[i], tied[0])
		}
		for _, at := range tied {
			scene.Label(engine.Series(i), engine.Soft, at, strconv.Itoa(distance(g.archers[i], at)))
		}
	}
	hit, _ := g.hits()
	kit.Focus(scene, hit...)
	for _, at := range hit {
		kit.Put(scene, markID(g.board, at), at, engine.Sight, engine.Bad, "")
	}
}

func (g *game) drawShots(scene *engine.Scene) {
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
}

func (g *game) table() engine.Table {
	table := kit.Headed("궁수", "Archer", "열", "Column", "표적", "Target", "거리", "Distance")
	for i, archer := range g.archers {
		if g.BetweenRounds(phases) || len(g.targets[i]) == 0 {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), "–", "–")
		} else {
			table.Add(engine.Series(i), false, i+1, engine.Index(archer.Col), g.targets[i][0], distance(archer, g.targets[i][0]))
		}
	}
	return table
}
