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

func (w *writer) cells(before string, cells []engine.Cell) {
	w.list(before, len(cells), func(i int) {
		w.open("", cells[i])
		w.raw("]")
	})
}

// runs writes marks that stand side by side in a row and look alike as one array: the
// first one's row, column, role and style, then what finish adds. A heat map has
// thousands of marks and few runs, which makes it far quicker to write and to parse.
func (w *writer) runs(before string, count int, mark func(i int) engine.Fill, finish func(from, to int)) {
	w.raw(before)
	w.raw("[")
	for from, to := 0, 0; from < count; from = to {
		first := mark(from)
		for next := first; to < count && mark(to) == next; to++ {
			next.At.Col++
		}
		if from > 0 {
			w.raw(",")
		}
		w.open("", first.At)
		w.text(",", string(first.Role))
		w.number(",", int(first.Style))
		finish(from, to)
		w.raw("]")
	}
	w.raw("]")
}

func (w *writer) fills(before string, fills []engine.Fill) {
	w.runs(before, len(fills), func(i int) engine.Fill { return fills[i] }, func(from, to int) { w.number(",", to-from) })
}

func (w *writer) labels(before string, labels []engine.Label) {
	w.runs(before, len(labels), func(i int) engine.Fill {
		return engine.Fill{At: labels[i].At, Role: labels[i].Role, Style: labels[i].Style}
	}, func(from, to int) {
		w.list(",", to-from, func(i int) { w.text("", labels[from+i].Text) })
	})
}

// Fills writes fills alone, for what the page lays over a scene.
func Fills(fills []engine.Fill) string {
	var w writer
	w.fills("", fills)
	return string(w.out)
}

// Scene writes a scene. The painter animates between neighbouring indexes of one run.
func Scene(s engine.Scene, run, index int) string {
	w := writer{make([]byte, 0, 1024+4*len(s.Fills)+10*len(s.Labels)+128*len(s.Pieces))}
	w.number(`{"run":`, run)
	w.number(`,"index":`, index)
	w.number(`,"rows":`, s.Rows)
	w.number(`,"cols":`, s.Cols)
	w.number(`,"below":`, s.Below)
	w.number(`,"turn":`, s.Turn)
	w.cells(`,"focus":`, s.Focus)
	w.flag(`,"follow":`, s.Follow)
	w.fills(`,"fills":`, s.Fills)
	w.list(`,"lines":`, len(s.Lines), func(i int) {
		line := s.Lines[i]
		w.cells(`{"through":`, line.Through)
		w.text(`,"role":`, string(line.Role))
		w.number(`,"style":`, int(line.Style))
		w.flag(`,"arrow":`, line.Arrow)
		w.raw("}")
	})
	w.list(`,"pieces":`, len(s.Pieces), func(i int) {
		piece := s.Pieces[i]
		w.number(`{"id":`, piece.ID)
		w.open(`,"at":`, piece.At)
		w.text(`],"shape":`, string(piece.Shape))
		w.text(`,"role":`, string(piece.Role))
		w.text(`,"label":`, piece.Label)
		w.number(`,"heading":`, int(piece.Heading))
		w.cells(`,"body":`, piece.Body)
		w.cells(`,"via":`, piece.Via)
		w.flag(`,"faint":`, piece.Faint)
		w.flag(`,"pulse":`, piece.Pulse)
		w.raw("}")
	})
	w.labels(`,"labels":`, s.Labels)
	w.list(`,"exits":`, len(s.Exits), func(i int) {
		w.open("", s.Exits[i].To)
		w.number(",", s.Exits[i].ID)
		w.raw("]")
	})
	w.raw("}")
	return string(w.out)
}
