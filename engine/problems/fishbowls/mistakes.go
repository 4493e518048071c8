package fishbowls

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// patience cuts off a run that would never end. True runs of the largest inputs take about 20 rounds.
const patience = 100

var mistakes = []engine.Mistake{
	{
		ID: "one-minimum", Name: engine.Say("가장 적은 어항 하나에만 넣음", "Only one of the emptiest is fed"),
		Why: engine.Say("최솟값의 위치를 하나만 찾아 물고기를 넣습니다. 가장 적은 어항이 여럿이면 모두에 넣어야 합니다.",
			"Only the first bowl with the fewest fish gains one. Every bowl that ties for the fewest must."),
		Trap: "4 0\n1 2 9 3\n", Apply: kit.Swap(func(g *game) {
			g.rules.hungry = func(row pile) []int { return allFewest(row)[:1] }
		}),
	},
	{
		ID: "exact-fit", Name: engine.Say("딱 맞을 때 쌓지 않음", "No roll at an exact fit"),
		Why: engine.Say("덩어리의 높이가 남은 어항 수와 같을 때 멈춥니다. 오른쪽으로 튀어나오지만 않으면 한 번 더 쌓아야 합니다.",
			"It stops when the block is as tall as the tail is long. Nothing would overhang, so that turn is still made."),
		Trap: "4 0\n13 3 8 4\n", Apply: kit.Swap(func(g *game) {
			g.rules.fits = func(height, tail int) bool { return height < tail }
		}),
	},
	{
		ID: "share-in-place", Name: engine.Say("물고기를 바로바로 옮김", "Sharing in place"),
		Why: engine.Say("방금 옮긴 물고기가 다음 쌍의 차이를 바꿉니다. 변화량을 따로 모았다가 한꺼번에 더해야 합니다.",
			"Fish that have just moved change the next pair's difference. Collect the changes apart, and add them all at once."),
		Trap: "4 0\n7 13 29 23\n", Apply: kit.Swap(func(g *game) { g.rules.flows = oneByOne }),
	},
	{
		ID: "fold-upright", Name: engine.Say("접을 때 좌우만 뒤집음", "The fold only mirrors"),
		Why: engine.Say("180도 회전은 좌우와 위아래를 모두 뒤집습니다. 두 번째로 접을 때는 들어 올린 두 층의 순서도 바뀝니다.",
			"A half turn swaps top and bottom as well as left and right. In the second fold the two lifted levels change places."),
		Trap: "4 0\n4 3 21 25\n", Apply: kit.Swap(func(g *game) { g.rules.overturn = upwards }),
	},
	{
		ID: "top-down", Name: engine.Say("꼭대기부터 일렬로 놓음", "Flattening from the top"),
		Why: engine.Say("배열의 첫 행부터 읽으면 꼭대기 어항이 먼저 나옵니다. 열마다 바닥부터 꺼내야 합니다.",
			"Reading an array from its first row takes the top bowl first. Each column goes from the floor up."),
		Trap: "8 0\n1 9 5 1 1 2 14 10\n", Apply: kit.Swap(func(g *game) { g.rules.unstack = downwards }),
	},
	{
		ID: "equal-k", Name: engine.Say("차이가 K와 같아도 계속함", "Going on at exactly K"),
		Why: engine.Say("차이가 K보다 작아야 멈춥니다. K와 같을 때도 끝나야 합니다. K = 0이면 영영 끝나지 않으므로 여기서는 {0}번에서 끊습니다.",
			"It stops only below K, but a difference of K is enough. With K = 0 it would never end, so here it is cut off after {0} rounds.", patience),
		Trap: "4 3\n11 6 11 8\n", Apply: kit.Swap(func(g *game) {
			g.rules.done = func(g *game) bool { return g.pile.gap() < g.allowed || g.Now.Round >= patience }
		}),
	},
}

func oneByOne(p pile) (flows []flow) {
	p = p.clone()
	for _, pair := range p.touching() {
		f := p.between(pair[0], pair[1])
		p.pour(f)
		flows = append(flows, f)
	}
	return flows
}
