package editor

import (
	"slices"

	"kankan/engine"
)

const noRow = -1

// carry is a stroke's hold on the selected row.
type carry struct {
	holds bool
	place int  // which of the row's cells follows the pointer
	turns bool // the row was selected already and has not moved, so lifting turns it
}

// Selected is the row that the tool in hand has last placed or pressed. A listing's only row is always selected.
func (e *Editor) Selected() (engine.Listed, bool) {
	tool := e.tools[e.tool]
	if tool.Listing == nil || tool.Listing.Walls {
		return engine.Listed{}, false
	}
	rows, row := e.Sheet().Listings[tool.listing], e.selected
	if !tool.Listing.Counted() {
		row = max(row, 0)
	}
	return engine.Listed{Listing: tool.listing, Row: row}, row >= 0 && row < len(rows)
}

// rowAt finds a row on a cell, and which of its cells that is. It looks at a preferred row first, and then at those after it.
func rowAt(listing *engine.Listing, rows [][]int, at engine.Cell, preferred int) (row, place int) {
	places := listing.Places()
	for i := range rows {
		row = (i + max(preferred, 0)) % len(rows)
		for place := range places {
			if listing.Cell(rows[row], place) == at {
				return row, place
			}
		}
	}
	return noRow, 0
}

func (e *Editor) carryRow(s *stroke, to engine.Cell) {
	tool := e.tools[e.tool]
	if !s.begun {
		s.carry = e.takeUp(&s.sheet.Listings[tool.listing], tool.Listing, to)
	}
	if s.carry.holds {
		row := s.sheet.Listings[tool.listing][e.selected]
		s.carry.turns = s.carry.turns && tool.Listing.Cell(row, s.carry.place) == to
		tool.Listing.SetCell(row, s.carry.place, to)
	}
}

// takeUp selects the row on a cell, or else a new one there. Where rows cannot be added, the selected one comes.
func (e *Editor) takeUp(rows *[][]int, listing *engine.Listing, at engine.Cell) carry {
	selected, has := e.Selected()
	row, place := rowAt(listing, *rows, at, selected.Row)
	switch {
	case row != noRow:
		e.selected = row
		return carry{holds: true, place: place, turns: has && row == selected.Row}
	case !listing.Counted():
		e.selected = selected.Row
		return carry{holds: has}
	case len(*rows) == listing.Count.HardMax:
		return carry{}
	}
	fresh := another(listing, *rows)
	if has {
		fresh = slices.Clone((*rows)[selected.Row])
	}
	for n := range listing.Places() {
		listing.SetCell(fresh, n, at)
	}
	*rows, e.selected = append(*rows, fresh), len(*rows)
	return carry{holds: true, place: listing.Places() - 1}
}

// another returns a row like the last.
func another(listing *engine.Listing, rows [][]int) []int {
	if len(rows) == 0 {
		return listing.NewRow()
	}
	return slices.Clone(rows[len(rows)-1])
}

// turn takes a row to the next heading clockwise that its listing has.
func turn(listing *engine.Listing, row []int) {
	heading := listing.Heading(row)
	for eighths := 1; heading != 0 && !listing.SetHeading(row, heading.Veer(eighths)); eighths++ {
	}
}

// Turn turns the selected row, or takes the next side for a wall.
func (e *Editor) Turn() {
	if selected, has := e.Selected(); has {
		e.change(func(s *engine.Sheet) { turn(e.tools[e.tool].Listing, s.Listings[selected.Listing][selected.Row]) })
	} else {
		e.side = e.side.Turn(1)
	}
}

// eraseRows has the eraser take whatever stands on a cell, too.
func (e *Editor) eraseRows(s *stroke, at engine.Place) {
	for i := 0; i < len(s.sheet.Listings) && e.tool == eraser && at.Layer == 0; i++ {
		if listing := &e.form.Listings[i]; listing.Counted() && !listing.Walls && listing.Places() > 0 {
			s.sheet.Listings[i] = slices.DeleteFunc(s.sheet.Listings[i], func(row []int) bool { return listing.Cell(row, 0) == at.Cell })
		}
	}
}

// SetListed changes one number of a row.
func (e *Editor) SetListed(at engine.Listed, column, value int) {
	e.change(func(s *engine.Sheet) { s.Listings[at.Listing][at.Row][column] = value })
}

// RemoveListed takes a row out of a counted listing.
func (e *Editor) RemoveListed(at engine.Listed) {
	e.selected = noRow
	e.change(func(s *engine.Sheet) {
		s.Listings[at.Listing] = slices.Delete(s.Listings[at.Listing], at.Row, at.Row+1)
	})
}

// AddListed appends a row like the last to a counted listing.
func (e *Editor) AddListed(i int) {
	e.change(func(s *engine.Sheet) {
		if listing := &e.form.Listings[i]; len(s.Listings[i]) < listing.Count.HardMax {
			s.Listings[i] = append(s.Listings[i], another(listing, s.Listings[i]))
		}
	})
}

// SetInList changes one number of the sheet's timetable.
func (e *Editor) SetInList(row, column, value int) {
	e.change(func(s *engine.Sheet) { s.List[row][column] = value })
}

// RemoveRow takes a row out of the timetable.
func (e *Editor) RemoveRow(row int) {
	e.change(func(s *engine.Sheet) { s.List = append(s.List[:row], s.List[row+1:]...) })
}

// AddRow appends a row to the timetable, just after the last.
func (e *Editor) AddRow() {
	e.change(func(s *engine.Sheet) {
		first := e.form.List[0]
		next := [2]int{first.Min, 0}
		if len(s.List) > 0 {
			next[0] = min(s.List[len(s.List)-1][0]+1, first.HardMax)
		}
		s.List = append(s.List, next)
	})
}
