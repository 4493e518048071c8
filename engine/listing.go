package engine

import "slices"

// Meaning is what a number in a listing or in a run's state stands for.
type Meaning int

// The meanings.
const (
	AnAmount Meaning = iota // its size matters
	ALabel                  // it only tells things apart, so a program may use others
	ARow
	AColumn
	AHeading
)

// Listing describes a list in an input: of things on the board, or of commands.
type Listing struct {
	Name    Text // of one row, such as "fireball"
	Columns []Column
	// Count is the field that gives the number of rows. Where the input has none, Length does.
	Count Field
	// Length may be nil, for a single row such as an exit.
	Length func(Sheet) int
	Apart  bool // the judge puts no two rows on one cell
	Walls  bool // a row is a wall, on the side of its cell that its heading names
}

// Column is one number of a listing's rows. A sheet holds it as the input writes it.
// For ARow and AColumn, HardMin numbers the first one, and the board gives the other limits.
type Column struct {
	Field
	Means    Meaning
	Headings []Direction // for AHeading: the direction of HardMin, and of each number after it
}

// Listed names a row of one of a sheet's listings. Both count from 0.
type Listed struct{ Listing, Row int }

// Counted reports whether rows may be added and removed.
func (l *Listing) Counted() bool { return l.Count.Name != "" }

// FixedLength is how many rows a listing that is not counted has in a sheet.
func (l *Listing) FixedLength(s Sheet) int {
	if l.Length == nil {
		return 1
	}
	return l.Length(s)
}

// Limits returns a column's field, with the limits that a board gives it.
func (c *Column) Limits(board Grid) Field {
	f := c.Field
	switch c.Means {
	case ARow:
		f.HardMax = f.HardMin + board.Rows - 1
	case AColumn:
		f.HardMax = f.HardMin + board.Cols - 1
	case AHeading:
		f.HardMax = f.HardMin + len(c.Headings) - 1
	default:
		return f
	}
	f.Min, f.Max = f.HardMin, f.HardMax
	return f
}

// column returns the index of the n-th column with a meaning, counted from 0, or -1.
func (l *Listing) column(means Meaning, n int) int {
	for i := range l.Columns {
		if l.Columns[i].Means == means {
			if n--; n < 0 {
				return i
			}
		}
	}
	return -1
}

// Places counts the cells that a row names: 2 for a start and a goal, and 0 for a command.
func (l *Listing) Places() int {
	n := 0
	for l.column(ARow, n) >= 0 && l.column(AColumn, n) >= 0 {
		n++
	}
	return n
}

// Cell returns the n-th cell that a row names.
func (l *Listing) Cell(row []int, n int) Cell {
	r, c := l.column(ARow, n), l.column(AColumn, n)
	return Cell{row[r] - l.Columns[r].HardMin, row[c] - l.Columns[c].HardMin}
}

// SetCell changes the n-th cell that a row names.
func (l *Listing) SetCell(row []int, n int, at Cell) {
	r, c := l.column(ARow, n), l.column(AColumn, n)
	row[r], row[c] = at.Row+l.Columns[r].HardMin, at.Col+l.Columns[c].HardMin
}

// Heading returns a row's direction, or 0 if the listing has none.
func (l *Listing) Heading(row []int) Direction {
	if i := l.column(AHeading, 0); i >= 0 {
		return l.Columns[i].Headings[row[i]-l.Columns[i].HardMin]
	}
	return 0
}

// SetHeading changes a row's direction, and reports whether the listing can spell it.
func (l *Listing) SetHeading(row []int, heading Direction) bool {
	i := l.column(AHeading, 0)
	if i < 0 || !slices.Contains(l.Columns[i].Headings, heading) {
		return false
	}
	row[i] = l.Columns[i].HardMin + slices.Index(l.Columns[i].Headings, heading)
	return true
}

// NewRow returns a row of the least legal values.
func (l *Listing) NewRow() []int {
	row := make([]int, len(l.Columns))
	for i := range row {
		row[i] = max(l.Columns[i].Min, l.Columns[i].HardMin)
	}
	return row
}

// RefuseRow returns an error about a row of a listing.
func RefuseRow(cause Text, listing, row int) error {
	return &Error{Cause: cause, Listed: &Listed{listing, row}}
}

// notices names the judge's limits that some rows break, each limit once.
func (l *Listing) notices(rows [][]int, board Grid) []Text {
	var notices []Text
	if l.Counted() {
		notices = l.Count.Notice(len(rows))
	}
	for i := range l.Columns {
		field := l.Columns[i].Limits(board)
		for _, row := range rows {
			if broken := field.Notice(row[i]); broken != nil {
				notices = append(notices, broken...)
				break
			}
		}
	}
	if at, shared := l.sharedCell(rows, board); shared {
		notices = append(notices, Say("원래 문제에서는 {0}{이} 한 칸에 둘 이상 놓이지 않지만({1}), 그대로 실행합니다.",
			"The judge puts no second {0} on a cell, as at {1}. It plays all the same.", l.Name, at))
	}
	return notices
}

func (l *Listing) sharedCell(rows [][]int, board Grid) (Cell, bool) {
	if !l.Apart {
		return Cell{}, false
	}
	taken := make([]bool, len(board.Cells))
	for _, row := range rows {
		at := l.Cell(row, 0)
		if taken[board.Index(at)] {
			return at, true
		}
		taken[board.Index(at)] = true
	}
	return Cell{}, false
}
