package scantest

import (
	"slices"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

type (
	form     = engine.Form
	fields   = []engine.Field
	listings = []engine.Listing
)

var (
	rounds = fields{number("K", 1, 100)}
	single = placed(engine.Field{})
)

// maze ends in a listing of one row.
func maze() *engine.Problem {
	return problem("maze", form{Rows: side("N"), Params: rounds, Value: digit, Listings: listings{placed(count("M", 1)), single}},
		scan.Line(scan.Rows, scan.Count(0), scan.Param(0)), scan.Board(digits), scan.Listing(0), scan.Listing(1))
}

// fireballs writes no grid, and may be a single line.
func fireballs() *engine.Problem {
	return problem("fireballs", form{Rows: side("N"), Params: rounds, Listings: listings{placed(count("M", 0), column("m"), column("s"), facing)}},
		scan.Line(scan.Rows, scan.Count(0), scan.Param(0)), scan.Listing(0))
}

// heaters has a count after the grid.
func heaters() *engine.Problem {
	return problem("heaters", form{Rows: side("R"), Cols: side("C"), Params: rounds, Value: digit, Listings: listings{placed(count("W", 0), facing)}},
		scan.Line(scan.Rows, scan.Cols, scan.Param(0)), scan.Board(digits), scan.Line(scan.Count(0)), scan.Listing(0))
}

// fishbowls is one row, whose length goes in fours.
func fishbowls() *engine.Problem {
	length := number("N", 4, 24)
	length.Step = 4
	return problem("fishbowls", form{Rows: kit.Fixed("R", label, 1), Cols: length, Size: length, Params: rounds, Value: number("A", 1, 999)},
		scan.Line(scan.Cols, scan.Param(0)), scan.Board(scan.Between(1, 9999)))
}

// escape has five more grids of another size.
func escape() *engine.Problem {
	face := engine.Layer{Name: label, Value: digit, Size: func(s engine.Sheet) (int, int) { return s.Params[0], s.Params[0] }}
	return problem("escape", form{
		Rows: side("N"), Params: fields{number("M", 2, 4)}, Value: digit,
		Layers: slices.Repeat([]engine.Layer{face}, 5), Listings: listings{placed(count("F", 1), facing, column("v"))},
	}, scan.Line(scan.Rows, scan.Param(0), scan.Count(0)), scan.Board(digits),
		scan.Layer(1, digits), scan.Layer(2, digits), scan.Layer(3, digits), scan.Layer(4, digits), scan.Layer(5, digits), scan.Listing(0))
}

func stacks() *engine.Problem {
	return problem("stacks", form{Rows: side("N"), Value: digit, Listings: listings{placed(count("K", 4), facing)}},
		scan.Line(scan.Rows, scan.Count(0)), scan.Board(digits), scan.Listing(0))
}

// dice has a cell on the line of the size, and its commands on one line.
func dice() *engine.Problem {
	commands := engine.Listing{Name: label, Count: count("K", 1), Columns: []engine.Column{facing}}
	return problem("dice", form{Rows: number("N", 1, 10), Cols: number("M", 1, 10), Value: digit, Listings: listings{single, commands}},
		scan.Line(scan.Rows, scan.Cols, scan.Only(0), scan.Count(1)), scan.Board(digits), scan.Wrapped(1, 0))
}

// clones never gives the size of its board.
func clones() *engine.Problem {
	fish := count("M", 1)
	return problem("clones", form{Rows: kit.Fixed("N", label, 4), Size: fish, Params: rounds, Listings: listings{placed(fish, facing), single}},
		scan.Line(scan.Count(0), scan.Param(0)), scan.Listing(0), scan.Listing(1))
}

// medusa has a line that may be empty, and its grid last.
func medusa() *engine.Problem {
	return problem("medusa", form{Rows: side("N"), Value: digit, Listings: listings{placed(engine.Field{}, place...), placed(count("M", 0))}},
		scan.Line(scan.Rows, scan.Count(1)), scan.Listing(0), scan.Wrapped(1, 0), scan.Board(digits))
}

// mintchoco has a grid of letters, then one of numbers.
func mintchoco() *engine.Problem {
	letters := scan.Values{Expected: engine.Plain("T, C, M"), Glyphs: "TCM", Packs: true}
	return problem("mintchoco", form{
		Rows: number("N", 1, 10), Params: rounds, Glyphs: letters.Glyphs, Value: number("F", 0, 2),
		Layers: []engine.Layer{{Name: label, Value: number("B", 1, 100)}},
	}, scan.Line(scan.Rows, scan.Param(0)), scan.Board(letters), scan.Layer(1, scan.Between(1, 9999)))
}

// adultshark has listings whose length is a param, one of them with a row over four lines.
func adultshark() *engine.Problem {
	perShark := func(columns int) engine.Listing {
		return engine.Listing{Name: label, Columns: slices.Repeat([]engine.Column{facing}, columns), Length: func(s engine.Sheet) int { return s.Params[0] }}
	}
	return problem("adultshark", form{Rows: side("N"), Params: fields{number("M", 2, 4), rounds[0]}, Value: digit, Listings: listings{perShark(1), perShark(16)}},
		scan.Line(scan.Rows, scan.Param(0), scan.Param(1)), scan.Board(digits), scan.Wrapped(0, 0), scan.Wrapped(1, 4))
}

// belt writes two rows on one line.
func belt() *engine.Problem {
	return problem("belt", form{Rows: kit.Fixed("R", label, 2), Cols: side("N"), Size: side("N"), Params: rounds, Value: number("A", 1, 999)},
		scan.Line(scan.Cols, scan.Param(0)), scan.FlatBoard(scan.Between(1, 9999)))
}
