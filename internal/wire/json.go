// Package wire writes the JSON that the page's painter reads. It is written by
// hand because encoding/json would take a sixth of the size budget.
package wire

import (
	"strconv"

	"kankan/engine"
)

type writer struct{ out []byte }

func (w *writer) raw(text string) { w.out = append(w.out, text...) }

func (w *writer) number(before string, value int) {
	w.out = appendNumber(append(w.out, before...), value)
}

func appendNumber(out []byte, value int) []byte {
	// Nearly every number is a row or a column, and a large board has thousands.
	switch small := uint32(value); {
	case value < 0 || value > 99:
		return strconv.AppendInt(out, int64(value), 10)
	case value > 9:
		return append(out, byte('0'+small/10), byte('0'+small%10))
	}
	return append(out, byte('0'+value))
}

func (w *writer) flag(before string, value bool) {
	w.out = strconv.AppendBool(append(w.out, before...), value)
}

// mention writes a flag only if it is set.
func (w *writer) mention(before string, value bool) {
	if value {
		w.flag(before, value)
	}
}

func (w *writer) text(before, value string) { w.out = appendText(append(w.out, before...), value) }

func appendText(out []byte, value string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for i := range len(value) {
		if b := value[i]; b < ' ' || b == '"' || b == '\\' {
			out = append(out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		} else {
			out = append(out, b)
		}
	}
	return append(out, '"')
}

func (w *writer) list(before string, count int, item func(i int)) {
	w.raw(before)
	w.raw("[")
	for i := range count {
		if i > 0 {
			w.out = append(w.out, ',')
		}
		item(i)
	}
	w.raw("]")
}

// open begins an array with a cell's row and column.
func (w *writer) open(before string, at engine.Cell) {
	w.raw(before)
	w.number("[", at.Row)
	w.number(",", at.Col)
}

func (w *writer) cell(before string, at engine.Cell) {
	w.open(before, at)
	w.raw("]")
}

func (w *writer) cells(before string, cells []engine.Cell) {
	w.list(before, len(cells), func(i int) { w.cell("", cells[i]) })
}
