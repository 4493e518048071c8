package tail

import (
	"testing"

	"kankan/engine"
)

func bounds(track []engine.Cell) (low, high engine.Cell) {
	low, high = track[0], track[0]
	for _, at := range track {
		low = engine.Cell{Row: min(low.Row, at.Row), Col: min(low.Col, at.Col)}
		high = engine.Cell{Row: max(high.Row, at.Row), Col: max(high.Col, at.Col)}
	}
	return low, high
}

func TestGeneratorReachesTheOddCorners(t *testing.T) {
	reached := map[string]int{}
	for seed := range uint64(200) {
		p, _, err := open(Problem.Random(seed, 0, -1))
		if err != nil {
			t.Fatal(err)
		}
		teams := p.(puzzle).start.teams
		for _, team := range teams {
			low, high := bounds(team.track)
			for name, holds := range map[string]bool{
				"full": len(team.body) == len(team.track), "2×2": len(team.track) == 4,
				"winding": len(team.track) > 2*(high.Row-low.Row+high.Col-low.Col),
			} {
				if holds {
					reached[name]++
				}
			}
			for _, other := range teams {
				if a, b := bounds(other.track); a.Row > low.Row && a.Col > low.Col && b.Row < high.Row && b.Col < high.Col {
					reached["nested"]++
				}
			}
		}
	}
	for _, name := range []string{"full", "2×2", "winding", "nested"} {
		if reached[name] < 5 {
			t.Errorf("only %d %s loops in 200 boards", reached[name], name)
		}
	}
}
