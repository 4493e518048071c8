package debug

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"kankan/engine"
	"kankan/engine/internal/scan"
)

// A printed cell that is a character has the value symbols + its rune.
const symbols = -1 << 50

func isSymbol(value int) bool { return value >= symbols && value <= symbols+utf8.MaxRune }

func spell(form *engine.Form, value int) string {
	if isSymbol(value) {
		return string(rune(value - symbols))
	}
	if form.Glyphs != "" && value < len(form.Glyphs) {
		return form.Spell(value)
	}
	return strconv.Itoa(value)
}

// What stands between a row and the one before it.
const (
	noGap = iota
	blankGap
	textGap
)

// row is a line or bracket of a print that could be a row of a board.
type row struct {
	cells  []int
	line   int
	gap    int
	packed bool // written without separators
}

// readRows finds every possible row. A group that holds a whole board is cut into its rows.
func readRows(text string, form *engine.Form, rows, cols int) []row {
	var found []row
	var tokens []scan.Token
	gap, number := textGap, 0
	for line := range strings.SplitSeq(scan.Decode(text), "\n") {
		number++
		tokens = scan.Split(tokens[:0], line, len(line))
		before := len(found)
		for rest := tokens; len(rest) > 0; {
			size := 1
			for size < len(rest) && !rest[size].Opens {
				size++
			}
			cells, packed := readCells(rest[:size], form, cols)
			width := len(cells)
			if width == rows*cols && rows > 1 && width > cols+2 {
				width = cols
			}
			for ; width >= cols && width <= cols+2 && len(cells) > 0; cells = cells[width:] {
				found, gap = append(found, row{cells[:width], number, gap, packed}), noGap
			}
			rest = rest[size:]
		}
		if len(tokens) == 0 {
			gap = max(gap, blankGap)
		} else if len(found) == before {
			gap = textGap
		}
	}
	return found
}

// readCells returns the cells of a group, after any label that ends in ":" or "=".
func readCells(group []scan.Token, form *engine.Form, cols int) (cells []int, packed bool) {
	for i := len(group) - 1; i >= 0; i-- {
		if text := group[i].Text; strings.HasSuffix(text, ":") || strings.HasSuffix(text, "=") {
			group = group[i+1:]
			break
		}
	}
	if len(group) == 1 && cols > 1 {
		return readPacked(group[0].Text, form), true
	}
	cells = make([]int, len(group))
	ruled := true
	for i, token := range group {
		value, ok := readCell(token.Text, form)
		if !ok {
			return nil, false
		}
		cells[i], ruled = value, ruled && token.Text == "-"
	}
	if ruled {
		return nil, false
	}
	return cells, false
}

func readPacked(text string, form *engine.Form) []int {
	// Any letter may stand for something, but a word or a ruled line is no row.
	word := strings.ContainsAny(text, "abcdefghijklmnpqrstuvwyz") && !strings.ContainsAny(text, ".#*")
	if word || strings.ContainsAny(text, "=:-") {
		return nil
	}
	var cells []int
	for _, char := range text {
		value, ok := readCell(string(char), form)
		if !ok {
			return nil
		}
		cells = append(cells, value)
	}
	return cells
}

func readCell(text string, form *engine.Form) (int, bool) {
	if glyph := strings.Index(form.Glyphs, text); glyph >= 0 && len(text) == 1 {
		return glyph, true
	}
	if value, ok := scan.Number(text); ok && form.Glyphs == "" {
		return value, true
	}
	switch text {
	case "True", "true":
		return 1, true
	case "False", "false":
		return 0, true
	case "None", "null":
		return symbols + '∅', true
	}
	char, size := utf8.DecodeRuneInString(text)
	word := char >= '가' && char <= '힣' || char == utf8.RuneError || char >= '─' && char <= '╿'
	return symbols + int(char), size == len(text) && !word
}
