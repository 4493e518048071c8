package hash

import (
	"math/bits"
	"slices"
)

// values writes numbers as indexes into their palette, one by one or in runs, whichever takes fewer characters.
func (w *bitWriter) values(values []int) {
	if len(values) == 0 {
		return
	}
	palette := slices.Clone(values)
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
	plain, runs := *w, bitWriter{slices.Clone(w.sextets), w.length}
	plain.indexes(values, palette, 0)
	runs.indexes(values, palette, 1)
	if *w = plain; len(runs.sextets) < len(plain.sextets) {
		*w = runs
	}
}

func (w *bitWriter) indexes(values, palette []int, inRuns int) {
	w.fixed(inRuns, 1)
	for len(values) > 0 {
		index, _ := slices.BinarySearch(palette, values[0])
		w.fixed(index, bits.Len(uint(len(palette)-1)))
		run := 1
		if inRuns == 1 {
			for run < len(values) && values[run] == values[0] {
				run++
			}
			w.natural(run - 1)
		}
		values = values[run:]
	}
}

// values returns nil once the reader has failed.
func (r *bitReader) values(count int) []int {
	if count == 0 || r.failed {
		return nil
	}
	palette := make([]int, r.upTo(count-1)+1)
	palette[0] = r.signed()
	for i := 1; i < len(palette); i++ {
		if palette[i] = 2 * palette[i-1]; r.fixed(1) == 0 {
			palette[i] = palette[i-1] + r.natural() + 1
		}
	}
	inRuns := r.fixed(1) == 1
	values := make([]int, 0, count)
	for len(values) < count {
		index, run := r.fixed(bits.Len(uint(len(palette)-1))), 1
		if inRuns {
			run += r.upTo(count - len(values) - 1)
		}
		if r.failed = r.failed || index >= len(palette); r.failed {
			return nil
		}
		for range run {
			values = append(values, palette[index])
		}
	}
	return values
}
