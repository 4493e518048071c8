package shark

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

const sharkID = -1

// school draws the fish: edible ones green, equal ones grey, and larger ones on a blocked cell.
func school(sea engine.Grid, size int) engine.Scene {
	scene := kit.Blank(sea)
	for at, fish := range sea.All() {
		role := engine.Good
		switch {
		case fish == 0 || fish == marker:
			continue
		case fish == size:
			role = engine.Muted
		case fish > size:
			role = engine.Ink
			scene.Fill(engine.Ink, engine.Soft, at)
		}
		kit.Put(&scene, sea.Index(at), at, engine.Fish, role, strconv.Itoa(fish))
	}
	return scene
}

func sketch(s engine.Sheet) engine.Scene {
	scene := school(s.Grid, 2)
	for i, at := range s.Grid.Find(marker) {
		kit.Put(&scene, sharkID-i, at, engine.Fin, engine.Accent, "2")
	}
	return scene
}

// route is one of the shortest ways to the prey. They all give the same result.
func (g *game) route() []engine.Cell { return kit.CellsAt(g.sea, g.reach.Path(g.sea.Index(g.prey[0]))) }

// theShark is the last piece of a scene.
func theShark(scene *engine.Scene) *engine.Piece { return &scene.Pieces[len(scene.Pieces)-1] }

func (g *game) View() engine.View {
	scene := school(g.sea, g.size)
	kit.Put(&scene, sharkID, g.at, engine.Fin, engine.Accent, strconv.Itoa(g.size))
	kit.Focus(&scene, g.at)
	caption := table.Show(g, &g.Clock, &scene)
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("시간", "Time", g.Now.Score), kit.Count("크기", "Size", g.size), kit.Count("성장까지", "Meals to grow", g.size-g.eaten)},
		Scene:    scene,
	}
}

func showStart(g *game, _ *engine.Scene) engine.Text {
	return engine.Say("크기 2인 상어가 {0}에서 시작합니다. 작은 물고기는 먹고, 같은 크기는 지나가고, 큰 물고기는 피해 가야 합니다.",
		"The shark starts at {0} with size 2. It eats smaller fish, swims through equal ones, and goes round larger ones.", g.at)
}

func showEat(g *game, scene *engine.Scene) engine.Text {
	way, shark := g.route(), theShark(scene)
	last := len(way) - 1
	shark.Via, shark.Heading, shark.Pulse = way[:last], way[last-1].Towards(way[last]), g.eaten == 0
	kit.Draw(scene, engine.Accent, engine.Soft, false, way...)
	scene.Label(engine.Accent, engine.Outline, g.at, "+"+strconv.Itoa(g.Now.Gain))
	meal := engine.Say("{0}칸 헤엄쳐 {1}의 크기 {2} 물고기를 먹습니다. 시간은 {3}입니다.", "It swims {0} {0|step|steps} and eats the fish of size {2} at {1}. The time is {3}.", g.Now.Gain, g.at, g.meal, g.Now.Score)
	if g.eaten == 0 {
		return engine.Join(" ", meal, engine.Say("{0}마리를 채워 크기가 {1}{이} 됩니다.", "That is {0} meals, so it grows to size {1}.", g.size-1, g.size))
	}
	return meal
}

func showSearch(g *game, scene *engine.Scene) engine.Text {
	if len(g.prey) > 0 {
		way := g.route()
		theShark(scene).Heading = way[0].Towards(way[1])
		kit.Focus(scene, g.prey...)
		kit.Draw(scene, engine.Accent, engine.Soft, false, way...)
		scene.Fill(engine.Good, engine.Outline, g.prey[0])
		scene.Fill(engine.Good, engine.Dashed, g.prey[1:]...)
	}
	for i, steps := range g.reach.Distance {
		if steps > 0 && (len(g.prey) == 0 || steps <= g.steps(g.prey[0])) {
			at := kit.CellAt(g.sea, i)
			scene.Fill(engine.Accent, engine.Soft, at)
			scene.Label(engine.Accent, engine.Soft, at, strconv.Itoa(steps))
		}
	}
	return g.searchCaption()
}

func (g *game) searchCaption() engine.Text {
	switch {
	case len(g.prey) == 0:
		return engine.Say("갈 수 있는 칸에 크기 {0}보다 작은 물고기가 없어 끝납니다. 걸린 시간은 {1}입니다.", "No fish smaller than {0} can be reached, so the run is over at time {1}.", g.size, g.Now.Score)
	case len(g.prey) == 1:
		return engine.Say("크기 {0}보다 작은 물고기 중 {1}{이} 거리 {2}{로} 가장 가깝습니다.", "Of the fish smaller than {0}, the nearest is {1}, at distance {2}.", g.size, g.prey[0], g.steps(g.prey[0]))
	}
	reason := engine.Say("가장 위에 있는", "the top-most")
	if g.prey[0].Row == g.prey[1].Row {
		reason = engine.Say("가장 위 행에서 가장 왼쪽인", "the left-most in the top row of them")
	}
	return engine.Say("{0}{이} 모두 거리 {1}입니다. 그중 {2} {3}{을} 고릅니다.", "{0} tie at distance {1}. It picks {3}, {2}.", g.prey, g.steps(g.prey[0]), reason, g.prey[0])
}
