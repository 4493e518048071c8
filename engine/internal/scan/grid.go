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
	packs := values.Packs && cols > 1
	packed := packs && !r.done() && len(r.tokens[r.next].Text) == cols
	moreFollows := r.flat && r.groupSize() > rows
	packedOnOneLine := packed && (r.groupSize() == rows || moreFollows) && r.lastGroup()
	inOneRun := !packed && (r.groupSize() > cols && r.lastGroup() || r.oneALine(rows*cols))
	grid, spots := engine.NewGrid(rows, cols), make([]engine.Spot, 0, rows*cols)
	for row := 0; row < rows && r.OK(); row++ {
		size := min(cols, len(r.tokens)-r.next)
		if packedOnOneLine {
			size = 1
		} else if !inOneRun {
			size = r.groupSize()
		}
		if size == 0 || r.atAnswer() {
			r.Fail(r.after(r.next), engine.Say("격자는 {0}줄이어야 하는데 {1}줄뿐입니다.", "Expected {0} {0|row|rows}, found {1}.", rows, row))
		}
		cells := r.tokens[r.next : r.next+size]
		if packs && size == 1 && !inOneRun && len(cells[0].Text) <= 2*cols {
			cells = unpack(cells[0])
		}
		for col, token := range cells[:min(len(cells), cols)] {
			grid.Cells[row*cols+col] = r.cell(token, values)
			spots = append(spots, token.spot())
		}
		r.next += size
		if len(cells) != cols {
			at := r.after(r.next)
			if len(cells) > cols {
				at = cells[cols].spot()
			}
			r.Fail(at, engine.Say("격자의 {0}번째 줄에는 값이 {1}개 있어야 하는데 {2}개 있습니다.",
				"Expected {1} {1|value|values} in row {0} of the board, found {2}.", row+1, cols, len(cells)))
		}
	}
	return grid, spots
}

// atAnswer reports whether the answer comes next, or an arrow or a label for it.
func (r *Reader) atAnswer() bool {
	text := r.tokens[r.next].Text
	return r.tokens[r.next].answer || !r.isValue(text) && (firstOf(text, arrows) == 0 || mentions(text, answerWords))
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

// unpack splits a row that is written without spaces into a token a cell.
func unpack(row placed) []placed {
	var cells []placed
	for i, char := range []rune(row.Text) {
		cells = append(cells, placed{Token: Token{Text: string(char), Column: row.Column + int32(i), Length: 1}, line: row.line})
	}
	return cells
}

func (r *Reader) cell(token placed, values Values) int {
	value, ok := Number(token.Text)
	if values.Glyphs != "" {
		value = strings.Index(values.Glyphs, token.Text)
		ok = value >= 0 && len(token.Text) == 1
	}
	if !ok || values.Allows != nil && !values.Allows(value) {
		r.Fail(token.spot(), engine.Say("칸에는 {0}{이} 와야 하는데 {1}{이} 있습니다.", "Expected {0} in a cell, found {1}.", values.Expected, quoted(token.Text)))
	}
	return value
}

// SpotAfterBoard returns the i-th of a sheet's spots that is no cell's. A sheet
// that did not come from a text has none.
func SpotAfterBoard(s engine.Sheet, i int) engine.Spot {
	if i += len(s.Grid.Cells); i < len(s.Spots) {
		return s.Spots[i]
	}
	return engine.Spot{}
}

// WriteLine prints numbers on one line.
func WriteLine(values ...int) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = strconv.Itoa(value)
	}
	return strings.Join(words, " ") + "\n"
}
