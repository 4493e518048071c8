package editor

import (
	"slices"

	"kankan/engine"
)

// walls is a stroke along one line of the grid. It builds, or pulls down if it began on a wall.
type walls struct {
	last    engine.Cell
	removes bool
}

func (e *Editor) drawWalls(s *stroke, to engine.Cell) {
	tool := e.tools[e.tool]
	rows := &s.sheet.Listings[tool.listing]
	var from *engine.Cell
	if !s.begun {
		e.side, s.walls = s.side, walls{to, slices.ContainsFunc(*rows, isWall(tool.Listing, to, s.side))}
	} else if from = &s.walls.last; s.side == engine.Up || s.side == engine.Down {
		to.Row = from.Row
	} else {
		to.Col = from.Col
	}
	for _, at := range walk(from, to) {
		here := isWall(tool.Listing, at, s.side)
		if s.walls.removes {
			*rows = slices.DeleteFunc(*rows, here)
		} else if inside := s.sheet.Grid.Has(at.Next(s.side)); inside && !slices.ContainsFunc(*rows, here) && len(*rows) < tool.Listing.Count.HardMax {
			*rows = append(*rows, wall(tool.Listing, at, s.side))
		}
	}
	s.walls.last = to
}

// isWall matches the rows that spell one wall, from either of its cells.
func isWall(listing *engine.Listing, at engine.Cell, side engine.Direction) func(row []int) bool {
	return func(row []int) bool {
		cell, heading := listing.Cell(row, 0), listing.Heading(row)
		return cell == at && heading == side || cell == at.Next(side) && heading == side.Turn(2)
	}
}

// wall spells a wall from whichever of its cells the listing has a heading for.
func wall(listing *engine.Listing, at engine.Cell, side engine.Direction) []int {
	row := listing.NewRow()
	if !listing.SetHeading(row, side) {
		at = at.Next(side)
		listing.SetHeading(row, side.Turn(2))
	}
	listing.SetCell(row, 0, at)
	return row
}
