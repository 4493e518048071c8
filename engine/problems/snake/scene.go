package snake

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) apples() []engine.Cell {
	var found []engine.Cell
	for i, holds := range g.cells {
		if holds&apple != 0 {
			found = append(found, engine.Cell{Row: i / g.side, Col: i % g.side})
		}
	}
	return found
}

func (g *game) headFirst() []engine.Cell {
	cells := slices.Clone(g.snake)
	slices.Reverse(cells)
	return cells
}

func sketch(s engine.Sheet) engine.Scene { return begin(s).scene() }

func (g *game) scene() engine.Scene {
	scene := engine.Scene{Rows: g.side, Cols: g.side}
	for _, at := range g.apples() {
		kit.Put(&scene, 1+at.Row*g.side+at.Col, at, engine.Fruit, engine.Bad, "")
	}
	head := kit.Put(&scene, 0, g.head(), engine.Face, engine.Good, "")
	head.Heading, head.Body, head.Pulse = g.heading, g.headFirst()[1:], g.Now.Gain > 0
	scene.Table = kit.Headed("시각 X", "Second X", "전환", "Turn")
	lit := g.turns
	if g.Now.Phase == turnPhase.ID {
		lit--
	}
	// A timetable can have 100,000 rows, and only those near the next turn are ever shown.
	for i := max(0, lit-100); i < min(len(g.timetable), lit+100); i++ {
		scene.Table.Add("", i == lit, g.timetable[i][0], turnName(g.timetable[i]))
	}
	if len(g.timetable) < lit+100 {
		scene.Table.Add("", lit == len(g.timetable), "…", engine.Say("계속 직진", "straight on"))
	}
	return scene
}

func turnName(turn [2]int) engine.Text {
	if turn[1] == 1 {
		return engine.Say("D(오른쪽)", "D (right)")
	}
	return engine.Say("L(왼쪽)", "L (left)")
}

func (g *game) View() engine.View {
	scene := g.scene()
	scene.Focus, scene.Follow = []engine.Cell{g.head()}, true
	caption := table.Show(g, &g.Clock, &scene)
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("지난 시간", "Seconds", g.Now.Round), kit.Count("길이", "Length", len(g.snake)), kit.Count("남은 사과", "Apples", len(g.apples()))},
		Scene:    scene,
	}
}

func showStart(g *game, _ *engine.Scene) engine.Text {
	return engine.Say("뱀이 {0}에서 오른쪽을 보고 출발합니다. 사과는 {1}개입니다.", "The snake starts at {0}, heading right, with {1} {1|apple|apples} about.", g.head(), len(g.apples()))
}

func showTurn(g *game, scene *engine.Scene) engine.Text {
	if next := g.head().Next(g.heading); g.onBoard(next) {
		scene.Fill(engine.Accent, engine.Dashed, next)
	}
	scene.Label(engine.Accent, engine.Outline, g.head(), letter(g.timetable[g.turns-1]))
	return engine.Say("{0}초의 이동을 마쳤으므로 시간표대로 {1} 회전합니다. 다음 초부터 화면의 {2}{로} 갑니다.",
		"The move of second {0} is done, so the timetable turns it {1}. From the next second it heads {2} on the board.", g.Now.Round, turnName(g.timetable[g.turns-1]), g.heading.Name())
}

func showMove(g *game, scene *engine.Scene) engine.Text {
	head := g.head()
	switch {
	case g.over:
		return showCrash(g, scene)
	case g.Now.Gain > 0:
		return engine.Say("{0}의 사과를 먹습니다. 꼬리가 그대로 남아 길이가 {1}{이} 됩니다.", "It eats the apple at {0}. The tail stays, so the length is now {1}.", head, len(g.snake))
	}
	return engine.Say("머리가 {0}{로} 갑니다. 사과가 없어 꼬리도 한 칸 따라오고 길이는 {1} 그대로입니다.", "The head moves to {0}. With no apple there the tail follows, and the length stays {1}.", head, len(g.snake))
}

func showCrash(g *game, scene *engine.Scene) engine.Text {
	head := g.head()
	next := head.Next(g.heading)
	if !g.onBoard(next) {
		scene.Fill(engine.Bad, engine.Outline, head)
		scene.Label(engine.Bad, engine.Outline, head, g.heading.Arrow()+" ×")
		return engine.Say("{0}의 {1}은 벽입니다. 부딪히는 이 초까지 세어 {2}초에 끝납니다.", "Going {1} from {0} hits the wall. This second counts, so the game ends at {2}.", head, g.heading.Name(), g.Now.Round)
	}
	scene.Fill(engine.Bad, engine.Outline, next)
	kit.Put(scene, -1, next, engine.Cross, engine.Bad, "")
	if next == g.snake[0] {
		return engine.Say("{0}에는 아직 꼬리가 있습니다. 꼬리보다 머리가 먼저 움직이므로 부딪혀 {1}초에 끝납니다.",
			"The tail is still on {0}. The head moves first, so it crashes and the game ends at {1}.", next, g.Now.Round)
	}
	return engine.Say("{0}{은} 자기 몸입니다. 부딪혀 {1}초에 끝납니다.", "{0} is its own body. It crashes, and the game ends at {1}.", next, g.Now.Round)
}
