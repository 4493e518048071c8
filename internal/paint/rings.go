package paint

import "math"

// rings is the shape of a round board. Its first column is centred on the top.
type rings struct{ rows, cols int }

// hole is in cells. It leaves the innermost cells about as wide as they are deep.
func (r *rings) hole() float64 { return max(0.6, float64(r.cols)/(2*math.Pi)-0.5) }

func (r *rings) radius() float64 { return r.hole() + float64(r.rows) }

// angle is clockwise from the top.
func (r *rings) angle(col float64) float64 { return 2 * math.Pi * col / float64(r.cols) }

// bend returns where a place on the rings lies on the square round them.
func (r *rings) bend(p place) place {
	sin, cos := math.Sincos(r.angle(p.col))
	centre, radius := r.radius()-0.5, r.hole()+p.row+0.5
	return place{centre - radius*cos, centre + radius*sin}
}

// steps is how many straight pieces make a line look like an arc.
func (r *rings) steps(from, to place) int {
	return max(1, int(math.Ceil(math.Abs(to.col-from.col)*120/float64(r.cols))))
}

// halfWidth is how many columns a cell reaches from its centre, at some row, less an inset in cells.
func (r *rings) halfWidth(row, inset float64) float64 {
	return max(0, 0.5-inset/(r.angle(1)*(r.hole()+row+0.5)))
}
