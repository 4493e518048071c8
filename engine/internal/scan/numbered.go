package scan

// numbering is a run of line numbers that were copied with the text, either in
// front of each line or as a column above it.
type numbering struct {
	first, count int
	from         int32    // the line of the first
	lines        []string // the text with the numbers blanked
}

// findNumbering follows the count that begins on the first line to begin with a digit.
func findNumbering(lines []string) numbering {
	n := numbering{lines: append([]string(nil), lines...)}
	for i, line := range lines {
		start := 0
		for start < len(line) && (line[start] <= ' ' || line[start] == '>') {
			start++
		}
		end := start
		for end < len(line) && isDigit(line[end]) {
			end++
		}
		value, ok := Number(line[start:end])
		if !ok {
			continue
		}
		if n.count == 0 {
			n.first, n.from = value, int32(i+1)
		}
		if value != n.first+n.count {
			break
		}
		if end < len(line) && (line[end] == '.' || line[end] == ':') {
			end++
		}
		n.lines[i] = blanked(line, end)
		n.count++
	}
	return n
}

// blanked returns a line with spaces in place of its first bytes.
func blanked(line string, count int) string {
	out := []byte(line)
	for i := range count {
		out[i] = ' '
	}
	return string(out)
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
