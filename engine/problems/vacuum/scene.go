package vacuum

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

const trailShown = 60

// compass names a heading as the rules do, since "left" already means the turn.
var compass = [...]kit.Words{
	engine.Up:    {"북쪽", "north"},
	engine.Right: {"동쪽", "east"},
	engine.Down:  {"남쪽", "south"},
	engine.Left:  {"서쪽", "west"},
}

// way lists up to some of the robot's cells, the latest first.
func (g *game) way(most int) []engine.Cell {
	way := []engine.Cell{g.at}
	for t := g.trail; t != nil && len(way) < most; t = t.before {
		way = append(way, t.at)
	}
	return way
}

func room(board engine.Grid, dirt []engine.Cell) engine.Scene {
	scene := kit.Walled(board, wall)
	scene.Fill(engine.Warn, engine.Soft, dirt...)
	return scene
}

// dot tells clean from dirty without colour, on the cells that nothing covers.
func dot(scene *engine.Scene, dirt []engine.Cell, covered ...engine.Cell) {
	for _, at := range dirt {
		if scene.Rows*scene.Cols <= 400 && !slices.Contains(covered, at) {
			scene.Label(engine.Heat(0), engine.Solid, at, "∴")
		}
	}
}

func sketch(s engine.Sheet) engine.Scene {
	scene := room(s.Grid, s.Grid.Find(dirty))
	for _, at := range s.Grid.Find(robot) {
		kit.Put(&scene, 0, at, engine.Rover, engine.Accent, "").Heading = heading(s)
	}
	return scene
}

func (g *game) View() engine.View {
	dirt := g.room.Find(dirty)
	scene := room(g.room, dirt)
	scene.Focus, scene.Follow = []engine.Cell{g.at}, true
	dot(&scene, dirt, g.at)
	kit.Draw(&scene, engine.Accent, engine.Soft, false, g.way(trailShown)...)
	kit.Put(&scene, 0, g.at, engine.Rover, engine.Accent, "").Heading = g.heading
	caption := table.Show(g, &g.Clock, &scene)
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("청소한 칸", "Cleaned", g.Now.Score), kit.Count("더러운 칸", "Dirty", len(dirt)), kit.Count("방향 d", "Heading d", int(g.heading-engine.Up))},
		Scene:    scene,
	}
}

func showStart(g *game, _ *engine.Scene) engine.Text {
	return engine.Say("로봇이 {0}에서 {1}을 보고 시작합니다. 입력의 r c는 0부터 세어 {2} {3}입니다.",
		"The robot starts at {0}, facing {1}. The input counts from 0, and gives that as {2} {3}.", g.at, compass[g.heading].Say(), g.at.Row, g.at.Col)
}

func showClean(g *game, scene *engine.Scene) engine.Text {
	scene.Label(engine.Good, engine.Outline, g.at, "+1")
	return engine.Say("{0}{이} 더러워 청소합니다. 지금까지 {1}칸입니다.", "{0} is dirty, so the robot cleans it. That makes {1}.", g.at, g.Now.Score)
}

func showMove(g *game, scene *engine.Scene) engine.Text {
	switch g.did {
	case turned:
		ahead := g.at.Next(g.heading)
		scene.Fill(engine.Warn, engine.Dashed, g.dirtyNeighbours()...)
		scene.Fill(engine.Bad, engine.Outline, ahead)
		return engine.Say("주변의 {0}{이} 더러워 왼쪽으로 돌아 {1}을 봅니다. 앞의 {2}{은} {3}이라 제자리에 있습니다.",
			"With dirt at {0}, it turns left to face {1}. {2} ahead is {3}, so it stays put.", g.dirtyNeighbours(), compass[g.heading].Say(), ahead, form.Describe(g.room.At(ahead)))
	case advanced:
		scene.Fill(engine.Good, engine.Outline, g.at)
		return engine.Say("주변에 더러운 칸이 있어 왼쪽으로 돌아 {0}을 봅니다. 앞의 {1}{이} 더러워 전진합니다.",
			"With a dirty neighbour, it turns left to face {0}. {1} ahead is dirty, so it steps there.", compass[g.heading].Say(), g.at)
	case backed:
		scene.Fill(engine.Accent, engine.Dashed, g.at)
		scene.Label(engine.Accent, engine.Outline, g.at, g.heading.Turn(2).Arrow())
		return engine.Say("주변에 더러운 칸이 없어 {0}을 본 채 {1}{로} 후진합니다.", "No neighbour is dirty, so it backs up to {1}, still facing {0}.", compass[g.heading].Say(), g.at)
	}
	behind := g.at.Next(g.heading.Turn(2))
	scene.Fill(engine.Bad, engine.Outline, behind)
	kit.Put(scene, 1, behind, engine.Cross, engine.Bad, "")
	return engine.Say("주변에 더러운 칸이 없고 뒤의 {0}{이} 벽이라 멈춥니다. 모두 {1}칸을 청소했습니다.",
		"No neighbour is dirty and {0} behind it is a wall, so it halts, with {1} cleaned.", behind, g.Now.Score)
}
