package main

import (
	"fmt"
	"slices"
	"strings"

	"kankan/engine"
)

// printBeside prints a program's cells to the left of the right board, with the differing ones in brackets.
func (c *cli) printBeside(got []string, form *engine.Form, want engine.Grid, differing []engine.Cell) {
	expected, width := make([]string, len(got)), 1
	for i, value := range want.Cells {
		expected[i] = form.Spell(value)
		width = max(width, len(expected[i]), len([]rune(got[i])))
	}
	row := func(cells []string, row int) string {
		var line strings.Builder
		for col := range want.Cols {
			format := " %*s "
			if slices.Contains(differing, engine.Cell{Row: row, Col: col}) {
				format = "[%*s]"
			}
			fmt.Fprintf(&line, format, width, cells[row*want.Cols+col])
		}
		return line.String()
	}
	for i := range want.Rows {
		fmt.Fprintf(c.out, "%s  |  %s\n", row(got, i), strings.TrimRight(row(expected, i), " "))
	}
}
