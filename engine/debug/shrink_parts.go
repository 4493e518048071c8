package debug

import (
	"slices"

	"kankan/engine"
)

// The shrinker's steps for listings and layers.

func weighListings(form *engine.Form, sheet engine.Sheet) (rows, amounts int) {
	for i, listed := range sheet.Listings {
		rows += len(listed)
		for _, row := range listed {
			for j, value := range row {
				if form.Listings[i].Columns[j].Means == engine.AnAmount {
					amounts += value
				}
			}
		}
	}
	return rows, amounts
}

func weighLayers(form *engine.Form, sheet engine.Sheet) int {
	weight := 0
	for i, layer := range sheet.Layers {
		blank := form.Blank(i + 1)
		for _, value := range layer.Cells {
			weight += max(value-blank, blank-value)
		}
	}
	return weight
}

// dropListed removes stretches of rows, the longest first.
func (s *shrinker) dropListed() {
	for i, rows := range s.sheet.Listings {
		for count := len(rows); count > 0 && s.form.Listings[i].Counted(); count /= 2 {
			for from := len(rows) - count; from >= 0; from -= count {
				s.offer(func(c *engine.Sheet) { c.Listings[i] = slices.Delete(c.Listings[i], from, from+count) })
			}
		}
	}
}

func (s *shrinker) lowerListed() {
	for i, rows := range s.sheet.Listings {
		for j, column := range s.form.Listings[i].Columns {
			for r := 0; r < len(rows) && column.Means == engine.AnAmount; r++ {
				for _, value := range lower(rows[r][j], column.Min) {
					s.offer(func(c *engine.Sheet) { c.Listings[i][r][j] = value })
				}
			}
		}
	}
}

func (s *shrinker) simplifyLayers() {
	for i, layer := range s.sheet.Layers {
		blank := s.form.Blank(i + 1)
		s.offer(func(c *engine.Sheet) { c.Layers[i].Cells = slices.Repeat([]int{blank}, len(layer.Cells)) })
		for at, value := range layer.All() {
			s.offer(func(c *engine.Sheet) { c.Layers[i].Set(at, blank) })
			if s.form.Amounts(i+1).Name != "" {
				s.offer(func(c *engine.Sheet) { c.Layers[i].Set(at, (value+blank)/2) })
			}
		}
	}
}
