package fishbowls

import "kankan/engine"

// shelves lays a pile out on the plane. A long one is cut into lengths that
// stand one below another, like lines of text.
type shelves struct {
	pile   pile
	width  int   // of a shelf, in bowls
	indent int   // a pile on one shelf keeps its right end still, so that only what is lifted moves
	pitch  int   // 2 where the bowls stand apart, and otherwise 1
	floors []int // the row on which each shelf's lowest bowls stand
}

// shelfWidth gives equal shelves that make the plane a little wider than it is tall.
func shelfWidth(bowls int) int {
	const widestUncut = 12
	for count := 1; ; count++ {
		if width := (bowls + count - 1) / count; width <= widestUncut || width*width <= 3*bowls {
			return width
		}
	}
}

// shelve stands the last shelf on the last of some rows, and leaves a row free between shelves.
func shelve(p pile, bowls, rows int) shelves {
	s := shelves{pile: p, width: shelfWidth(bowls), pitch: 1}
	if s.width == bowls {
		s.indent = bowls - len(p)
	}
	s.floors = make([]int, (len(p)+s.width-1)/s.width)
	for i, floor := len(s.floors)-1, rows-1; i >= 0; i-- {
		s.floors[i] = floor
		floor -= len(p[i*s.width]) + 1
	}
	return s
}

// parted leaves a cell between the bowls for the fish that cross, if the plane has room for that.
func (s shelves) parted() shelves {
	rows, cols := 2*len(s.pile[0])-1, 2*len(s.pile)-1
	if cols <= s.width && rows <= s.floors[0]+1 {
		s.pitch, s.indent = 2, (s.width-cols+1)/2
	}
	return s
}

// planeRows is the height of the tallest picture of a round, so that the bowls keep their size throughout.
func planeRows(bowls int) int {
	width := shelfWidth(bowls)
	further := func(columns int) int { return (columns - 1) / width }
	rows := max(2+3*further(bowls/2), 4+5*further(bowls/4))
	for wide, high := 1, 1; wide*high <= bowls; wide, high = high, wide+1 {
		rows = max(rows, high+2*further(wide+bowls-wide*high))
	}
	const fourLevelsParted, fiveLevelsParted = 7, 9
	if bowls < 20 {
		return max(rows, fourLevelsParted)
	}
	return max(rows, fiveLevelsParted)
}

func (s shelves) cell(at spot) engine.Cell {
	return engine.Cell{Row: s.floors[at.column/s.width] - s.pitch*at.level, Col: s.indent + s.pitch*(at.column%s.width)}
}

// cells gives the cell of each bowl, by its number.
func (s shelves) cells(bowls int) []engine.Cell {
	cells := make([]engine.Cell, bowls+1)
	for i, column := range s.pile {
		for level, b := range column {
			cells[b.number] = s.cell(spot{i, level})
		}
	}
	return cells
}

// build adds a board and a floor for each shelf.
func (s shelves) build(scene *engine.Scene) {
	if s.pitch > 1 {
		s.buildParted(scene)
		return
	}
	for first := 0; first < len(s.pile); first += s.width {
		height := len(s.pile[first])
		scene.Boards = append(scene.Boards, engine.Board{
			At: s.cell(spot{first, height - 1}), Rows: height, Cols: min(s.width, len(s.pile)-first), Bare: true,
			From: engine.Cell{Row: len(s.pile[0]) - height, Col: first},
		})
	}
	for i := range s.pile {
		scene.Edges = append(scene.Edges, engine.Edge{At: s.cell(spot{column: i}), Side: engine.Down, Role: engine.Wall})
	}
}

// buildParted needs a board for each cell, since the gaps are no part of the run's board.
func (s shelves) buildParted(scene *engine.Scene) {
	height := len(s.pile[0])
	corner := s.cell(spot{0, height - 1})
	for inside := range engine.NewGrid(2*height-1, 2*len(s.pile)-1).All() {
		at := engine.Cell{Row: corner.Row + inside.Row, Col: corner.Col + inside.Col}
		board := engine.Board{At: at, Rows: 1, Cols: 1, Bare: true, Layer: engine.NoLayer}
		if inside.Row%2 == 0 && inside.Col%2 == 0 {
			board.Layer, board.From = 0, engine.Cell{Row: inside.Row / 2, Col: inside.Col / 2}
		}
		scene.Boards = append(scene.Boards, board)
		if at.Row == s.floors[0] {
			scene.Edges = append(scene.Edges, engine.Edge{At: at, Side: engine.Down, Role: engine.Wall})
		}
	}
}

// spins takes some columns of one height to the cells where their bowls now are.
// They turn as one, unless they leave from or land on several shelves.
func (s shelves) spins(first, end, quarters int, now []engine.Cell) (spins []engine.Spin) {
	for first < end {
		spin, carried := s.spin(first, first+1, quarters, now)
		if !carried {
			for level, b := range s.pile[first] {
				spins = append(spins, engine.Spin{From: s.cell(spot{first, level}), Rows: 1, Cols: 1, To: now[b.number]})
			}
			first++
			continue
		}
		for first+spin.Cols < end {
			wider, whole := s.spin(first, first+spin.Cols+1, quarters, now)
			if !whole {
				break
			}
			spin = wider
		}
		if moves := quarters != 0 || spin.To != spin.From; moves {
			spins = append(spins, spin)
		}
		first += spin.Cols
	}
	return spins
}

// spin reports whether one turn takes all the bowls of some columns to their cells.
func (s shelves) spin(first, end, quarters int, now []engine.Cell) (engine.Spin, bool) {
	top := spot{first, len(s.pile[first]) - 1}
	spin := engine.Spin{From: s.cell(top), Rows: top.level + 1, Cols: end - first, Turn: quarters}
	offset, _ := spin.Lands(spin.From)
	corner := now[s.pile.at(top).number]
	spin.To = engine.Cell{Row: corner.Row - offset.Row, Col: corner.Col - offset.Col}
	for i := first; i < end; i++ {
		for level, b := range s.pile[i] {
			if to, carried := spin.Lands(s.cell(spot{i, level})); !carried || to != now[b.number] {
				return spin, false
			}
		}
	}
	return spin, true
}
