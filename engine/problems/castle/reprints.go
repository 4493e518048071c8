package castle

import "kankan/engine"

// Reprints gives the board of a program that moves the archers up, and clears each row that they leave behind.
func (g *game) Reprints() []engine.Grid {
	board := g.standing()
	for _, at := range g.missed {
		board.Set(at, empty)
	}
	return []engine.Grid{board}
}
