package engine

import (
	"slices"
	"strconv"
)

// Sheet is an input as plain numbers. The editor, links and the shrinker work
// on sheets, which is why they need no code for any one problem.
type Sheet struct {
	Grid   Grid
	Params []int    // one for each of Form.Params
	List   [][2]int // rows of Form.List

	// Read fills these in. Spots has the cells in reading order, then the
	// params, then whatever else Open may have to point at.
	Spots   []Spot
	Skipped []Text // notices about text round the input that held numbers
}

// Clone returns a copy to edit, without its ties to the text that it came from.
func (s Sheet) Clone() Sheet {
	return Sheet{Grid: s.Grid.Clone(), Params: slices.Clone(s.Params), List: slices.Clone(s.List)}
}

// Form says what a problem's sheets may hold.
type Form struct {
	Rows    Field
	Cols    Field // zero where the board is square
	Params  []Field
	List    [2]Field     // a timetable, whose first column increases; zero where there is none
	Brushes []Brush      // the first is the empty cell
	Names   map[int]Text // names the values that only arise in play
	Amount  Text         // names any value {0}, where cells hold amounts that no list of brushes covers
	Glyphs  string       // where cells are written as characters: the one for each value
	Border  int          // what the outermost cells must hold, if not 0
	// Tidy brings derived params up to date after an edit. It may be nil.
	Tidy func(*Sheet)
}

// Field is one number of an input.
type Field struct {
	Name             string // as the statement calls it
	Label            Text
	Min, Max         int    // the judge's limits: past them an input plays with a notice
	HardMin, HardMax int    // past these it is refused
	Letters          string // where it is written as a letter: the one for each value
	Default          int    // set for an option, which is chosen outside the input text
	Derived          bool   // Form.Tidy computes it
}

// Brush is something that the editor can put on a cell.
type Brush struct {
	Name   Text
	Value  int
	Vacant bool // a cell with this value counts as unoccupied
	Unique bool // there is one on a board, so painting moves it
	// Paint replaces setting the cell to Value. It may be nil.
	Paint func(s *Sheet, at Cell)
}

// Square reports whether one number gives both sides of the board.
func (f *Form) Square() bool { return f.Cols.Name == "" }

// Width is the field that limits the number of columns.
func (f *Form) Width() Field {
	if f.Square() {
		return f.Rows
	}
	return f.Cols
}

// Describe names a cell's value.
func (f *Form) Describe(value int) Text {
	for _, brush := range f.Brushes {
		if brush.Value == value {
			return brush.Name
		}
	}
	if name, ok := f.Names[value]; ok {
		return name
	}
	if f.Amount.IsZero() {
		return Plain(strconv.Itoa(value))
	}
	return f.Amount.With(value)
}

// Spell returns a cell's value as it is printed.
func (f *Form) Spell(value int) string {
	if uint(value) < uint(len(f.Glyphs)) {
		return f.Glyphs[value : value+1]
	}
	return strconv.Itoa(value)
}

// Print returns a board as a contestant would print it, a line a row.
func (f *Form) Print(g Grid) string {
	out := make([]byte, 0, 4*len(g.Cells))
	for i, value := range g.Cells {
		if f.Glyphs == "" {
			out = strconv.AppendInt(out, int64(value), 10)
		} else {
			out = append(out, f.Spell(value)...)
		}
		if i%g.Cols == g.Cols-1 {
			out = append(out, '\n')
		} else if f.Glyphs == "" {
			out = append(out, ' ')
		}
	}
	return string(out)
}
