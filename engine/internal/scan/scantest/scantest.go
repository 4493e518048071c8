// Package scantest has problems that are nothing but a declared layout, one for each
// awkward shape of input. With them the reader is tested apart from any rules.
package scantest

import (
	"math/rand/v2"

	"kankan/engine"
	"kankan/engine/internal/kit"
	"kankan/engine/internal/scan"
)

// Layouts returns the problems. They read, write and generate, but have nothing to play.
func Layouts() []*engine.Problem {
	return []*engine.Problem{
		maze(), fireballs(), heaters(), fishbowls(), escape(), stacks(),
		dice(), clones(), medusa(), mintchoco(), adultshark(), belt(),
	}
}

var (
	label  = engine.Say("값", "value")
	digit  = number("A", 0, 9)
	digits = scan.Between(0, 9)
	place  = []engine.Column{kit.RowOf("r", 1), kit.ColumnOf("c", 1)}
	facing = kit.HeadingOf("d", 1, engine.Up, engine.Down, engine.Left, engine.Right)
)

func number(name string, least, most int) engine.Field {
	return kit.Side(name, label, least, most, least, 12*most)
}

func side(name string) engine.Field { return number(name, 2, 10) }

func count(name string, least int) engine.Field { return kit.Side(name, label, least, 12, 0, 120) }

func column(name string) engine.Column { return engine.Column{Field: number(name, 1, 99)} }

func placed(counted engine.Field, more ...engine.Column) engine.Listing {
	return engine.Listing{Name: label, Count: counted, Columns: append(place[:2:2], more...)}
}

func problem(id string, form engine.Form, parts ...scan.Part) *engine.Problem {
	form.Brushes = []engine.Brush{{Name: kit.Empty, Vacant: true}}
	layout := scan.Declare(&form, parts...)
	p := &engine.Problem{ID: "like-" + id, Form: form, Read: layout.Read, Write: layout.Write}
	p.Open = func(engine.Sheet) (engine.Puzzle, []engine.Text, error) { return nil, nil, nil }
	p.Generate = func(random *rand.Rand, size, _ int) engine.Sheet { return generate(&form, random, size) }
	p.Examples = []engine.Example{{Input: p.Write(p.Random(1, 4, 50))}}
	return p
}

func generate(form *engine.Form, random *rand.Rand, size int) engine.Sheet {
	draw := func(f engine.Field) int { return kit.Between(random, f.Min, f.Max) }
	sized := func(f engine.Field) int {
		if f.Name == form.Scale().Name {
			return size
		}
		return min(draw(f), max(size, f.Min))
	}
	s := engine.Sheet{Grid: engine.NewGrid(sized(form.Rows), sized(form.Width()))}
	if form.Square() {
		s.Grid = engine.NewGrid(s.Grid.Rows, s.Grid.Rows)
	}
	for _, param := range form.Params {
		s.Params = append(s.Params, draw(param))
	}
	for _, layer := range form.Layers {
		s.Layers = append(s.Layers, engine.NewGrid(layer.Sides(s)))
	}
	for layer := range 1 + len(s.Layers) {
		for i := range s.Layer(layer).Cells {
			s.Layer(layer).Cells[i] = draw(*form.Amounts(layer))
		}
	}
	for _, listing := range form.Listings {
		rows := make([][]int, listing.FixedLength(s))
		if listing.Counted() {
			rows = make([][]int, sized(listing.Count))
		}
		for i := range rows {
			for _, c := range listing.Columns {
				rows[i] = append(rows[i], draw(c.Limits(s.Grid)))
			}
		}
		s.Listings = append(s.Listings, rows)
	}
	return s
}
