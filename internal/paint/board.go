package paint

import (
	"image"
	"math"

	"kankan/engine"
)

// board places a scene on a canvas.
type board struct {
	*canvas
	corner image.Point
	unit   int
}

func (b board) box(at engine.Cell) image.Rectangle {
	corner := b.corner.Add(image.Pt(at.Col, at.Row).Mul(b.unit))
	return image.Rectangle{corner, corner.Add(image.Pt(b.unit, b.unit))}.Inset(min(b.unit/8, 1+b.unit/40))
}

func (b board) centreOf(at engine.Cell) point {
	return point{float32(b.corner.X) + (float32(at.Col)+0.5)*float32(b.unit), float32(b.corner.Y) + (float32(at.Row)+0.5)*float32(b.unit)}
}

func (b board) points(cells ...engine.Cell) []point {
	points := make([]point, len(cells))
	for i, at := range cells {
		points[i] = b.centreOf(at)
	}
	return points
}

func (b board) draw(scene engine.Scene) {
	whole := image.Rectangle{b.corner, b.corner.Add(image.Pt(scene.Cols, scene.Rows+scene.Below).Mul(b.unit))}
	b.canvas = &canvas{RGBA: b.SubImage(whole.Inset(-b.unit / 6)).(*image.RGBA), faces: b.faces}
	for at := range engine.NewGrid(scene.Rows, scene.Cols).All() {
		b.rect(colour(cellRole), b.box(at))
	}
	for _, fill := range scene.Fills {
		switch fill.Style {
		case engine.Solid:
			b.rect(colour(fill.Role), b.box(fill.At))
		case engine.Soft:
			b.rect(faded(colour(fill.Role), 44), b.box(fill.At))
		}
	}
	b.contours(scene.Fills)
	b.lines(scene.Lines, false)
	for _, piece := range scene.Pieces {
		b.piece(piece)
	}
	b.frames(scene.Fills)
	b.lines(scene.Lines, true)
	b.labels(scene.Labels)
}

// place moves a polygon from a shape's own coordinates to the canvas.
func (b board) place(polygon []point, centre point, angle float64) []point {
	sin, cos := math.Sincos(angle)
	s, c := float32(sin)*float32(b.unit)/100, float32(cos)*float32(b.unit)/100
	for i, p := range polygon {
		polygon[i] = point{centre.x + p.x*c - p.y*s, centre.y + p.x*s + p.y*c}
	}
	return polygon
}

func (b board) piece(piece engine.Piece) {
	shape, centre, unit := theLook().Shapes[piece.Shape], b.centreOf(piece.At), float32(b.unit)
	if len(piece.Body) > 0 {
		b.stroke(colour(piece.Role), 0.56*unit, append([]point{centre}, b.points(piece.Body...)...)...)
	}
	angle, opacity := 0.0, uint8(255)
	if piece.Faint {
		opacity = 97
	}
	if piece.Heading != 0 {
		angle = float64(piece.Heading-engine.Right) * math.Pi / 2
	}
	for _, layer := range shape.Layers {
		polygons, paint := flatten(layer.Path), colour(piece.Role)
		if layer.Circle != nil {
			polygons = append(polygons, circle(point{layer.Circle[0], layer.Circle[1]}, layer.Circle[2]))
		}
		for _, polygon := range polygons {
			b.place(polygon, centre, angle)
		}
		if layer.Paint == "on" {
			paint = textColour(piece.Role)
		} else if layer.Paint != "" {
			paint = colour(engine.Role(layer.Paint))
		}
		b.fill(faded(paint, opacity), polygons...)
	}
	ink := textColour(piece.Role)
	if piece.Faint {
		ink = textColour(pageRole)
	}
	b.centre(faded(ink, opacity), piece.Label, point{centre.x, centre.y + shape.Drop*unit/100}, shape.Text*unit/100, max(shape.Width, 52)*unit/100)
}
