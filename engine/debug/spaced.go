package debug

import (
	"strings"
	"unicode/utf8"

	"kankan/engine"
)

// space is a cell that was printed as nothing but spaces.
const space = symbols + '␣'

// bySpaces reads rows in which one space parts the cells, and another may be a cell.
func bySpaces(form *engine.Form, board size) rowReader {
	return func(found []row, line string) []row {
		var words []string
		for rest := line; rest != "" && len(words) <= board.cols; {
			word := " "
			if rest[0] != ' ' {
				word, _, _ = strings.Cut(rest, " ")
			}
			words, rest = append(words, word), strings.TrimPrefix(rest[len(word):], " ")
		}
		return appendWords(found, words, form, board)
	}
}

// byColumns reads rows whose cells all take the same number of characters.
func byColumns(form *engine.Form, board size) rowReader {
	return func(found []row, line string) []row {
		length := utf8.RuneCountInString(line)
		pitch := (length + 1) / board.cols
		lastIsShort := pitch > 1 && length+1 == pitch*board.cols
		if length == 0 || length%board.cols != 0 && !lastIsShort {
			return found
		}
		chars, words := []rune(line), make([]string, board.cols)
		for i := range words {
			words[i] = string(chars[min(i*pitch, length):min((i+1)*pitch, length)])
		}
		return appendWords(found, words, form, board)
	}
}

func appendWords(found []row, words []string, form *engine.Form, board size) []row {
	if len(words) != board.cols {
		return found
	}
	cells := make([]int, len(words))
	for i, word := range words {
		cells[i] = space
		if word = strings.TrimSpace(word); word != "" {
			var ok bool
			if cells[i], ok = readCell(word, form); !ok || strings.ContainsAny(word, "[](){},=:") {
				return found
			}
		}
	}
	return append(found, row{cells: cells})
}
