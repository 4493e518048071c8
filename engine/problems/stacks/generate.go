package stacks

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
)

// generate takes density as the share of coloured cells. Most games drawn blindly never
// end, and then nearly any program gives the right -1, so it mostly looks for one that does.
func generate(random *rand.Rand, size, density int) engine.Sheet {
	const attempts = 100
	sheet, wanted := draw(random, size, density), endsInGoodTime
	switch kind := random.IntN(100); {
	case kind < 5:
		boxIn(sheet)
		return sheet
	case kind < 20:
		return sheet
	case kind < 35:
		wanted = hangsOnABoxedInPiece
	}
	for i := 0; i < attempts && !wanted(sheet); i++ {
		sheet = draw(random, size, density)
	}
	return sheet
}

func draw(random *rand.Rand, size, density int) engine.Sheet {
	colours := engine.NewGrid(size, size)
	for i := range colours.Cells {
		switch {
		case kit.Chance(random, 5+density/5):
			colours.Cells[i] = blue
		case kit.Chance(random, 15+density/2):
			colours.Cells[i] = red
		}
	}
	// Pieces start near one another, or on a large board they would seldom meet.
	span := kit.Between(random, min(size, 4), min(size, 8))
	top, left := random.IntN(size-span+1), random.IntN(size-span+1)
	count := min(kit.Between(random, fewestPieces, mostPieces), span*span)
	var pieces [][]int
	for _, i := range random.Perm(span * span)[:count] {
		pieces = append(pieces, []int{top + i/span + 1, left + i%span + 1, kit.Between(random, 1, 4)})
	}
	return engine.Sheet{Grid: colours, Listings: [][][]int{pieces}}
}

// earlyEnd plays only the first turns, which keeps the search for a game quick.
func earlyEnd(g *game) int {
	g.rules.lastTurn = 60
	for g.Step() {
	}
	return g.Now.Score
}

// endsInGoodTime wants a game that ends, but not before order and direction have mattered.
func endsInGoodTime(s engine.Sheet) bool { return earlyEnd(setUp(s)) >= 3 }

// hangsOnABoxedInPiece wants the rule that decides the fewest games by chance to decide this one.
func hangsOnABoxedInPiece(s engine.Sheet) bool {
	mistaken := setUp(s)
	mistaken.rules.bounce = bounceIfFree
	return earlyEnd(mistaken) != earlyEnd(setUp(s))
}

// boxIn paints blue before and behind every piece, so that none ever moves.
func boxIn(s engine.Sheet) {
	for _, p := range setUp(s).pieces {
		for _, at := range [...]engine.Cell{p.at.Next(p.heading), p.at.Next(p.heading.Turn(2))} {
			if s.Grid.Has(at) {
				s.Grid.Set(at, blue)
			}
		}
	}
}
