package escape

import (
	"kankan/engine"
	"kankan/engine/internal/kit"
)

// footprint returns the top left cell and the sides of the least rectangle round the cube's cells.
func footprint(ground engine.Grid) (corner, span engine.Cell) {
	under := ground.Find(cube)
	if under == nil {
		return corner, span
	}
	corner, last := under[0], under[len(under)-1]
	for _, at := range under {
		corner.Col, last.Col = min(corner.Col, at.Col), max(last.Col, at.Col)
	}
	return corner, engine.Cell{Row: last.Row - corner.Row + 1, Col: last.Col - corner.Col + 1}
}

func holdsCube(ground engine.Grid, size int) bool {
	_, span := footprint(ground)
	return span == engine.Cell{Row: size, Col: size} && len(ground.Find(cube)) == size*size
}

func fillBlock(ground engine.Grid, corner engine.Cell, size int) {
	for i := range size * size {
		ground.Set(engine.Cell{Row: corner.Row + i/size, Col: corner.Col + i%size}, cube)
	}
}

// border lists the cells that share a side with the cube, and the side of each that faces away from it.
func border(ground engine.Grid) (cells []engine.Cell, outward []engine.Direction) {
	for _, at := range ground.Find(cube) {
		for next := range ground.Neighbours(at) {
			if ground.At(next) != cube {
				cells, outward = append(cells, next), append(outward, at.Towards(next))
			}
		}
	}
	return cells, outward
}

// tidy keeps the cube's block M×M after a change of M or N, or a stroke across it.
func tidy(s *engine.Sheet) {
	size := s.Params[0]
	switch corner, span := footprint(s.Grid); span {
	case engine.Cell{}:
	case engine.Cell{Row: size, Col: size}:
		fillBlock(s.Grid, corner, size)
	default:
		moveCube(s, corner)
		if lid := s.Layer(top); lid.Find(machine) == nil {
			lid.Set(engine.Cell{Row: size - 1, Col: size - 1}, machine)
		}
	}
}

// moveCube stands the cube at a cell, or as near as it fits. Its ring of
// obstacles and its gate go with it, so that a legal input stays legal where it can.
func moveCube(s *engine.Sheet, to engine.Cell) {
	ground, size := s.Grid, s.Params[0]
	if size > ground.Rows {
		return
	}
	to = engine.Cell{Row: min(to.Row, ground.Rows-size), Col: min(to.Col, ground.Cols-size)}
	gate, side := liftCube(ground)
	gate = engine.Cell{Row: to.Row + min(gate.Row, size-1), Col: to.Col + min(gate.Col, size-1)}
	fillBlock(ground, to, size)
	for ground.Has(gate) && ground.At(gate) == cube {
		gate = gate.Next(side)
	}
	ring, _ := border(ground)
	if !ground.Has(gate) && ring != nil {
		gate = ring[0]
	}
	for _, at := range ring {
		switch {
		case ground.At(at) == exit:
		case at == gate:
			ground.Set(at, free)
		default:
			ground.Set(at, obstacle)
		}
	}
}

// liftCube clears the cube and its ring. It returns the cell of the block,
// counted from its corner, that had the gate beside it, and on which side.
func liftCube(ground engine.Grid) (inside engine.Cell, side engine.Direction) {
	corner, _ := footprint(ground)
	ring, outward := border(ground)
	side = engine.Right
	for i, at := range ring {
		if ground.At(at) == free {
			at, side = at.Ahead(outward[i], -1), outward[i]
			inside = engine.Cell{Row: at.Row - corner.Row, Col: at.Col - corner.Col}
		}
	}
	for _, at := range ring {
		if ground.At(at) == obstacle {
			ground.Set(at, free)
		}
	}
	copy(ground.Cells, kit.Replaced(ground, cube, free).Cells)
	return inside, side
}
