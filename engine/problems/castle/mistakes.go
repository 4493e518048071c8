package castle

import (
	"kankan/engine"
)

var mistakes = []engine.Mistake{
	{
		ID: "one-by-one", Name: engine.Say("적을 바로바로 제거", "Targets removed one by one"),
		Why: engine.Say("궁수가 고르자마자 적을 지우면, 다음 궁수가 같은 적에게 낭비했을 화살로 다른 적을 잡습니다. 표적을 모두 모은 뒤에 지워야 합니다.",
			"If each target is removed as soon as it is picked, the next archer takes another enemy where the shot should be wasted. Collect all targets first."),
		Trap: "4 4 2\n1 1 0 0\n0 1 1 0\n0 1 1 1\n1 0 0 1\n", Apply: swap(func(r *rules) { r.aim = aimOneByOne }),
	},
	{
		ID: "double-count", Name: engine.Say("같은 적을 두 번 셈", "One enemy counted twice"),
		Why: engine.Say("화살 수를 세면 두 궁수가 맞힌 적이 두 번 세어집니다. 사라진 적의 수를 세어야 합니다.",
			"Counting arrows counts an enemy twice when two archers pick it. Count the enemies removed."),
		Trap: "3 3 2\n0 0 0\n0 0 0\n0 1 0\n", Apply: swap(func(r *rules) { r.shoot = shootCountingArrows }),
	},
	{
		ID: "tie-lowest", Name: engine.Say("거리가 같으면 아래쪽 적", "A tie goes to the lowest"),
		Why: engine.Say("거리가 같을 때 성벽에 가까운 행의 적을 고릅니다. 행과 상관없이 가장 왼쪽 열의 적을 골라야 합니다.",
			"Among equally near enemies it picks the one closest to the wall. The leftmost column wins, whatever the row."),
		Trap: "3 4 2\n0 0 0 0\n1 1 0 0\n0 1 1 1\n", Apply: swap(func(r *rules) { r.prefer = func(a, b engine.Cell) int { return b.Row - a.Row } }),
	},
	{
		ID: "tie-highest", Name: engine.Say("거리가 같으면 위쪽 적", "A tie goes to the highest"),
		Why: engine.Say("위에서부터 훑다가 처음 만난 적을 고릅니다. 거리가 같으면 가장 왼쪽 열의 적을 골라야 합니다.",
			"Among equally near enemies it keeps the first one met from the top. The leftmost column wins."),
		Trap: "3 5 2\n0 1 0 0 1\n1 0 0 1 0\n0 1 1 0 0\n", Apply: swap(func(r *rules) { r.prefer = func(a, b engine.Cell) int { return a.Row - b.Row } }),
	},
	{
		ID: "straight-line", Name: engine.Say("직선 거리 사용", "Straight-line distance"),
		Why: engine.Say("거리를 직선으로 재면 대각선 쪽 적이 실제보다 가까워집니다. 거리는 행 차이와 열 차이의 합입니다.",
			"Measured in a straight line, enemies on a diagonal seem nearer than they are. Distance is row difference plus column difference."),
		Trap: "3 4 2\n1 1 1 0\n1 0 1 1\n0 1 0 1\n", Apply: straightLine,
	},
	{
		ID: "m-turns", Name: engine.Say("M턴만 진행", "The game lasts M turns"),
		Why: engine.Say("열의 수 M만큼만 반복하면 세로로 긴 격자에서 위쪽 적이 내려오기 전에 끝납니다. N턴이 필요합니다.",
			"Looping M times ends a tall board before its top rows arrive. It takes N turns."),
		Trap: "4 3 1\n0 1 0\n0 0 0\n0 0 0\n0 0 0\n", Apply: swap(func(r *rules) { r.over = func(g *game) bool { return g.Now.Round == g.board.Cols || noEnemyLeft(g) } }),
	},
	{
		ID: "five-turns", Name: engine.Say("5턴만 진행", "The game lasts 5 turns"),
		Why: engine.Say("예제에 맞춰 5턴만 반복하면 6행 이상인 격자에서 일찍 끝납니다. N턴이 필요합니다.",
			"A fixed 5 turns fits small samples and ends early on any taller board. It takes N turns."),
		Trap: "6 3 1\n0 0 1\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n", Apply: swap(func(r *rules) { r.over = func(g *game) bool { return g.Now.Round == 5 || noEnemyLeft(g) } }),
	},
	{
		ID: "no-restore", Name: engine.Say("배치마다 격자를 복구하지 않음", "The board is not restored"), Search: true,
		Why: engine.Say("첫 배치가 격자를 비워 놓아 나머지 배치는 빈 격자에서 싸웁니다. 배치마다 원본을 깊은 복사해야 합니다.",
			"The first placement empties the board, so all the others fight nobody. Deep-copy the original for each one."),
		Trap: "3 4 1\n0 0 0 0\n0 0 0 0\n0 0 0 1\n", Apply: func(p engine.Puzzle) engine.Puzzle { return mistaken{p.(puzzle), trueRules, true} },
	},
	{
		ID: "range-plus-one", Name: engine.Say("사거리가 1 더 긺", "The range is one too long"),
		Why: engine.Say("거리가 D+1인 적까지 쏩니다. 궁수는 마지막 행의 바로 아래에 서 있으므로 바로 위 칸까지의 거리가 이미 1입니다.",
			"Enemies at distance D+1 are shot too. An archer stands below the last row, so the cell just above is already at distance 1."),
		Trap: "3 4 1\n0 0 0 0\n1 1 0 0\n0 0 1 1\n", Apply: longerRange,
	},
}

// mistaken tries the placements under swapped rules.
type mistaken struct {
	original  puzzle
	rules     rules
	firstOnly bool
}

func swap(change func(*rules)) func(engine.Puzzle) engine.Puzzle {
	return func(p engine.Puzzle) engine.Puzzle {
		r := trueRules
		change(&r)
		return mistaken{original: p.(puzzle), rules: r}
	}
}

func (m mistaken) Start(plan string) (engine.Run, error) { return m.original.startUnder(m.rules, plan) }

func (m mistaken) Solve(watch engine.Watch) (engine.Solution, bool) {
	best, done := engine.Solution{Answer: -1}, 0
	for columns := range m.original.placements() {
		g := m.original.game(m.rules, columns)
		for g.Step() {
		}
		if g.Now.Score > best.Answer {
			best = engine.Solution{Answer: g.Now.Score, Plan: columns.plan()}
		}
		if done++; !watch.Allows(engine.Progress{Done: done, Total: m.original.placementCount(), Best: best.Answer}) {
			return engine.Solution{}, false
		}
		if m.firstOnly {
			break
		}
	}
	return best, true
}

func aimOneByOne(g *game) {
	board := g.board.Clone()
	g.targets = nil
	for _, archer := range g.archers {
		tied := g.nearest(archer, board)
		if len(tied) > 0 {
			board.Set(tied[0], empty)
		}
		g.targets = append(g.targets, tied)
	}
}

func shootCountingArrows(g *game) {
	arrows := 0
	for _, tied := range g.targets {
		if len(tied) > 0 {
			g.board.Set(tied[0], empty)
			arrows++
		}
	}
	g.Gain(arrows)
}

// straightLine compares squares, which orders distances as their roots would.
func straightLine(p engine.Puzzle) engine.Puzzle {
	squared, r := p.(puzzle), trueRules
	squared.reach *= squared.reach
	r.distance = func(a, b engine.Cell) int { return (a.Row-b.Row)*(a.Row-b.Row) + (a.Col-b.Col)*(a.Col-b.Col) }
	return mistaken{original: squared, rules: r}
}

func longerRange(p engine.Puzzle) engine.Puzzle {
	longer := p.(puzzle)
	longer.reach++
	return mistaken{original: longer, rules: trueRules}
}
