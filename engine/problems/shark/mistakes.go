package shark

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "first-met", Name: engine.Say("BFS에서 처음 만난 물고기", "The first fish that the search meets"),
		Why: engine.Say("상, 좌, 우, 하 순서로 탐색해도 처음 만난 물고기가 가장 위, 가장 왼쪽이라는 보장은 없습니다. 같은 거리의 물고기를 모두 비교해야 합니다.",
			"Searching up, left, right, down does not always meet the top-most, left-most fish first. Compare all at the least distance."),
		Trap: "4\n0 0 0 0\n0 0 0 0\n0 9 0 1\n1 0 3 1\n", Apply: kit.Swap(func(g *game) { g.rules.choose = firstMet }),
	},
	{
		ID: "equal-blocks", Name: engine.Say("같은 크기를 지나가지 못함", "An equal fish blocks the way"),
		Why:  engine.Say("크기가 같은 물고기를 벽으로 봅니다. 먹지는 못해도 지나갈 수 있습니다.", "A fish of equal size is treated as an obstacle. The shark swims through it without eating it."),
		Trap: "3\n9 2 0\n0 3 1\n0 0 0\n", Apply: kit.Swap(func(g *game) {
			g.rules.mayEnter = func(g *game, at engine.Cell) bool { return g.sea.At(at) < g.size }
		}),
	},
	{
		ID: "no-detours", Name: engine.Say("행·열 차이로 거리 계산", "Distance ignores the detours"),
		Why: engine.Say("행 차이와 열 차이의 합은 큰 물고기를 돌아가는 길과 막힌 물고기를 놓칩니다. BFS로 재야 합니다.",
			"Row difference plus column difference misses detours round larger fish, and fish that are sealed off. Use a breadth-first search."),
		Trap: "2\n9 3\n3 1\n", Apply: kit.Swap(func(g *game) { g.rules.mayEnter = func(*game, engine.Cell) bool { return true } }),
	},
	{
		ID: "marker-stays", Name: engine.Say("9를 지우지 않음", "The 9 stays on the board"),
		Why: engine.Say("시작 칸의 9가 큰 물고기처럼 길을 막고, 상어가 9보다 커지면 먹이가 됩니다. 시작 칸은 0으로 바꿔야 합니다.",
			"The 9 blocks the start cell like a large fish, and is eaten once the shark outgrows it. Make that cell 0."),
		Trap: "3\n2 0 1\n0 9 1\n5 2 0\n", Apply: kit.Swap(func(g *game) { g.sea = g.Board() }),
	},
	{
		ID: "sealed-stop", Name: engine.Say("막힌 먹이가 있으면 끝냄", "Stopping at a fish out of reach"),
		Why: engine.Say("먹을 수 있는 크기인데 닿을 수 없는 물고기가 하나라도 있으면 끝냅니다. 그 물고기만 건너뛰고, 닿는 먹이가 하나도 없을 때 끝내야 합니다.",
			"The run ends as soon as any edible fish is out of reach. Pass over that fish, and end only when none can be reached."),
		Trap: "3\n0 0 1\n9 3 3\n3 1 0\n", Apply: kit.Swap(func(g *game) { g.rules.choose = noneIfAnySealed }),
	},
	{
		ID: "sealed-drop", Name: engine.Say("지금 못 가는 먹이를 영영 버림", "A fish out of reach is forgotten"),
		Why: engine.Say("지금 닿을 수 없는 먹이를 후보에서 아예 지웁니다. 상어가 자라면 길이 열리므로 매번 모든 물고기를 다시 살펴야 합니다.",
			"An edible fish that is out of reach now is dropped for good. The way may open as the shark grows, so look at every fish each time."),
		Trap: "3\n0 0 1\n3 0 9\n1 3 1\n", Apply: kit.Swap(func(g *game) { g.rules.choose = forgetSealed }),
	},
}

func firstMet(g *game) []engine.Cell {
	s := kit.NewSearch(len(g.sea.Cells), g.sea.Index(g.at))
	for i := 0; i < len(s.Order); i++ { //nolint:intrange // the queue grows
		at := kit.CellAt(g.sea, s.Order[i])
		if g.edible(at) {
			return []engine.Cell{at}
		}
		for _, d := range [...]engine.Direction{engine.Up, engine.Left, engine.Right, engine.Down} {
			if next := at.Next(d); g.sea.Has(next) && mayEnter(g, next) {
				s.Reach(s.Order[i], g.sea.Index(next))
			}
		}
	}
	return nil
}

// sealed lists the edible fish that the last search did not reach.
func sealed(g *game) []engine.Cell {
	var fish []engine.Cell
	for at := range g.sea.All() {
		if g.edible(at) && g.steps(at) == kit.Unreached {
			fish = append(fish, at)
		}
	}
	return fish
}

func noneIfAnySealed(g *game) []engine.Cell {
	if len(sealed(g)) > 0 {
		return nil
	}
	return nearestPrey(g)
}

// forgetSealed takes them out of the sea. The shark could swim through them anyway.
func forgetSealed(g *game) []engine.Cell {
	g.sea = g.sea.Clone()
	for _, at := range sealed(g) {
		g.sea.Set(at, 0)
	}
	return nearestPrey(g)
}
