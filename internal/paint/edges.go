package paint

import "kankan/engine"

// side returns the line along one side of a cell.
func (b board) side(at engine.Cell, side engine.Direction) []point {
	way := engine.Cell{}.Next(side)
	middle := place{float64(at.Row) + float64(way.Row)/2, float64(at.Col) + float64(way.Col)/2}
	down, right := float64(way.Col)/2, float64(way.Row)/2
	return b.path(place{middle.row - down, middle.col - right}, place{middle.row + down, middle.col + right})
}

func (b board) edges(edges []engine.Edge) {
	for _, edge := range edges {
		width := b.share(0.11, 2, 9)
		if edge.Style == engine.Dashed {
			// Thinner, so that a side has room for several dashes.
			width /= 2
		}
		b.styled(edge.Role, edge.Style, width, b.side(edge.At, edge.Side)...)
	}
}

// borders paints the contours of a round board along the sides of its cells, across the join too.
func (b board) borders(fills []engine.Fill) {
	for _, r := range regionsOf(fills) {
		for at := range r.cells {
			for _, side := range engine.Directions() {
				next := at.Next(side)
				if next.Col = (next.Col + b.rings.cols) % b.rings.cols; !r.cells[next] {
					b.stroke(colour(r.role), b.share(0.05, 2, 6), b.side(at, side)...)
				}
			}
		}
	}
}
