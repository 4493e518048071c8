package paint

import (
	"image"
	"image/color"
	"math"

	"kankan/engine"
)

// board places a scene on a canvas.
type board struct {
	*canvas
	corner image.Point
	unit   int
	rings  *rings // nil unless the scene is round
}

// place is a row and a column that may lie between cells.
type place struct{ row, col float64 }

func placeOf(at engine.Cell) place { return place{float64(at.Row), float64(at.Col)} }

func (p place) towards(other place, share float64) place {
	return place{p.row + (other.row-p.row)*share, p.col + (other.col-p.col)*share}
}

// fit centres a scene in a square.
func fit(c *canvas, scene *engine.Scene, corner image.Point, room int) board {
	b, rows, cols := board{canvas: c}, float64(scene.Rows+scene.Below), float64(scene.Cols)
	if scene.Round {
		b.rings = &rings{scene.Rows, scene.Cols}
		rows, cols = 2*b.rings.radius(), 2*b.rings.radius()
	}
	b.unit = max(1, int(float64(room)/max(rows, cols)))
	b.corner = corner.Add(image.Pt(room-int(float64(b.unit)*cols), room-int(float64(b.unit)*rows)).Div(2))
	return b
}

// halfGap is what a cell leaves free on each side.
func (b board) halfGap() int { return min(b.unit/8, 1+b.unit/40) }

func (b board) area(at engine.Cell, rows, cols int) image.Rectangle {
	corner := b.corner.Add(image.Pt(at.Col, at.Row).Mul(b.unit))
	return image.Rectangle{corner, corner.Add(image.Pt(cols, rows).Mul(b.unit))}
}

func (b board) pointOf(p place) point {
	if b.rings != nil {
		p = b.rings.bend(p)
	}
	return point{float32(b.corner.X) + float32(p.col+0.5)*float32(b.unit), float32(b.corner.Y) + float32(p.row+0.5)*float32(b.unit)}
}

func (b board) centreOf(at engine.Cell) point { return b.pointOf(placeOf(at)) }

// path joins places, along arcs if the board is round.
func (b board) path(through ...place) []point {
	var points []point
	for i, to := range through {
		if b.rings != nil && i > 0 {
			from := through[i-1]
			for step, steps := 1, b.rings.steps(from, to); step < steps; step++ {
				points = append(points, b.pointOf(from.towards(to, float64(step)/float64(steps))))
			}
		}
		points = append(points, b.pointOf(to))
	}
	return points
}

func (b board) points(cells ...engine.Cell) []point {
	places := make([]place, len(cells))
	for i, at := range cells {
		places[i] = placeOf(at)
	}
	return b.path(places...)
}

// outline is a cell's square or sector, some pixels inside its own.
func (b board) outline(at engine.Cell, pixels float32) []point {
	p, inset := placeOf(at), (float64(pixels)+float64(b.halfGap()))/float64(b.unit)
	top, bottom := p.row-0.5+inset, p.row+0.5-inset
	upper, lower := 0.5-inset, 0.5-inset
	if b.rings != nil {
		upper, lower = b.rings.halfWidth(top, inset), b.rings.halfWidth(bottom, inset)
	}
	return b.path(place{top, p.col - upper}, place{top, p.col + upper}, place{bottom, p.col + lower}, place{bottom, p.col - lower})
}

func (b board) cell(paint color.Color, at engine.Cell) {
	if b.rings != nil {
		b.fill(paint, b.outline(at, 0))
		return
	}
	b.rect(paint, b.area(at, 1, 1).Inset(b.halfGap()))
}

// within returns the board with its paint kept to a part of the canvas.
func (b board) within(box image.Rectangle) board {
	b.canvas = &canvas{RGBA: b.SubImage(box).(*image.RGBA), faces: b.faces}
	return b
}

func (b board) cells(scene *engine.Scene) {
	boards := scene.Boards
	if len(boards) == 0 {
		boards = []engine.Board{{Rows: scene.Rows, Cols: scene.Cols}}
	}
	for _, own := range boards {
		for at := range engine.NewGrid(own.Rows, own.Cols).All() {
			if !own.Bare {
				b.cell(colour(cellRole), engine.Cell{Row: own.At.Row + at.Row, Col: own.At.Col + at.Col})
			}
		}
	}
	for _, fill := range scene.Fills {
		switch fill.Style {
		case engine.Solid:
			b.cell(colour(fill.Role), fill.At)
		case engine.Soft:
			b.cell(faded(colour(fill.Role), 44), fill.At)
		}
	}
}

// titles are in English, since the font has no Korean.
func (b board) titles(boards []engine.Board) {
	size := b.share(0.5, 12, 20)
	for _, own := range boards {
		box := b.area(own.At, own.Rows, own.Cols)
		middle := point{float32(box.Min.X+box.Max.X) / 2, float32(box.Min.Y) - 0.8*size}
		b.centre(textColour(pageRole), own.Title.In(engine.Locale{English: true}), middle, size, float32(box.Dx()+b.unit))
	}
}

func (b board) draw(scene *engine.Scene) {
	whole, contours := b.area(engine.Cell{}, scene.Rows+scene.Below, scene.Cols), board.contours
	if b.rings != nil {
		side := int(math.Ceil(2 * b.rings.radius()))
		whole, contours = b.area(engine.Cell{}, side, side), board.borders
	}
	b.titles(scene.Boards)
	b = b.within(whole.Inset(-b.unit / 6))
	inside, lines := b, scene.Lines
	if scene.Wraps && !scene.Round {
		inside, lines = b.within(whole), wrapped(lines, scene.Rows, scene.Cols)
	}
	b.cells(scene)
	contours(b, scene.Fills)
	inside.lines(lines, false)
	b.pieces(scene.Pieces)
	b.frames(scene.Fills)
	b.edges(scene.Edges)
	inside.lines(lines, true)
	b.labels(scene.Labels)
}
