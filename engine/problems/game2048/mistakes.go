package game2048

import (
	"math"
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

var mistakes = []engine.Mistake{
	{
		ID: "merge-again", Name: engine.Say("합친 블록을 또 합침", "A merged tile merges again"),
		Why: engine.Say("한 번의 이동에서 방금 합쳐진 블록이 또 합쳐집니다. 2 2 4를 왼쪽으로 밀면 8이 아니라 4 4입니다.",
			"A tile made in this move merges again in it. 2 2 4 moved left is 4 4, not 8."),
		Trap: "4\n0 0 8 0\n0 0 4 0\n4 2 8 0\n4 2 0 0\n", Apply: swap(func(m *mistaken) { m.rules.merge = mergeAgain }),
	},
	{
		ID: "far-pair", Name: engine.Say("벽에서 먼 쌍부터 합침", "The far pair merges"),
		Why: engine.Say("같은 수가 셋일 때 벽에서 먼 둘을 합칩니다. 미는 쪽 벽에서부터 훑어야 합니다. 2 2 2를 오른쪽으로 밀면 0 2 4입니다.",
			"Of three equal tiles, the two far from the wall merge. Scan from the wall: 2 2 2 moved right is 0 2 4."),
		Trap: "5\n2 2 0 0 2\n0 8 4 0 0\n0 2 0 0 0\n2 0 0 0 0\n0 0 4 8 0\n", Apply: swap(func(m *mistaken) { m.rules.merge = mergeFarPair }),
	},
	// What comes of this one depends on the order of the directions, so both usual orders are here.
	notRestored("no-restore", engine.Say("상하좌우", "up, down, left, right"), "3\n2 0 0\n4 4 64\n0 64 2\n", upFirst),
	notRestored("no-restore-left-first", engine.Say("좌우상하", "left, right, up, down"), "3\n0 0 0\n4 2 0\n0 2 8\n", leftFirst),
	{
		ID: "extra-move", Name: engine.Say("한 번 더 이동", "One move too many"), Search: true,
		Why: engine.Say("깊이 조건이 하나 어긋나 제한보다 한 번 더(5번이면 6번) 움직입니다. 종료 조건의 > 와 ≥ 를 확인하세요.",
			"The depth test is off by one and allows a move past the limit, a sixth where 5 are allowed. Check > against ≥."),
		Trap: "4\n0 4 0 4\n0 4 0 2\n0 0 4 4\n2 4 0 4\n", Apply: func(p engine.Puzzle) engine.Puzzle { return puzzle{p.(puzzle).board, p.(puzzle).limit + 1} },
	},
	{
		ID: "merges-only", Name: engine.Say("합칠 때만 최댓값 갱신", "Only merges update the best"),
		Why: engine.Say("합쳐질 때만 답을 갱신하면 처음부터 있던 큰 블록을 놓칩니다. 처음 판의 최댓값에서 시작해야 합니다.",
			"Updating the answer only on a merge ignores the starting tiles. Begin with the largest of them."),
		Trap: "2\n2 2\n0 8\n", Apply: swap(func(m *mistaken) { m.rules.score = largestMerged }),
	},
	{
		ID: "no-repeat", Name: engine.Say("같은 방향을 연달아 쓰지 않음", "No direction twice in a row"), Search: true,
		Why: engine.Say("같은 방향은 소용없다고 보고 건너뜁니다. 같은 방향으로 또 밀면 방금 생긴 블록이 합쳐질 수 있습니다.",
			"The search skips a repeated direction as useless. Pushing the same way again can merge the tiles just made."),
		Trap: "3\n0 8 8\n2 8 8\n8 16 8\n", Apply: swap(func(m *mistaken) { m.neverRepeats = true }),
	},
	{
		ID: "full-depth-only", Name: engine.Say("끝까지 가야만 답을 읽음", "The answer is read only at full depth"), Search: true,
		Why: engine.Say("변화 없는 이동을 건너뛰면서 답은 마지막 깊이에서만 읽으면, 막힌 판에서 0이 나옵니다. 모든 깊이에서 갱신해야 합니다.",
			"Moves that change nothing are skipped, but the answer is read only at full depth, so a stuck board gives 0. Read it at every depth."),
		Trap: "2\n4 2\n2 4\n", Apply: swap(func(m *mistaken) { m.rules.score = largestAtFullDepth }),
	},
}

var (
	upFirst   = [4]engine.Direction{engine.Up, engine.Down, engine.Left, engine.Right}
	leftFirst = [4]engine.Direction{engine.Left, engine.Right, engine.Up, engine.Down}
)

func notRestored(id string, orderName engine.Text, trap string, order [4]engine.Direction) engine.Mistake {
	return engine.Mistake{
		ID: id, Name: engine.Say("판을 복구하지 않음({0} 순서)", "The board is not restored ({0})", orderName), Search: true,
		Why: engine.Say("한 방향을 시도한 뒤 판을 되돌리지 않아, 이동이 끝없이 쌓인 판에서 답을 읽습니다. 방향마다 판을 깊은 복사해야 합니다.",
			"The board is not put back after trying a direction, so the moves pile up far past the limit. Deep-copy it for each direction."),
		Trap: trap, Apply: swap(func(m *mistaken) { m.keepsBoard, m.order = true, order }),
	}
}

// mistaken is the plain depth-first search, under swapped rules.
type mistaken struct {
	original     puzzle
	rules        rules
	order        [4]engine.Direction
	keepsBoard   bool
	neverRepeats bool
}

func swap(change func(*mistaken)) func(engine.Puzzle) engine.Puzzle {
	return func(p engine.Puzzle) engine.Puzzle {
		m := mistaken{original: p.(puzzle), rules: trueRules, order: upFirst}
		change(&m)
		return m
	}
}

func (m mistaken) Start(plan string) (engine.Run, error) {
	moves, err := kit.ParseMoves(plan, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return m.original.game(m.rules, moves), nil
}

func (m mistaken) Solve(watch engine.Watch) (engine.Solution, bool) {
	start := m.original.game(m.rules, nil)
	best, nodes := start, 0
	var explore func(g *game, depth int) (*game, bool)
	// explore returns the board that the caller goes on with.
	explore = func(g *game, depth int) (*game, bool) {
		if g.Now.Score > best.Now.Score || g.Now.Score == best.Now.Score && len(g.plan) < len(best.plan) {
			best = g
		}
		if nodes++; !watch.Allows(engine.Progress{Done: nodes, Best: best.Now.Score}) {
			return g, false
		}
		for _, to := range m.order {
			if depth == m.original.limit || m.neverRepeats && depth > 0 && g.plan[depth-1] == to {
				continue
			}
			next, changed := g.after(to)
			if !changed && !m.keepsBoard && !m.neverRepeats {
				continue
			}
			if !changed && m.keepsBoard {
				next = g
			}
			last, ok := explore(next, depth+1)
			if !ok {
				return g, false
			}
			if m.keepsBoard {
				g = last
			}
		}
		return g, true
	}
	_, ok := explore(start, 0)
	return engine.Solution{Answer: best.Now.Score, Plan: kit.WriteMoves(best.plan)}, ok
}

// after returns the game one move later, and whether that move changed the board.
func (g *game) after(to engine.Direction) (*game, bool) {
	next := *g
	next.plan = g.plan[:len(g.plan):len(g.plan)]
	if len(g.plan) > maxMoves {
		// Only a search that keeps its board gets this deep, and it never branches.
		next.plan = g.plan
	}
	next.plan = append(next.plan, to)
	next.Step()
	return &next, !slices.EqualFunc(g.tiles, next.tiles, func(a, b tile) bool { return a.value == b.value })
}

func mergeAgain(line []tile) []tile {
	var merged []tile
	for _, t := range line {
		if last := len(merged) - 1; last >= 0 && merged[last].value == t.value {
			merged[last] = join(merged[last], t)
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func mergeFarPair(line []tile) []tile {
	slices.Reverse(line)
	merged := merge(line)
	slices.Reverse(merged)
	return merged
}

func largestMerged(g *game) int {
	best := 0
	for _, t := range g.tiles {
		if len(t.absorbed) > 0 {
			best = max(best, t.value)
		}
	}
	return best
}

func largestAtFullDepth(g *game) int {
	if g.Now.Round < g.limit {
		return 0
	}
	return largest(g)
}
