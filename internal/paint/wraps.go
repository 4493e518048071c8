package paint

import (
	"math"
	"slices"

	"kankan/engine"
)

// shifts lists the repeats of a board that a line touches, each as the place of its first cell.
func shifts(through []engine.Cell, rows, cols int) []engine.Cell {
	var found []engine.Cell
	repeat := func(index float64, size int) int { return size * int(math.Floor((index+0.5)/float64(size))) }
	for i, to := range through {
		from := through[max(i-1, 0)]
		steps := max(1, to.Row-from.Row, from.Row-to.Row, to.Col-from.Col, from.Col-to.Col)
		for step := range steps + 1 {
			at := placeOf(from).towards(placeOf(to), float64(step)/float64(steps))
			if shift := (engine.Cell{Row: repeat(at.row, rows), Col: repeat(at.col, cols)}); !slices.Contains(found, shift) {
				found = append(found, shift)
			}
		}
	}
	return found
}

// wrapped repeats each line that runs past an edge wherever it comes back in.
func wrapped(lines []engine.Line, rows, cols int) []engine.Line {
	var copies []engine.Line
	for _, line := range lines {
		for _, shift := range shifts(line.Through, rows, cols) {
			moved := line
			moved.Through = make([]engine.Cell, len(line.Through))
			for i, at := range line.Through {
				moved.Through[i] = engine.Cell{Row: at.Row - shift.Row, Col: at.Col - shift.Col}
			}
			copies = append(copies, moved)
		}
	}
	return copies
}
