package blocks

import (
	"strconv"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

func (g *game) blocks() engine.Scene {
	scene := kit.Blank(g.board)
	for at, block := range g.board.All() {
		switch id := g.ids.At(at); block {
		case empty:
		case black:
			kit.Put(&scene, id, at, engine.Tile, engine.Wall, "×")
		case rainbow:
			kit.Put(&scene, id, at, engine.Star, engine.Warn, "")
		default:
			kit.Put(&scene, id, at, engine.Tile, engine.Series(block-1), strconv.Itoa(block))
		}
	}
	return scene
}

func (g *game) View() engine.View {
	scene := g.blocks()
	scene.Table = g.groupTable()
	caption := table.Show(g, &g.Clock, &scene)
	return engine.View{
		Caption:  caption,
		Counters: []engine.Counter{kit.Count("점수", "Score", g.Now.Score), kit.Count("빈칸", "Empty", len(g.board.Find(empty)))},
		Scene:    scene,
	}
}

func (g *game) groupsStand() bool {
	return g.Now.Phase == choosePhase.ID || g.Now.Phase == clearPhase.ID
}

// groupTable lists the groups while they stand. Once blocks move, only the cleared group is still a fact.
func (g *game) groupTable() engine.Table {
	table := kit.Headed("색", "Colour", "크기", "Size", "무지개", "Rainbows", "기준 블록", "Anchor")
	standing := g.groupsStand()
	for i, candidate := range g.groups {
		var anchor any = candidate.anchor
		if !standing {
			anchor = engine.Say("제거됨", "cleared")
		}
		if standing || i == 0 {
			table.Add(engine.Series(candidate.colour-1), i == 0, candidate.colour, len(candidate.cells), candidate.rainbows, anchor)
		}
	}
	// Blank rows keep the table's height from frame to frame.
	for len(table.Rows) < shortlist {
		table.Add("", false, "–", "–", "–", "–")
	}
	return table
}

// markGroups frames the winner and any of its size, and lets the other blocks stand back.
func (g *game) markGroups(scene *engine.Scene) {
	framed := make([]bool, len(g.board.Cells))
	for i, candidate := range g.groups {
		scene.Label(engine.Ink, engine.Soft, candidate.anchor, "#"+strconv.Itoa(i+1))
		if len(candidate.cells) < len(g.groups[0].cells) {
			continue
		}
		style := engine.Dashed
		if i == 0 {
			style = engine.Contour
			kit.Focus(scene, candidate.anchor)
		}
		scene.Fill(engine.Ink, style, candidate.cells...)
		for _, at := range candidate.cells {
			framed[g.board.Index(at)] = true
		}
	}
	for i := range scene.Pieces {
		scene.Pieces[i].Faint = len(g.groups) > 0 && !framed[g.board.Index(scene.Pieces[i].At)]
	}
}

func showStart(*game, *engine.Scene) engine.Text {
	return engine.Say("숫자는 색, 별은 무지개, ×는 검은색 블록입니다. 처음에는 중력 없이 그대로 그룹을 찾습니다.",
		"Numbers are colours, stars are rainbow blocks and × is black. The first group is found on the board as it stands.")
}

func showClear(g *game, scene *engine.Scene) engine.Text {
	best := g.groups[0]
	kit.Focus(scene, best.anchor)
	scene.Fill(engine.Ink, engine.Contour, best.cells...)
	scene.Fill(engine.Series(best.colour-1), engine.Soft, best.cells...)
	scene.Label(engine.Ink, engine.Outline, best.anchor, strconv.Itoa(len(best.cells))+"² = "+strconv.Itoa(g.Now.Gain))
	return engine.Say("블록 {0}개를 지워 {0}² = {1}점을 얻습니다. 합계 {2}점입니다.", "Clearing {0} blocks scores {0}² = {1}, making {2}.", len(best.cells), g.Now.Gain, g.Now.Score)
}

func showTurn(_ *game, scene *engine.Scene) engine.Text {
	scene.Turn = -1
	return engine.Say("격자가 반시계 방향으로 90도 돕니다. 검은색 블록도 함께 돕니다.", "The board makes a quarter turn anticlockwise, black blocks and all.")
}

func showFall(g *game, _ *engine.Scene) engine.Text {
	if g.fallen == 0 {
		return engine.Say("아래가 빈 블록이 없어 아무것도 떨어지지 않습니다.", "No block that can fall has room under it.")
	}
	return engine.Say("블록 {0}개가 떨어집니다. 검은색 블록은 움직이지 않고 그 위의 블록을 받칩니다.", "{0} {0|block falls|blocks fall}. Black blocks stay, and hold up what is above them.", g.fallen)
}

func showChoose(g *game, scene *engine.Scene) engine.Text {
	g.markGroups(scene)
	if len(g.groups) == 0 {
		return engine.Say("블록이 2개 이상인 그룹이 없어 끝납니다. 합계 {0}점입니다.", "No group of 2 or more is left, so the game is over with {0}.", g.Now.Score)
	}
	best := g.groups[0]
	winner := engine.Say("그룹 {0}개 중 기준 블록이 {1}인 {2}개짜리를 고릅니다.", "Of {0} {0|group|groups}, the best has {2} blocks and its anchor at {1}.", g.found, best.anchor, len(best.cells))
	if len(g.groups) == 1 {
		return engine.Say("그룹은 기준 블록이 {0}인 {1}개짜리 하나뿐입니다.", "The only group has {1} blocks and its anchor at {0}.", best.anchor, len(best.cells))
	}
	next := g.groups[1]
	reason := engine.Say("{0}의 그룹과 크기, 무지개 수, 기준 블록의 행까지 같아 열이 더 큰 쪽입니다.", "It ties with the one at {0} on size, rainbows and anchor row, and has the larger column.")
	switch {
	case len(best.cells) != len(next.cells):
		reason = engine.Say("다음으로 큰 그룹은 {1}개짜리입니다.", "The next largest has {1}.")
	case best.rainbows != next.rainbows:
		reason = engine.Say("{0}의 그룹과 크기는 같지만 무지개가 {2}개 대 {3}개로 많습니다.", "The one at {0} is as large, but loses on rainbows, {3} to {2}.")
	case best.anchor.Row != next.anchor.Row:
		reason = engine.Say("{0}의 그룹과 크기, 무지개 수가 같아 기준 블록의 행이 더 큰 쪽입니다.", "It ties with the one at {0} on size and rainbows, and has the larger anchor row.")
	}
	return engine.Join(" ", winner, reason.With(next.anchor, len(next.cells), best.rainbows, next.rainbows))
}
