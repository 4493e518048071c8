package watch

import (
	"slices"
	"strconv"
)

const (
	widestRow     = 8
	deepestTable  = 3 // a list in each cell of a grid
	placeSpan     = 1 << 12
	placeHeadroom = 8 // a program may step a little off the board
)

func packPlace(row, col int) int {
	bound := func(n int) int { return min(max(n+placeHeadroom, 0), placeSpan-1) }
	return bound(row)*placeSpan + bound(col)
}

func unpackPlace(place int) (row, col int) {
	return place/placeSpan - placeHeadroom, place%placeSpan - placeHeadroom
}

// table reads nested containers as rows: the indexes or keys that lead to an item, then the item's numbers.
type table struct {
	depth int
	skip  int // a first item that only makes the others count from 1
}

func (t table) rows(v *value) [][]int {
	var rows [][]int
	var walk func(v *value, depth int, path []int)
	walk = func(v *value, depth int, path []int) {
		if depth == 0 {
			rows = append(rows, v.leaves(slices.Clone(path)))
			return
		}
		if v = v.contents(); !v.holdsMany() {
			return
		}
		for i, item := range v.items {
			switch {
			case depth == t.depth && i < t.skip, item.kind == nothing:
			case v.kind == mapping:
				walk(item, depth-1, v.keys[i].leaves(path))
			default:
				walk(item, depth-1, append(path, i))
			}
		}
	}
	walk(v, t.depth, nil)
	return rows
}

// column reads each row with pick, and fills a fixed array up to the wanted length with zeros.
func (t table) column(pick func(row []int) int) func(*value, size) ([]int, bool) {
	return func(v *value, want size) ([]int, bool) {
		var column []int
		for _, row := range t.rows(v) {
			column = append(column, pick(row))
		}
		for v.padded && t.depth == 1 && len(column) < want.rows {
			column = append(column, pick(nil))
		}
		return column, v.holdsMany()
	}
}

func numberAt(row []int, i int) int {
	if i < len(row) {
		return row[i]
	}
	return 0
}

func tableLenses(h holder, samples []*value) []*lens {
	var found []*lens
	items := samples
	for depth := 1; depth <= deepestTable; depth++ {
		if items = itemsOf(items); len(items) == 0 {
			break
		}
		if !evenlyShort(items) || widthOf(items) > widestRow {
			continue
		}
		found = append(found, table{depth, 0}.lenses(h, samples)...)
		if depth == 1 {
			found = append(found, table{depth, 1}.lenses(h, samples)...)
		}
	}
	return found
}

func (t table) lenses(h holder, samples []*value) []*lens {
	width := 0
	for _, v := range samples {
		for _, row := range t.rows(v) {
			width = max(width, len(row))
		}
	}
	var found []*lens
	name := strconv.Itoa(t.depth) + "/" + strconv.Itoa(t.skip)
	// The index of a plain list is no part of what it holds.
	first := count(t.depth == 1 && !slices.ContainsFunc(samples, func(v *value) bool { return v.kind == mapping }))
	for i := first; i < min(width, widestRow+deepestTable); i++ {
		part := "column" + strconv.Itoa(i)
		found = append(found, &lens{holder: h, form: aColumn, part: part, table: name,
			see: t.column(func(row []int) int { return numberAt(row, i) })})
		if i+1 == width {
			break
		}
		for _, flipped := range []bool{false, true} {
			r, c := i, i+1
			if flipped {
				r, c = c, r
			}
			found = append(found, &lens{holder: h, form: aPlaces, part: "place" + part, table: name, flipped: flipped,
				see: t.column(func(row []int) int { return packPlace(numberAt(row, r), numberAt(row, c)) })})
		}
	}
	return found
}
