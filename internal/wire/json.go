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
	// Nearly every number is a row or a column, and a large board has thousands.
	if value >= 0 && value < 100 {
		if w.out = append(w.out, before...); value >= 10 {
			w.out = append(w.out, byte('0'+value/10))
		}
		w.out = append(w.out, byte('0'+value%10))
		return
	}
	w.out = strconv.AppendInt(append(w.out, before...), int64(value), 10)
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

func (w *writer) text(before, value string) {
	const hex = "0123456789abcdef"
	w.out = append(append(w.out, before...), '"')
	for i := range len(value) {
		if b := value[i]; b < ' ' || b == '"' || b == '\\' {
			w.out = append(w.out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		} else {
			w.out = append(w.out, b)
		}
	}
	w.raw(`"`)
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
