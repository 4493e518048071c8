package heaters

import "kankan/engine"

// side is one side of a cell: where a wall lies, where a step leaves, or where a heater blows.
type side struct {
	at  engine.Cell
	way engine.Direction
}

func (s side) beyond() engine.Cell { return s.at.Next(s.way) }

// reversed is the same side, seen from the cell beyond it.
func (s side) reversed() side { return side{s.beyond(), s.way.Turn(2)} }

// room is all that never changes in a run.
type room struct {
	walls   engine.Grid // a bit for each direction in which a cell has a wall
	heaters []side
	watched []engine.Cell
	goal    int
}

// build puts up a wall, which blocks both ways.
func (r *room) build(wall side) {
	for _, face := range [...]side{wall, wall.reversed()} {
		if r.walls.Has(face.at) {
			r.walls.Set(face.at, r.walls.At(face.at)|1<<face.way)
		}
	}
}

func (r *room) walled(s side) bool { return r.walls.At(s.at)&(1<<s.way) != 0 }

// open reports whether a step stays on the grid and meets no wall.
func (r *room) open(step side) bool { return r.walls.Has(step.beyond()) && !r.walled(step) }

// pairs yields each pair of side neighbours once, in reading order.
func (r *room) pairs(yield func(side) bool) {
	for at := range r.walls.All() {
		for _, pair := range [...]side{{at, engine.Right}, {at, engine.Down}} {
			if r.walls.Has(pair.beyond()) && !yield(pair) {
				return
			}
		}
	}
}
