package hash

import "kankan/engine"

// fitsFirstVersion reports whether a sheet is one grid and a list that does not go down.
func fitsFirstVersion(s engine.Sheet) bool {
	previous := 0
	for _, row := range s.List {
		if row[0] < previous || row[1] < 0 {
			return false
		}
		previous = row[0]
	}
	return len(s.Grid.Cells) > 0 && len(s.Layers)+len(s.Listings) == 0
}

func packSheet(s engine.Sheet, version int) string {
	var w bitWriter
	w.natural(s.Grid.Rows)
	w.natural(s.Grid.Cols)
	w.natural(len(s.Params))
	for _, value := range s.Params {
		w.signed(value)
	}
	w.natural(len(s.List))
	number, previous := w.signed, 0
	if version == 1 {
		number = w.natural
	}
	for _, row := range s.List {
		number(row[0] - previous)
		number(row[1])
		previous = row[0]
	}
	w.values(s.Grid.Cells)
	for _, layer := range s.Layers {
		w.values(layer.Cells)
	}
	for _, rows := range s.Listings {
		w.natural(len(rows))
		for i := 0; len(rows) > 0 && i < len(rows[0]); i++ {
			column := make([]int, len(rows))
			for j, row := range rows {
				column[j] = row[i]
			}
			w.values(column)
		}
	}
	return w.String()
}

// unpackSheet checks only what Write could not bear. The rest is left to the parser.
func unpackSheet(text string, version int, form *engine.Form) (engine.Sheet, bool) {
	r := &bitReader{text: text}
	rows, cols := r.upTo(form.Rows.HardMax), r.upTo(form.Width().HardMax)
	tooOld := version == 1 && (rows*cols == 0 || len(form.Layers)+len(form.Listings) > 0)
	if r.natural() != len(form.Params) || tooOld || form.Square() && rows != cols {
		return engine.Sheet{}, false
	}
	s := engine.Sheet{Grid: engine.Grid{Rows: rows, Cols: cols}}
	for i := range form.Params {
		s.Params = append(s.Params, r.signed())
		// The params size the layers and the listings.
		r.failed = r.failed || version > 1 && !form.Params[i].Takes(s.Params[i])
	}
	number, previous := r.signed, 0
	if version == 1 {
		number = r.natural
	}
	for range r.upTo(min(form.List[0].HardMax, 3*len(text))) {
		previous += number()
		s.List = append(s.List, [2]int{previous, number()})
	}
	s.Grid.Cells = r.values(rows * cols)
	for i := 0; i < len(form.Layers) && !r.failed; i++ {
		rows, cols := form.Layers[i].Sides(s)
		s.Layers = append(s.Layers, engine.Grid{Rows: rows, Cols: cols, Cells: r.values(rows * cols)})
	}
	for i := 0; i < len(form.Listings) && !r.failed; i++ {
		s.Listings = append(s.Listings, r.rows(&form.Listings[i], s))
	}
	return s, !r.failed && (r.next+5)/6 == len(text)
}

func (r *bitReader) rows(listing *engine.Listing, s engine.Sheet) [][]int {
	least, most := 0, listing.Count.HardMax
	if !listing.Counted() {
		least = listing.FixedLength(s)
		most = least
	}
	rows := make([][]int, r.upTo(most))
	r.failed = r.failed || len(rows) < least
	for range listing.Columns {
		for i, value := range r.values(len(rows)) {
			rows[i] = append(rows[i], value)
		}
	}
	return rows
}
