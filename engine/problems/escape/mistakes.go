package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "east-seam", Name: engine.Say("동쪽 면을 뒤집지 않고 이음", "The east seam is not reversed"),
		Why: engine.Say("밖에서 본 동쪽 면은 왼쪽이 남쪽입니다. 0부터 셀 때 윗면의 i행은 동쪽 면의 M − 1 − i열과 만납니다.",
			"Seen from outside, the east side has south on its left. Counting from 0, row i of the top meets its column M − 1 − i."),
		Trap:  "6 2 1\n0 1 0 0 0 0\n0 1 1 0 0 0\n1 3 3 1 4 0\n1 3 3 0 0 0\n0 1 1 0 0 0\n0 0 0 0 0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n0 0\n2 5 3 70\n",
		Apply: swap(func(r *rules) { r.topSeam = unreversed(east) }),
	},
	{
		ID: "north-seam", Name: engine.Say("북쪽 면을 뒤집지 않고 이음", "The north seam is not reversed"),
		Why: engine.Say("밖에서 본 북쪽 면은 왼쪽이 동쪽입니다. 0부터 셀 때 윗면의 i열은 북쪽 면의 M − 1 − i열과 만납니다.",
			"Seen from outside, the north side has east on its left. Counting from 0, column i of the top meets its column M − 1 − i."),
		Trap:  "5 2 1\n0 4 0 0 0\n0 0 1 0 0\n1 3 3 1 0\n1 3 3 1 0\n0 1 1 0 0\n0 0\n1 1\n0 0\n0 0\n1 1\n0 1\n1 0\n0 0\n0 2\n0 1\n4 4 3 6\n",
		Apply: swap(func(r *rules) { r.topSeam = unreversed(north) }),
	},
	{
		ID: "same-turn", Name: engine.Say("닫히는 턴에 들어감", "Entering a cell as it closes"),
		Why: engine.Say("확산이 이동보다 먼저입니다. 도착하는 턴이 닫히는 턴보다 작아야 들어갈 수 있고, 같으면 안 됩니다.",
			"Anomalies spread before the machine moves. It must arrive before the turn on which a cell closes, not on it."),
		Trap:  "7 2 1\n0 4 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 1 1 0 0 0\n0 0 3 3 1 0 0\n0 1 3 3 1 0 0\n0 0 1 1 0 0 0\n0 0 0 0 0 0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n2 0\n0 0\n3 0 0 3\n",
		Apply: swap(func(r *rules) { r.barred = barredNextTurn }),
	},
	{
		ID: "overwrite", Name: engine.Say("닫히는 턴을 덮어씀", "A closing turn is overwritten"),
		Why: engine.Say("칸마다 닫히는 턴을 미리 적으면서, 입력에서 뒤에 오는 이상 현상이 더 이른 값을 덮어씁니다. 최솟값을 남겨야 합니다.",
			"In a table of closing turns, an anomaly later in the input overwrites an earlier turn. Keep the least."),
		Trap:  "7 2 2\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 4\n0 0 0 1 1 0 0\n0 0 0 3 3 1 0\n0 0 1 3 3 1 0\n0 0 0 1 1 0 0\n0 0\n1 1\n0 1\n0 0\n0 0\n0 0\n0 0\n0 0\n2 0\n0 0\n2 2 3 9\n2 5 1 5\n",
		Apply: swap(func(r *rules) { r.closes = lastWriterCloses }),
	},
	{
		ID: "crossing", Name: engine.Say("다른 이상 현상에 막힘", "Anomalies stop one another"),
		Why: engine.Say("번진 칸을 장애물로 적으면 다른 이상 현상이 거기서 멈춥니다. 이상 현상끼리는 서로 지나갑니다.",
			"Writing a trail as obstacles stops the next anomaly that meets it. They pass through one another."),
		Trap:  "6 2 2\n0 0 0 0 4 0\n0 0 0 0 0 0\n0 0 1 1 0 0\n0 1 3 3 1 0\n0 1 3 3 0 0\n0 0 1 1 0 0\n1 0\n0 0\n0 1\n0 1\n0 0\n1 1\n1 1\n0 0\n2 1\n1 1\n1 3 0 1\n1 4 3 3\n",
		Apply: swap(func(r *rules) { r.stops = stopsAtTrails }),
	},
	{
		ID: "gate-closed", Name: engine.Say("출구가 닫혔는지 보지 않음", "The gate is never checked"),
		Why: engine.Say("시간의 벽과 바닥을 따로 탐색하면서 출구를 그냥 시작 칸으로 삼습니다. 내려오는 턴에 출구가 열려 있는지 확인해야 합니다.",
			"With one search for the cube and one for the floor, the second just starts at the gate. Check that it is still open on that turn."),
		Trap:  "5 2 1\n0 1 1 0 4\n1 3 3 1 0\n1 3 3 1 0\n0 1 0 0 0\n0 0 0 0 0\n0 0\n0 1\n0 0\n0 0\n1 0\n0 0\n0 1\n1 0\n1 2\n1 0\n3 3 1 1\n",
		Apply: swap(func(r *rules) { r.barred = barredOnlyFromFloor }),
	},
	{
		ID: "exit-taken", Name: engine.Say("탈출구까지 번짐", "An anomaly takes the exit"),
		Why: engine.Say("장애물과 시간의 벽만 확인하면 이상 현상이 탈출구를 닫아 버립니다. 빈칸으로만 번져야 합니다.",
			"Checking only for obstacles and the cube lets an anomaly close the exit. It spreads to free cells alone."),
		Trap:  "5 2 1\n0 1 1 0 0\n1 3 3 1 0\n1 3 3 1 0\n0 0 1 0 4\n0 0 0 0 0\n1 1\n0 1\n1 0\n0 0\n0 0\n0 0\n0 0\n1 1\n0 1\n0 2\n3 3 0 5\n",
		Apply: swap(func(r *rules) { r.stops = passesTheExit }),
	},
	{
		ID: "start-cell", Name: engine.Say("시작 칸을 열어 둠", "The starting cell stays open"),
		Why: engine.Say("새로 번진 칸만 닫습니다. 이상 현상이 시작한 칸도 처음부터 닫혀 있습니다.",
			"Only the cells that an anomaly spreads to are closed. Its own cell is closed from the start too."),
		Trap:  "5 2 1\n0 1 1 0 4\n1 3 3 1 0\n1 3 3 1 0\n0 1 0 0 0\n0 0 0 0 0\n0 0\n0 1\n0 0\n0 0\n1 0\n0 0\n0 1\n1 0\n1 2\n1 0\n3 3 0 579\n",
		Apply: swap(func(r *rules) { r.closes = closesOnlyNewCells }),
	},
	{
		ID: "cube-at-edge", Name: engine.Say("바닥 밖에서 출구를 찾음", "A gate beyond the floor's edge"),
		Why: engine.Say("시간의 벽이 가장자리에 붙어 있으면 둘레의 일부가 바닥 밖입니다. 파이썬의 인덱스 -1은 오류 없이 반대편 칸을 읽으니 범위를 확인해야 합니다.",
			"A cube at the edge has no floor on that side. Check the bounds: in Python, index -1 reads the far side without an error."),
		Trap:  "5 2 1\n1 0 0 0 0\n3 3 1 0 0\n3 3 1 0 0\n1 1 0 0 0\n0 4 0 0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n0 4 1 7\n",
		Apply: swap(func(r *rules) { r.floorSeam = wrappedSeam }),
	},
}

// swap begins the run again under the changed rules, since some of them shape its start.
func swap(change func(*rules)) func(engine.Puzzle) engine.Puzzle {
	return kit.Swap(func(g *game) {
		change(&g.rules)
		g.begin()
	})
}

func unreversed(wrong int) func(side, i, last int) engine.Cell {
	return func(side, i, last int) engine.Cell {
		if side == wrong {
			i = last - i
		}
		return topSeam(side, i, last)
	}
}

func barredNextTurn(g *game, from, to engine.Place) bool {
	return barred(g, from, to) && g.closed.At(to.Cell) < g.Now.Round
}

func barredOnlyFromFloor(g *game, from, to engine.Place) bool {
	return from.Layer == floor && barred(g, from, to)
}

// lastWriterCloses leaves a cell to the last anomaly in the input that will ever take it.
func lastWriterCloses(g *game, anomaly int) bool {
	tip := g.anomalies[anomaly].tip
	for _, later := range g.anomalies[anomaly+1:] {
		at := later.start
		for at != tip && !stops(g, at.Next(later.heading)) {
			at = at.Next(later.heading)
		}
		if at == tip {
			return false
		}
	}
	return true
}

func closesOnlyNewCells(g *game, anomaly int) bool { return g.Now.Round > 0 && closes(g, anomaly) }

func stopsAtTrails(g *game, next engine.Cell) bool {
	return stops(g, next) || g.closed.At(next) != never
}

func passesTheExit(g *game, next engine.Cell) bool {
	isExit := g.boards[floor].Has(next) && g.boards[floor].At(next) == exit
	return stops(g, next) && !isExit
}

// wrappedSeam wraps as Python does: below 0, but not past the end.
func wrappedSeam(g *game, side, i int) engine.Cell {
	below := floorSeam(g, side, i)
	if below.Row < 0 || below.Col < 0 {
		return kit.Wrap(g.boards[floor], below)
	}
	return below
}
