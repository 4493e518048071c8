package hash

import (
	"math/bits"
	"slices"

	"kankan/engine"
)

// packSheet writes the cells one by one or in runs, whichever is shorter.
func packSheet(s engine.Sheet) string {
	plain, runs := pack(s, 0), pack(s, 1)
	if len(runs) < len(plain) {
		return runs
	}
	return plain
}

func pack(s engine.Sheet, inRuns int) string {
	var w bitWriter
	w.natural(s.Grid.Rows)
	w.natural(s.Grid.Cols)
	w.natural(len(s.Params))
	for _, value := range s.Params {
		w.signed(value)
	}
	w.natural(len(s.List))
	previous := 0
	for _, row := range s.List {
		w.natural(row[0] - previous)
		w.natural(row[1])
		previous = row[0]
	}
	palette := slices.Clone(s.Grid.Cells)
	slices.Sort(palette)
	palette = slices.Compact(palette)
	w.natural(len(palette) - 1)
	w.signed(palette[0])
	for i, value := range palette[1:] {
		if value == 2*palette[i] {
			w.fixed(1, 1)
		} else {
			w.fixed(0, 1)
			w.natural(value - palette[i] - 1)
		}
	}
	w.fixed(inRuns, 1)
	for cells := s.Grid.Cells; len(cells) > 0; {
		index, _ := slices.BinarySearch(palette, cells[0])
		w.fixed(index, bits.Len(uint(len(palette)-1)))
		run := 1
		if inRuns == 1 {
			for run < len(cells) && cells[run] == cells[0] {
				run++
			}
			w.natural(run - 1)
		}
		cells = cells[run:]
	}
	return w.String()
}

func unpackSheet(text string, form *engine.Form) (engine.Sheet, bool) {
	r := bitReader{text: text}
	rows, cols := r.upTo(form.Rows.HardMax), r.upTo(form.Width().HardMax)
	if r.natural() != len(form.Params) || rows*cols == 0 || form.Square() && rows != cols {
		return engine.Sheet{}, false
	}
	s := engine.Sheet{Grid: engine.NewGrid(rows, cols)}
	for range form.Params {
		s.Params = append(s.Params, r.signed())
	}
	previous := 0
	for range r.upTo(min(form.List[0].HardMax, 3*len(text))) {
		previous += r.natural()
		s.List = append(s.List, [2]int{previous, r.natural()})
	}
	palette := make([]int, r.upTo(rows*cols-1)+1)
	palette[0] = r.signed()
	for i := 1; i < len(palette); i++ {
		if palette[i] = 2 * palette[i-1]; r.fixed(1) == 0 {
			palette[i] = palette[i-1] + r.natural() + 1
		}
	}
	inRuns := r.fixed(1) == 1
	for cells := s.Grid.Cells; len(cells) > 0; {
		index, run := r.fixed(bits.Len(uint(len(palette)-1))), 1
		if inRuns {
			run += r.upTo(len(cells) - 1)
		}
		if r.failed || index >= len(palette) {
			return engine.Sheet{}, false
		}
		for i := range run {
			cells[i] = palette[index]
		}
		cells = cells[run:]
	}
	return s, (r.next+5)/6 == len(text)
}
