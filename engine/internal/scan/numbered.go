package scan

import (
	"slices"
	"strings"
)

// numbering is a run of line numbers that were copied with the text, either in
// front of each line or as a column above it.
type numbering struct {
	first, count int
	lines        []string // the text with the numbers blanked
}

// findNumbering follows the count that begins on the first line to begin with a digit.
func findNumbering(lines []string) numbering {
	n := numbering{lines: slices.Clone(lines)}
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t>")
		rest := strings.TrimLeft(text, digits)
		value, ok := Number(text[:len(text)-len(rest)])
		if !ok {
			continue
		}
		if n.count == 0 {
			n.first = value
		}
		if value != n.first+n.count {
			break
		}
		if rest != "" && strings.ContainsRune(".:", rune(rest[0])) {
			rest = rest[1:]
		}
		n.lines[i] = strings.Repeat(" ", len(line)-len(rest)) + rest
		n.count++
	}
	return n
}

// linesIn counts the lines that some tokens stand on.
func linesIn(tokens []placed) int {
	count := 0
	for i, token := range tokens {
		if i == 0 || token.line != tokens[i-1].line {
			count++
		}
	}
	return count
}
