package watch

import (
	"slices"
	"strconv"
)

// form is the shape that a lens gives to a holder, and that an aspect asks for.
type form uint8

const (
	aNumber form = iota
	aGrid        // cells in reading order
	aColumn      // one number of each row of a table
	aPlaces      // a row and a column of each row of a table, packed into one number
)

// size is the sides of the grid that is wanted, or in rows the length of a table.
type size struct{ rows, cols int }

// lens is one way to read a holder as numbers.
type lens struct {
	holder
	form form
	// part is the same for lenses that read the same numbers, of which only one can be right.
	part    string
	table   string // the same for the columns of one table
	inset   int    // rows and columns of padding before a grid
	flipped bool
	counts  bool // it reads a length
	see     func(*value, size) ([]int, bool)
}

func numberLens(h holder) *lens {
	return &lens{holder: h, form: aNumber, see: func(v *value, _ size) ([]int, bool) {
		return []int{v.number}, v.kind == number
	}}
}

func lengthLens(h holder) *lens {
	return &lens{holder: h, form: aNumber, part: "len", counts: true, see: func(v *value, _ size) ([]int, bool) {
		return []int{len(v.items)}, v.holdsMany() && !v.padded
	}}
}

// cellReader turns whatever a grid keeps in a cell into a number.
type cellReader struct {
	name string
	read func(*value) int
}

// crowded stands for a cell that holds a tuple or an object where others hold numbers.
const crowded = -infinity + 1

func cellReaders(cells []*value) []cellReader {
	var readers []cellReader
	if slices.ContainsFunc(cells, func(v *value) bool { return len(v.items) == 0 && !v.padded }) {
		readers = append(readers, cellReader{"cells", func(v *value) int {
			if len(v.items) == 0 {
				return v.number
			}
			return crowded
		}})
	}
	if slices.ContainsFunc(cells, func(v *value) bool { return v.holdsMany() && !v.padded && len(v.items) == 0 }) {
		readers = append(readers, cellReader{"len", func(v *value) int { return len(v.items) }})
	}
	if evenlyShort(cells) {
		for i := range min(widthOf(cells), longestTuple) {
			readers = append(readers, cellReader{"field" + strconv.Itoa(i), func(v *value) int {
				if leaves := v.leaves(nil); i < len(leaves) && len(v.items) > 0 {
					return leaves[i]
				}
				return 0
			}})
		}
	}
	return readers
}

// widthOf is the most numbers in any of some tuples or objects.
func widthOf(items []*value) int {
	width := 0
	for _, v := range items {
		if len(v.items) > 0 {
			width = max(width, len(v.leaves(nil)))
		}
	}
	return width
}

func gridLenses(h holder, samples []*value) []*lens {
	var found []*lens
	rows := itemsOf(samples)
	for inset := range 2 {
		if slices.ContainsFunc(rows, func(v *value) bool { return v.kind == number }) {
			found = append(found, &lens{holder: h, form: aGrid, part: "cells", see: flatGrid(inset)})
		}
		if !slices.ContainsFunc(rows, func(v *value) bool { return v.kind == list }) {
			continue
		}
		for _, cell := range cellReaders(itemsOf(rows)) {
			for _, flipped := range []bool{false, true} {
				found = append(found, &lens{
					holder: h, form: aGrid, part: cell.name, inset: inset, flipped: flipped, counts: cell.name == "len",
					see: nestedGrid(inset, flipped, cell.read),
				})
			}
		}
	}
	return found
}

// nestedGrid reads a missing cell as 0, since programs drop rows that they are done with.
func nestedGrid(inset int, flipped bool, read func(*value) int) func(*value, size) ([]int, bool) {
	return func(v *value, want size) ([]int, bool) {
		cells := make([]int, want.rows*want.cols)
		for i := range cells {
			row, col := i/want.cols+inset, i%want.cols+inset
			if flipped {
				row, col = col, row
			}
			cells[i] = read(v.at(row).at(col))
		}
		return cells, v.kind == list && v.at(0).kind != number || v.padded
	}
}

func flatGrid(skip int) func(*value, size) ([]int, bool) {
	return func(v *value, want size) ([]int, bool) {
		if want.rows > 1 && len(v.items) != skip+want.rows*want.cols {
			return nil, false
		}
		cells := make([]int, want.rows*want.cols)
		for i := range cells {
			cell := v.at(i + skip)
			if cell.kind != number {
				return nil, false
			}
			cells[i] = cell.number
		}
		return cells, true
	}
}
