package engine

import (
	"math/bits"
	"slices"
	"strconv"
)

// Sheet is an input as plain numbers. The editor, links and the shrinker work
// on sheets, which is why they need no code for any one problem.
type Sheet struct {
	Grid   Grid
	Params []int    // one for each of Form.Params
	List   [][2]int // rows of Form.List

	Layers   []Grid    // one for each of Form.Layers
	Listings [][][]int // the rows of each of Form.Listings

	// Read fills these in. Spots has the cells in reading order, then the
	// params, then whatever else Open may have to point at.
	Spots   []Spot
	Skipped []Text // notices about text round the input that held numbers

	LayerSpots [][]Spot // of each layer's cells
	RowSpots   [][]Spot // where each row of each listing begins
}

// Clone returns a copy to edit, without its ties to the text that it came from.
func (s Sheet) Clone() Sheet {
	clone := Sheet{Grid: s.Grid.Clone(), Params: slices.Clone(s.Params), List: slices.Clone(s.List)}
	for _, layer := range s.Layers {
		clone.Layers = append(clone.Layers, layer.Clone())
	}
	for _, rows := range s.Listings {
		var copies [][]int
		for _, row := range rows {
			copies = append(copies, slices.Clone(row))
		}
		clone.Listings = append(clone.Listings, copies)
	}
	return clone
}

// Layer returns the grid for 0, and one of the layers from 1 on.
func (s *Sheet) Layer(layer int) Grid {
	if layer == 0 {
		return s.Grid
	}
	return s.Layers[layer-1]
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

	Value    Field // the limits of a cell, where the grid holds amounts that the editor may set freely
	InPlay   Text  // names any value {0} of a run's board, where that holds other things than the input's grid
	Size     Field // what a generated input's size measures, where that is not Rows
	Layers   []Layer
	Listings []Listing
}

// Layer is a further grid of an input.
type Layer struct {
	Name  Text
	Value Field // as the form's
	// Size gives its sides, from the grid's and the params. It is nil where they are the grid's.
	Size func(Sheet) (rows, cols int)
}

// Sides returns the layer's size in a sheet.
func (l *Layer) Sides(s Sheet) (rows, cols int) {
	if l.Size == nil {
		return s.Grid.Rows, s.Grid.Cols
	}
	return l.Size(s)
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
	Step             int    // above 1 where it takes only every so many values, from HardMin
	Doubles          bool   // it takes only powers of two
}

// Takes reports whether a value is within the field's hard limits and on its step.
func (f *Field) Takes(value int) bool {
	return value >= f.HardMin && value <= f.HardMax && value == f.floor(value)
}

// floor rounds a value within the hard limits down to one that the field takes.
func (f *Field) floor(value int) int {
	if f.Doubles {
		return 1 << (bits.Len(uint(value)) - 1)
	}
	return value - (value-f.HardMin)%max(f.Step, 1)
}

// Brush is something that the editor can put on a cell.
type Brush struct {
	Name   Text
	Value  int
	Vacant bool // a cell with this value counts as unoccupied
	Unique bool // there is one on a board, so painting moves it
	// Paint replaces setting the cell to Value. It may be nil.
	Paint func(s *Sheet, at Cell)
	// Layers lists the grids that it paints on, numbered as for Sheet.Layer. Nil means the sheet's own.
	Layers []int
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

// Scale is the field that limits the size of a generated input.
func (f *Form) Scale() Field {
	if f.Size.Name == "" {
		return f.Rows
	}
	return f.Size
}

// Amounts is the Value of one of a sheet's grids, numbered as for Sheet.Layer.
func (f *Form) Amounts(layer int) *Field {
	if layer == 0 {
		return &f.Value
	}
	return &f.Layers[layer-1].Value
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
	out, col := make([]byte, 0, 4*len(g.Cells)), 0
	for _, value := range g.Cells {
		switch small := uint32(value); {
		case f.Glyphs != "":
			out = append(out, f.Spell(value)...)
		// A board may have a quarter of a million cells, and strconv takes several times as long over these.
		case value < 0 || value > 999:
			out = strconv.AppendInt(out, int64(value), 10)
		case value > 99:
			out = append(out, byte('0'+small/100), byte('0'+small/10%10), byte('0'+small%10))
		case value > 9:
			out = append(out, byte('0'+small/10), byte('0'+small%10))
		default:
			out = append(out, byte('0'+small))
		}
		if col++; col == g.Cols {
			out, col = append(out, '\n'), 0
		} else if f.Glyphs == "" {
			out = append(out, ' ')
		}
	}
	return string(out)
}
