package problems_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"kankan/engine"
)

func TestEveryMarkLiesOnItsBoard(t *testing.T) {
	forEachSample(t, func(s *sample) error {
		sketch := s.input.Problem.Sketch(s.input.Sheet)
		if err := checkMarks(&sketch); err != nil {
			return fmt.Errorf("the sketch: %w", err)
		}
		for index, run := range s.frames() {
			scene := run.View().Scene
			if err := checkMarks(&scene); err != nil {
				return atFrame(index, run, err)
			}
		}
		return nil
	})
}

func within(at, corner engine.Cell, rows, cols int) bool {
	return engine.Grid{Rows: rows, Cols: cols}.Has(cell(at.Row-corner.Row, at.Col-corner.Col))
}

func onPlane(s *engine.Scene, at engine.Cell) bool {
	return within(at, engine.Cell{}, s.Rows+s.Below, s.Cols)
}

func onBoard(s *engine.Scene, at engine.Cell) bool {
	if len(s.Boards) == 0 {
		return onPlane(s, at)
	}
	return slices.ContainsFunc(s.Boards, func(b engine.Board) bool { return within(at, b.At, b.Rows, b.Cols) })
}

// onTheWay is for what travels. It may come from or go to a cell just off
// the board, and where the edges are joined it may run past them by any length.
func onTheWay(s *engine.Scene, at engine.Cell) bool {
	for d := engine.Up; d <= engine.UpLeft; d++ {
		if onBoard(s, at.Next(d)) {
			return true
		}
	}
	return onBoard(s, at) || s.Wraps || s.Round && at.Row >= 0 && at.Row < s.Rows
}

// shownAt finds a cell on every board, since neither a variable nor a caption says which one it is about.
func shownAt(s *engine.Scene, at engine.Cell) (cells []engine.Cell) {
	if len(s.Boards) == 0 {
		return []engine.Cell{at}
	}
	for i, board := range s.Boards {
		alone := engine.Scene{Boards: s.Boards[i : i+1]}
		if shown, ok := alone.Show(engine.Place{Layer: board.Layer, Cell: at}); ok {
			cells = append(cells, shown)
		}
	}
	return cells
}

// covered lists the cells that a piece stands on.
func covered(piece *engine.Piece) []engine.Cell {
	cells := slices.Clone(piece.Body)
	for row := range piece.Span.Row + 1 {
		for col := range piece.Span.Col + 1 {
			cells = append(cells, cell(piece.At.Row+row, piece.At.Col+col))
		}
	}
	return cells
}

func checkMarks(s *engine.Scene) error {
	faults := []error{checkBoards(s), checkPieces(s), checkSeats(s)}
	place := func(what string, allowed func(*engine.Scene, engine.Cell) bool, cells ...engine.Cell) {
		for _, at := range cells {
			if !allowed(s, at) {
				faults = append(faults, fmt.Errorf("%s at %v is off the board", what, at))
			}
		}
	}
	place("the focus", onBoard, s.Focus...)
	for _, fill := range s.Fills {
		place("a fill", onBoard, fill.At)
	}
	for _, label := range s.Labels {
		place("a label", onBoard, label.At)
	}
	for _, line := range s.Lines {
		place("a line", onTheWay, line.Through...)
	}
	for _, exit := range s.Exits {
		place("an exit", onTheWay, exit.To)
	}
	for _, edge := range s.Edges {
		place("an edge", onBoard, edge.At)
		if isSide := edge.Side >= engine.Up && edge.Side <= engine.Left; !isSide {
			faults = append(faults, fmt.Errorf("the edge at %v is on no side", edge.At))
		}
	}
	for i := range s.Pieces {
		piece := &s.Pieces[i]
		place("a piece's way", onTheWay, piece.Via...)
		if thrown := len(piece.Via) > 0 && !onBoard(s, piece.Via[0]) && !s.Wraps; thrown {
			place("a thrown piece", onTheWay, covered(piece)...)
		} else {
			place("a piece", onBoard, covered(piece)...)
		}
	}
	if len(s.Focus) > 1 || s.Follow && len(s.Focus) == 0 {
		faults = append(faults, fmt.Errorf("the focus has %d cells", len(s.Focus)))
	}
	return errors.Join(faults...)
}

func checkBoards(s *engine.Scene) error {
	if s.Rows < 1 || s.Cols < 1 {
		return fmt.Errorf("the scene is %d by %d", s.Rows, s.Cols)
	}
	for i, b := range s.Boards {
		if !onPlane(s, b.At) || !onPlane(s, cell(b.At.Row+b.Rows-1, b.At.Col+b.Cols-1)) {
			return fmt.Errorf("board %d leaves the plane", i)
		}
		for j, other := range s.Boards[:i] {
			shareRows := b.At.Row < other.At.Row+other.Rows && other.At.Row < b.At.Row+b.Rows
			shareCols := b.At.Col < other.At.Col+other.Cols && other.At.Col < b.At.Col+b.Cols
			if shareRows && shareCols {
				return fmt.Errorf("boards %d and %d overlap", j, i)
			}
		}
	}
	return nil
}

func checkPieces(s *engine.Scene) error {
	ids := make(map[int]bool, len(s.Pieces))
	for i := range s.Pieces {
		switch piece := &s.Pieces[i]; {
		case ids[piece.ID]:
			return fmt.Errorf("two pieces have the ID %d", piece.ID)
		case piece.Heading < 0 || piece.Heading > engine.UpLeft:
			return fmt.Errorf("piece %d has the heading %d", piece.ID, piece.Heading)
		case min(piece.Count, piece.Span.Row, piece.Span.Col) < 0:
			return fmt.Errorf("piece %d has a count or span below 0", piece.ID)
		default:
			ids[piece.ID] = true
		}
	}
	return nil
}

// checkSeats lets a piece without a seat, such as a door, lie under those that have one.
func checkSeats(s *engine.Scene) error {
	taken := map[engine.Cell][]engine.Seat{}
	for i := range s.Pieces {
		at, seat := s.Pieces[i].At, s.Pieces[i].Seat
		switch others := taken[at]; {
		case seat.Index == 0 && seat.Of == 0:
			continue
		case seat.Index < 0 || seat.Index >= seat.Of:
			return fmt.Errorf("%v has no seat %d of %d", at, seat.Index, seat.Of)
		case slices.Contains(others, seat):
			return fmt.Errorf("two pieces at %v have seat %d", at, seat.Index)
		case len(others) > 0 && (others[0].Of != seat.Of || others[0].Stacked != seat.Stacked):
			return fmt.Errorf("the pieces at %v disagree on their seats", at)
		}
		taken[at] = append(taken[at], seat)
	}
	return nil
}

func TestStrayMarksAreFound(t *testing.T) {
	type (
		scene  = engine.Scene
		pieces = []engine.Piece
		cells  = []engine.Cell
	)
	off, far := cell(3, 0), cell(0, 7)
	apart := []engine.Board{{Rows: 3, Cols: 1}, {At: cell(0, 2), Rows: 3, Cols: 1}}
	seated := func(seats ...engine.Seat) (s scene) {
		for i, seat := range seats {
			s.Pieces = append(s.Pieces, engine.Piece{ID: i, Seat: seat})
		}
		return s
	}
	check := func(s scene) error {
		s.Rows, s.Cols = 3, 3
		return checkMarks(&s)
	}
	for want, s := range map[string]scene{
		"a fill at {3 0}":  {Fills: []engine.Fill{{At: off}}},
		"a fill at {0 1}":  {Fills: []engine.Fill{{At: cell(0, 1)}}, Boards: apart},
		"a label":          {Labels: []engine.Label{{At: off}}},
		"a line":           {Lines: []engine.Line{{Through: cells{{}, far}}}},
		"an exit":          {Exits: []engine.Exit{{To: far}}},
		"an edge":          {Edges: []engine.Edge{{At: off, Side: engine.Up}}},
		"on no side":       {Edges: []engine.Edge{{Side: engine.UpLeft}}},
		"the focus at":     {Focus: cells{off}},
		"has 2 cells":      {Focus: cells{{}, {}}},
		"has 0 cells":      {Follow: true},
		"a piece at {3 0}": {Pieces: pieces{{At: off}}},
		"a piece at {0 7}": {Pieces: pieces{{At: far, Via: cells{far}}}, Wraps: true},
		"a piece at {0 3}": {Pieces: pieces{{Span: cell(0, 3)}}},
		"a piece at {4 4}": {Pieces: pieces{{Body: cells{cell(4, 4)}}}},
		"a piece's way":    {Pieces: pieces{{Via: cells{far}}}},
		"a thrown piece":   {Pieces: pieces{{At: far, Via: cells{off}}}},
		"have the ID":      {Pieces: pieces{{}, {}}},
		"the heading 9":    {Pieces: pieces{{Heading: 9}}},
		"below 0":          {Pieces: pieces{{Count: -1}}},
		"leaves the plane": {Boards: []engine.Board{{Rows: 4, Cols: 1}}},
		"overlap":          {Boards: append(apart, engine.Board{Rows: 1, Cols: 2})},
		"no seat 2 of 2":   seated(engine.Seat{Index: 2, Of: 2}),
		"have seat 0":      seated(engine.Seat{Of: 2}, engine.Seat{Of: 2}),
		"disagree":         seated(engine.Seat{Of: 2}, engine.Seat{Index: 1, Of: 3}),
	} {
		wantFault(t, check(s), want)
	}
	for _, s := range []scene{
		{Fills: []engine.Fill{{At: off}}, Below: 1},
		{Lines: []engine.Line{{Through: cells{{}, off}}}},
		{Pieces: pieces{{At: off, Via: cells{cell(-1, 0)}}}},
		{Pieces: pieces{{Via: cells{{}, far}}}, Wraps: true},
		seated(engine.Seat{}, engine.Seat{Of: 2}, engine.Seat{Index: 1, Of: 2}),
	} {
		wantNoFault(t, check(s))
	}
}
