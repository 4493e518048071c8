package portrait

import (
	"strconv"

	"kankan/engine"
	"kankan/internal/watch"
)

// spelled is how many cells or rows a value names before it only counts the rest.
const spelled = 3

// spell words both sides of a part. Of a long one that differs, it gives only the differences.
func (s *Sitter) spell(p *part) (got, want engine.Text) {
	switch {
	case p.want.Kind == engine.Cells:
		cells := differingCells(p.got.Grid, p.want.Grid)
		sameSize := p.got.Grid.Rows == p.want.Grid.Rows && p.got.Grid.Cols == p.want.Grid.Cols
		if !p.wrong() || !sameSize {
			return gridSize.With(p.got.Grid.Rows, p.got.Grid.Cols), gridSize.With(p.want.Grid.Rows, p.want.Grid.Cols)
		}
		return s.spellCells(p.got, cells), s.spellCells(p.want, cells)
	case !p.wrong() || max(len(p.got.Rows), len(p.want.Rows)) <= spelled:
		return spellRows(p.got, p.got.Rows), spellRows(p.want, p.want.Rows)
	}
	return spellSome(p.got, lacking(p.got, p.want)), spellSome(p.want, lacking(p.want, p.got))
}

func (s *Sitter) spellCells(v engine.Var, cells []engine.Cell) engine.Text {
	return some(len(cells), func(i int) engine.Text {
		value := v.Grid.At(cells[i])
		text := engine.Plain(number(value))
		if named := v.ID == "board" && v.Means[0] == engine.ALabel; named && value != watch.Unknown {
			text = s.form.Describe(value)
		}
		return cellHolds.With(place.With(engine.Index(cells[i].Row), engine.Index(cells[i].Col)), text)
	})
}

func spellSome(v engine.Var, rows [][]int) engine.Text {
	switch len(rows) {
	case len(v.Rows):
		return spellRows(v, rows)
	case 0:
		return rowCount.With(len(v.Rows))
	}
	return amongRows.With(len(v.Rows), spellRows(v, rows))
}

func spellRows(v engine.Var, rows [][]int) engine.Text {
	if len(rows) == 0 {
		return noRows
	}
	return some(len(rows), func(i int) engine.Text { return spellRow(v, rows[i]) })
}

func some(count int, item func(i int) engine.Text) engine.Text {
	var items []engine.Text
	for i := range min(count, spelled) {
		items = append(items, item(i))
	}
	if count > spelled {
		return andMore.With(engine.Join(", ", items...), count-spelled)
	}
	return engine.Join(", ", items...)
}

func spellRow(v engine.Var, row []int) engine.Text {
	var words []engine.Text
	for i := 0; i < len(row); i++ {
		if unnamed := i == 0 && len(row) > 1 && meaning(v, i) == engine.ALabel && row[i] == watch.Unknown; unnamed {
			continue
		}
		word := watch.Spell(row[i], meaning(v, i))
		if meaning(v, i) == engine.ARow && i+1 < len(row) && meaning(v, i+1) == engine.AColumn {
			i++
			word = place.With(word, watch.Spell(row[i], engine.AColumn))
		}
		words = append(words, word)
	}
	// No line breaks within a row.
	if at, _ := placeIn(v, row); v.Kind == engine.Piles && at.Col == watch.Unknown {
		return engine.Join("\u00a0", words[1:]...)
	} else if v.Kind == engine.Piles {
		return cellHolds.With(words[0], engine.Join("\u00a0", words[1:]...))
	}
	return engine.Join("\u00a0", words...)
}

func number(value int) string {
	if value == watch.Unknown {
		return "?"
	}
	return strconv.Itoa(value)
}
