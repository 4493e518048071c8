package problems_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kankan/engine"
)

// anyValue favours a field's ends and its small values.
func anyValue(random *rand.Rand, field engine.Field) int {
	if field.Letters != "" {
		return random.IntN(len(field.Letters))
	}
	span := field.HardMax - field.HardMin + 1
	return field.HardMin + []int{0, span - 1, random.IntN(span), random.IntN(min(span, 12))}[random.IntN(4)]
}

func anySide(random *rand.Rand, side engine.Field) int {
	if random.IntN(40) == 0 {
		return side.HardMax
	}
	return side.HardMin + random.IntN(7)
}

// edited makes one change of the kinds that the editor offers.
func edited(random *rand.Rand, form *engine.Form, s engine.Sheet) engine.Sheet {
	s = s.Clone()
	switch kind := random.IntN(20); {
	case kind == 0 && form.Square():
		side := anySide(random, form.Rows)
		return form.Resize(s, side, side)
	case kind == 0:
		return form.Resize(s, anySide(random, form.Rows), anySide(random, form.Cols))
	case kind < 3 && len(form.Params) > 0:
		// An option is no part of the text.
		if i := random.IntN(len(form.Params)); !form.Params[i].Derived && form.Params[i].Default == 0 {
			s.Params[i] = anyValue(random, form.Params[i])
		}
	case kind < 6 && form.List[0].Name != "":
		at := random.IntN(len(s.List) + 1)
		end := min(at+random.IntN(4), len(s.List))
		rows := [][2]int{{anyValue(random, form.List[0]), anyValue(random, form.List[1])}}
		s.List = slices.Replace(s.List, at, end, rows[:min(random.IntN(5), 1)]...)
	default:
		at := engine.Cell{Row: random.IntN(s.Grid.Rows), Col: random.IntN(s.Grid.Cols)}
		return form.Paint(s, form.Brushes[random.IntN(len(form.Brushes))], at)
	}
	return s
}

func sameSheet(a, b engine.Sheet) bool {
	return a.Grid.Equal(b.Grid) && slices.Equal(a.Params, b.Params) && slices.Equal(a.List, b.List)
}

// The page draws its picture from the text, so no half-drawn sheet may be lost on the way.
func TestEditedSheetsSurviveTheText(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *engine.Problem) {
		for seed := range seeds(15) {
			random, sheet := rand.New(rand.NewPCG(seed, 2)), small(t, p, seed).Sheet
			for range 100 {
				sheet = edited(random, &p.Form, sheet)
				text := p.Write(sheet)
				back, err := p.Read(text)
				if err != nil || !sameSheet(back, sheet) || back.Skipped != nil {
					t.Fatalf("the sheet changed on its way through the text: %v\n%s", err, text)
				}
				if scene := p.Sketch(back); scene.Rows < sheet.Grid.Rows {
					t.Fatalf("the sketch has %d rows:\n%s", scene.Rows, text)
				}
				if _, err := p.Parse(text, nil); err != nil {
					checkText(t, engine.AsError(err).Text())
				}
			}
		}
	})
}
