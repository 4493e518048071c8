package hash

import (
	"slices"

	"kankan/engine"
)

// Still is the picture of a program's board at one frame, and the cells at which it is wrong. It holds no code.
type Still struct {
	Scene engine.Scene // with only a size, fills, labels, pieces, lines and edges
	Marks []engine.Cell
}

// The bounds of a still that is read, which keep a made-up one harmless to paint.
const (
	mostItems   = 20_000
	farthest    = 1024
	longestText = 64
)

// Pack returns nothing for a still that is too large to be read again.
func (s Still) Pack() string {
	c := &stillCoder{w: &bitWriter{}}
	if c.still(&s); c.failed {
		return ""
	}
	return c.w.String()
}

// UnpackStill undoes Pack.
func UnpackStill(text string) (s Still, ok bool) {
	c := &stillCoder{r: &bitReader{text: text}}
	c.still(&s)
	return s, !c.failed && !c.r.failed && (c.r.next+5)/6 == len(text)
}

// stillCoder writes or reads, so that each field is named once. Each list is its length, and then a block for each field.
type stillCoder struct {
	w      *bitWriter
	r      *bitReader // nil while writing
	items  int
	failed bool
}

func (c *stillCoder) still(still *Still) {
	s := &still.Scene
	c.column(2, 1, farthest, func(i int) *int { return [...]*int{&s.Rows, &s.Cols}[i] })
	c.column(1, 0, farthest, func(int) *int { return &s.Below })
	c.path(&still.Marks)

	n := resize(c, &s.Fills)
	c.cells(n, func(i int) *engine.Cell { return &s.Fills[i].At })
	c.looks(n, func(i int) (*engine.Role, *engine.Style) { return &s.Fills[i].Role, &s.Fills[i].Style })

	n = resize(c, &s.Labels)
	c.cells(n, func(i int) *engine.Cell { return &s.Labels[i].At })
	c.looks(n, func(i int) (*engine.Role, *engine.Style) { return &s.Labels[i].Role, &s.Labels[i].Style })
	c.texts(n, func(i int) *string { return &s.Labels[i].Text })

	n = resize(c, &s.Edges)
	c.cells(n, func(i int) *engine.Cell { return &s.Edges[i].At })
	c.looks(n, func(i int) (*engine.Role, *engine.Style) { return &s.Edges[i].Role, &s.Edges[i].Style })
	c.column(n, 1, 4, func(i int) *int { return (*int)(&s.Edges[i].Side) })

	n = resize(c, &s.Lines)
	c.looks(n, func(i int) (*engine.Role, *engine.Style) { return &s.Lines[i].Role, &s.Lines[i].Style })
	c.flags(n, func(i int) *bool { return &s.Lines[i].Arrow })
	for i := range n {
		c.path(&s.Lines[i].Through)
		c.failed = c.failed || len(s.Lines[i].Through) == 0
	}
	n = resize(c, &s.Pieces)
	c.pieces(s.Pieces[:n])
}

func (c *stillCoder) pieces(all []engine.Piece) {
	n := len(all)
	c.cells(n, func(i int) *engine.Cell { return &all[i].At })
	c.texts(n, func(i int) *string { return (*string)(&all[i].Role) })
	c.texts(n, func(i int) *string { return (*string)(&all[i].Shape) })
	c.texts(n, func(i int) *string { return &all[i].Label })
	c.texts(n, func(i int) *string { return &all[i].Note })
	c.column(n, 0, 8, func(i int) *int { return (*int)(&all[i].Heading) })
	c.column(n, 0, 1<<30, func(i int) *int { return &all[i].Count })
	c.column(n, 0, farthest, func(i int) *int { return &all[i].Seat.Index })
	c.column(n, 0, farthest, func(i int) *int { return &all[i].Seat.Of })
	c.column(n, 0, farthest, func(i int) *int { return &all[i].Span.Row })
	c.column(n, 0, farthest, func(i int) *int { return &all[i].Span.Col })
	c.flags(n, func(i int) *bool { return &all[i].Seat.Stacked })
	c.flags(n, func(i int) *bool { return &all[i].Faint })
	for i := range all {
		if c.path(&all[i].Body); c.r != nil {
			all[i].ID = i
		}
	}
}

// length codes that of a list.
func (c *stillCoder) length(n int) int {
	if c.r == nil {
		c.w.natural(n)
	} else {
		n = c.r.natural()
	}
	if c.items += n; c.items > mostItems {
		c.failed = true
		return 0
	}
	return n
}

func resize[T any](c *stillCoder, list *[]T) int {
	n := c.length(len(*list))
	if c.r != nil && n > 0 {
		*list = make([]T, n)
	}
	return n
}

func (c *stillCoder) column(n, least, most int, at func(i int) *int) {
	values := make([]int, n)
	for i := range values {
		values[i] = *at(i)
	}
	if c.r == nil {
		c.w.values(values)
	} else {
		copy(values, c.r.values(n))
	}
	for i, value := range values {
		if value < least || value > most {
			c.failed = true
		} else {
			*at(i) = value
		}
	}
}

func (c *stillCoder) cells(n int, at func(i int) *engine.Cell) {
	c.column(n, -farthest, farthest, func(i int) *int { return &at(i).Row })
	c.column(n, -farthest, farthest, func(i int) *int { return &at(i).Col })
}

func (c *stillCoder) path(cells *[]engine.Cell) {
	c.cells(resize(c, cells), func(i int) *engine.Cell { return &(*cells)[i] })
}

func (c *stillCoder) flags(n int, at func(i int) *bool) {
	bits := make([]int, n)
	for i := range bits {
		if *at(i) {
			bits[i] = 1
		}
	}
	c.column(n, 0, 1, func(i int) *int { return &bits[i] })
	for i, bit := range bits {
		*at(i) = bit == 1
	}
}

// texts codes each different text once, and then an index for each item.
func (c *stillCoder) texts(n int, at func(i int) *string) {
	var known []string
	indexes := make([]int, n)
	for i := 0; i < n && c.r == nil; i++ {
		if indexes[i] = slices.Index(known, *at(i)); indexes[i] < 0 {
			indexes[i], known = len(known), append(known, *at(i))
		}
	}
	for i := range resize(c, &known) {
		c.text(&known[i])
	}
	c.column(n, 0, len(known)-1, func(i int) *int { return &indexes[i] })
	for i := 0; i < n && !c.failed; i++ {
		*at(i) = known[indexes[i]]
	}
}

func (c *stillCoder) text(text *string) {
	if c.r == nil {
		c.failed = c.failed || len(*text) > longestText
		c.w.natural(len(*text))
		for _, b := range []byte(*text) {
			c.w.fixed(int(b), 8)
		}
		return
	}
	bytes := make([]byte, c.r.upTo(longestText))
	for i := range bytes {
		bytes[i] = byte(c.r.fixed(8))
	}
	*text = string(bytes)
}

func (c *stillCoder) looks(n int, at func(i int) (*engine.Role, *engine.Style)) {
	c.texts(n, func(i int) *string { role, _ := at(i); return (*string)(role) })
	c.column(n, 0, int(engine.Contour), func(i int) *int { _, style := at(i); return (*int)(style) })
}
