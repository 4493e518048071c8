package scan

import (
	"strconv"
	"strings"

	"kankan/engine"
)

// Values says what a cell may hold.
type Values struct {
	Expected engine.Text // the allowed values, in words
	Allows   func(value int) bool
	Glyphs   string // where cells are characters: the one for each value
	Packs    bool   // every value is one character, so rows may come without spaces
}

// Between allows the whole numbers from least to most.
func Between(least, most int) Values {
	return Values{
		Expected: engine.Say("{0} 이상 {1} 이하의 정수", "a whole number from {0} to {1}", least, most),
		Allows:   func(value int) bool { return value >= least && value <= most },
		Packs:    least >= 0 && most <= 9,
	}
}

// Grid reads a board, given a row a line or bracket, or all in one run.
func (r *Reader) Grid(rows, cols int, values Values) (engine.Grid, []engine.Spot) {
	if !r.OK() {
		return engine.Grid{}, nil
	}
	if values.Packs && cols > 1 {
		r.unpack(rows, cols)
	}
	inOneRun := r.groupSize() > cols && r.lastGroup() || r.oneALine(rows*cols)
	grid, spots := engine.NewGrid(rows, cols), make([]engine.Spot, 0, rows*cols)
	for row := 0; row < rows && r.OK(); row++ {
		size := min(cols, len(r.tokens)-r.next)
		if !inOneRun {
			size = r.groupSize()
		}
		if size == 0 {
			r.Fail(r.after(r.next), engine.Say("격자는 {0}줄이어야 하는데 {1}줄뿐입니다.", "Expected {0} {0|row|rows}, found {1}.", rows, row))
		}
		for col, token := range r.tokens[r.next : r.next+min(size, cols)] {
			grid.Cells[row*cols+col] = r.cell(token, values)
			spots = append(spots, token.spot())
		}
		if size != cols {
			at := r.after(r.next + size)
			if size > cols {
				at = r.tokens[r.next+cols].spot()
			}
			r.Fail(at, engine.Say("격자의 {0}번째 줄에는 값이 {1}개 있어야 하는데 {2}개 있습니다.",
				"Expected {1} {1|value|values} in row {0} of the board, found {2}.", row+1, cols, size))
		}
		r.next += size
	}
	return grid, spots
}

func (r *Reader) oneALine(count int) bool {
	if count == 1 || len(r.tokens)-r.next < count {
		return false
	}
	for _, token := range r.tokens[r.next:min(r.next+count+1, len(r.tokens))] {
		if !token.Opens {
			return false
		}
	}
	return true
}

// unpack splits rows that are written without spaces into a token a cell.
func (r *Reader) unpack(rows, cols int) {
	if r.oneALine(rows * cols) {
		return
	}
	spaced := r.groupSize() == rows && r.lastGroup()
	rest := r.tokens[r.next:]
	tokens := append([]placed(nil), r.tokens[:r.next]...)
	for i, token := range rest {
		alone := token.Opens && (i+1 == len(rest) || rest[i+1].Opens)
		packed := alone && len(token.Text) <= 2*cols || spaced && len(token.Text) == cols
		if i >= rows*cols || len(tokens)-r.next >= rows*cols || !packed {
			tokens = append(tokens, token)
			continue
		}
		for j, char := range []rune(token.Text) {
			tokens = append(tokens, placed{Token{string(char), token.Column + int32(j), 1, j == 0}, token.line})
		}
	}
	r.tokens = tokens
}

func (r *Reader) cell(token placed, values Values) int {
	value, ok := Number(token.Text)
	if values.Glyphs != "" {
		value = strings.Index(values.Glyphs, token.Text)
		ok = value >= 0 && len(token.Text) == 1
	}
	if !ok || values.Allows != nil && !values.Allows(value) {
		r.Fail(token.spot(), engine.Say("칸에는 {0}{이} 와야 하는데 {1}{이} 있습니다.", "Expected {0} in a cell, found {1}.", values.Expected, token.quoted()))
	}
	return value
}

// Standard returns the Read function of the usual layout: a line with the size
// and the params, then the board.
func Standard(form *engine.Form, values Values) func(string) (engine.Sheet, error) {
	return func(text string) (engine.Sheet, error) {
		fields := []engine.Field{form.Rows}
		if !form.Square() {
			fields = append(fields, form.Cols)
		}
		sides := len(fields)
		var options []int
		for _, field := range form.Params {
			if field.Default == 0 {
				fields = append(fields, field)
			} else {
				options = append(options, field.Default)
			}
		}
		r := New(text, form.Rows.HardMax*form.Width().HardMax)
		header, headerSpots := r.Line(fields...)
		grid, spots := r.Grid(header[0], header[sides-1], values)
		return r.End(engine.Sheet{Grid: grid, Params: append(header[sides:], options...), Spots: append(spots, headerSpots[sides:]...)})
	}
}

// WriteStandard returns the Write function that goes with Standard.
func WriteStandard(form *engine.Form) func(engine.Sheet) string {
	return func(s engine.Sheet) string {
		header := []int{s.Grid.Rows}
		if !form.Square() {
			header = append(header, s.Grid.Cols)
		}
		for i, field := range form.Params {
			if field.Default == 0 {
				header = append(header, s.Params[i])
			}
		}
		return WriteLine(header...) + form.Print(s.Grid)
	}
}

// WriteLine prints numbers on one line.
func WriteLine(values ...int) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = strconv.Itoa(value)
	}
	return strings.Join(words, " ") + "\n"
}
