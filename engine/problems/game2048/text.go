package game2048

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// report is what is worth saying about the last move.
type report struct {
	made    []engine.Cell // new tiles, the largest first
	blocked []blockage
	third   []engine.Cell // the furthest of three equal tiles
	moved   bool
}

// blockage is a tile that stays apart, because the equal tile on one side of it is new.
type blockage struct {
	at engine.Cell
	by engine.Direction
}

var sides = [...]kit.Words{
	engine.Up:    {"바로 위", "above it"},
	engine.Right: {"바로 오른쪽", "to its right"},
	engine.Down:  {"바로 아래", "below it"},
	engine.Left:  {"바로 왼쪽", "to its left"},
}

func (g *game) report() report {
	var r report
	if g.Now.Round == 0 {
		return r
	}
	to := g.plan[g.Now.Round-1]
	for i := range g.side {
		cells := g.line(to, i)
		for j, cell := range cells {
			t := g.tiles[cell]
			r.moved = r.moved || t.value != g.before[cell].value
			if len(t.absorbed) > 0 {
				r.made = append(r.made, g.cell(cell))
			}
			if j == 0 || t.value == 0 {
				continue
			}
			switch front := g.tiles[cells[j-1]]; {
			case front.value == t.value && len(t.absorbed) == 0:
				r.blocked = append(r.blocked, blockage{g.cell(cell), to})
			case front.value == t.value:
				r.blocked = append(r.blocked, blockage{g.cell(cells[j-1]), to.Turn(2)})
			case front.value == 2*t.value && len(front.absorbed) > 0 && len(t.absorbed) == 0:
				r.third = append(r.third, g.cell(cell))
			}
		}
	}
	for i, at := range r.made {
		if g.value(at) > g.value(r.made[0]) {
			r.made[0], r.made[i] = at, r.made[0]
		}
	}
	return r
}

func (g *game) value(at engine.Cell) int { return g.tiles[at.Row*g.side+at.Col].value }

func (g *game) caption(r report) engine.Text {
	if g.Now.Round == 0 {
		return g.startCaption()
	}
	to := g.plan[g.Now.Round-1].Name()
	var parts []engine.Text
	switch {
	case !r.moved:
		parts = append(parts, engine.Say("{0}{로} 밀어도 움직이는 블록이 없습니다.", "Pushing {0} moves nothing.", to))
	case len(r.made) == 0:
		parts = append(parts, engine.Say("{0}{로} 밉니다. 같은 수끼리 만나지 않아 자리만 바뀝니다.", "The tiles slide {0}. No equal tiles meet, so none merge.", to))
	default:
		top := g.value(r.made[0])
		parts = append(parts, engine.Say("{0}{로} 밀어 {1}쌍이 합쳐집니다: {2}에서 {3} + {3} = {4}{5}.",
			"Sliding {0} merges {1} {1|pair|pairs}: {3} + {3} = {4} at {2}{5}.", to, len(r.made), r.made[0], top/2, top, others(len(r.made)-1)))
	}
	if len(r.blocked) > 0 {
		b := r.blocked[0]
		parts = append(parts, engine.Say("{0}의 {1}{은} {2}의 {1}{이} 방금 합쳐진 블록이라 이번에는 합쳐지지 않습니다.",
			"The {1} at {0} stays apart: the {1} {2} was made in this move.", b.at, g.value(b.at), sides[b.by].Say()))
	}
	if len(r.third) > 0 {
		parts = append(parts, engine.Say("{0}의 {1}{은} 벽에 더 가까운 둘이 먼저 합쳐져 남습니다.",
			"The {1} at {0} is left over: the two nearer the wall merged first.", r.third[0], g.value(r.third[0])))
	}
	if g.Now.Gain > 0 {
		parts = append(parts, engine.Say("가장 큰 블록은 이제 {0}입니다.", "The largest tile is now {0}.", g.Now.Score))
	}
	return engine.Join(" ", parts...)
}

func others(count int) engine.Text {
	if count == 0 {
		return engine.Text{}
	}
	return engine.Say(" 외 {0}쌍", ", and {0} more", count)
}

func (g *game) startCaption() engine.Text {
	start := engine.Say("가장 큰 블록은 {0}이고, {1}번까지 움직일 수 있습니다.", "The largest tile is {0}, with up to {1} {1|move|moves} to play.", g.Now.Score, g.limit)
	if len(g.plan) > 0 {
		return engine.Join(" ", start, engine.Say("{0} 순서로 밉니다.", "This run plays {0}.", kit.Arrows(g.plan)))
	}
	return engine.Join(" ", whyStill[g.prospect].Say(g.Now.Score, g.limit),
		engine.Say("탐색 탭에서 직접 밀어 볼 수 있습니다.", "Try moves in the Explore tab."))
}

// whyStill accounts for a run with no moves, given the largest tile and the limit.
var whyStill = [...]kit.Words{
	unknown: {"이 진행에는 이동이 없습니다. {1}번 안에 {0}보다 큰 블록을 만들 수 없는 판에서는 이것이 최선입니다.",
		"This run makes no move. That is the best plan wherever {1} {1|move|moves} can make no tile above {0}."},
	stuck: {"어느 쪽으로 밀어도 움직이는 블록이 없어, 답은 그대로 {0}입니다.",
		"No push in any direction moves a tile, so the answer stays {0}."},
	futile: {"블록이 움직이기는 하지만 {1}번 안에는 {0}보다 큰 블록을 만들 수 없어, 재생할 이동이 없습니다. 답은 {0}입니다.",
		"Tiles can move, but {1} {1|move|moves} can make no tile above {0}, so there is nothing to play. The answer is {0}."},
	promising: {"아직 한 번도 밀지 않았습니다. {1}번 안에 {0}보다 큰 블록을 만들 수 있습니다.",
		"No move has been played yet. A tile above {0} can be made within {1} {1|move|moves}."},
}
