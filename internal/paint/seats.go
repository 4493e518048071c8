package paint

import (
	"math"

	"kankan/engine"
)

// In cells: the room that seats share, and the thickness of a chip that lies alone.
const seatRoom, thickest = 0.92, 0.52

// berth is where a piece sits from the centre of its cell, and how large it is there, in cells.
type berth struct{ down, right, size, thickness float32 }

func berthOf(piece engine.Piece) berth {
	switch seat := piece.Seat; {
	case piece.Span != engine.Cell{}:
		return berth{float32(piece.Span.Row) / 2, float32(piece.Span.Col) / 2, 1, thickest}
	case seat.Of < 2:
		return berth{size: 1, thickness: thickest}
	case seat.Stacked:
		return stacked(seat, shapeOf(piece).Chip)
	default:
		return sideBySide(seat, piece.Count > 1)
	}
}

// stacked makes a chip thinner. Any other shape gets smaller, and overlaps the one below.
func stacked(seat engine.Seat, chip bool) berth {
	thickness := min(seatRoom/float32(seat.Of), 0.38)
	size, pitch := float32(1), thickness
	if !chip {
		size = max(0.36, 1.7*thickness)
		pitch = (1.04 - size) / float32(seat.Of-1)
	}
	return berth{down: -fromMiddle(seat.Index, seat.Of) * pitch, size: size, thickness: thickness}
}

func sideBySide(seat engine.Seat, counted bool) berth {
	cols := int(math.Ceil(math.Sqrt(float64(seat.Of))))
	rows, row, pitch := (seat.Of+cols-1)/cols, seat.Index/cols, seatRoom/float32(cols)
	down, right := fromMiddle(row, rows), fromMiddle(seat.Index%cols, min(cols, seat.Of-row*cols))
	if counted {
		// A count needs the foot of the seat.
		return berth{(down - 0.15) * pitch, right * pitch, 0.84 * pitch, thickest}
	}
	return berth{down * pitch, right * pitch, 1.12 * pitch, thickest}
}

func fromMiddle(index, of int) float32 { return float32(index) - float32(of-1)/2 }
