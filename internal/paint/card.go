package paint

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"

	"kankan/engine"
)

const margin = 36

// Card draws a scene with a few lines of Latin text beside it.
func Card(width, height int, scene engine.Scene, title, subtitle string, lines []string) *image.RGBA {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, height)), faces: map[int]font.Face{}}
	c.rect(colour(pageRole), c.Rect)
	room, rows := height-2*margin, scene.Rows+scene.Below
	unit := max(1, min(room/rows, room/scene.Cols))
	corner := image.Pt(2*margin+(room-unit*scene.Cols)/2, margin+(room-unit*rows)/2)
	board{c, corner, unit}.draw(scene)

	left := float32(room + 4*margin)
	c.write(colour(engine.Accent), "kankan", point{left, 150}, 30)
	c.write(textColour(pageRole), title, point{left, 215}, 52*min(1, (float32(width-margin)-left)/c.measure(title, 52)))
	c.write(textColour(cellRole), subtitle, point{left, 275}, 30)
	for i, line := range lines {
		c.write(colour(engine.Ink), line, point{left, float32(370 + 48*i)}, 28)
	}
	return c.RGBA
}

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
	for _, line := range scene.Lines {
		b.line(line)
	}
	for _, piece := range scene.Pieces {
		b.piece(piece)
	}
	for _, fill := range scene.Fills {
		if fill.Style >= engine.Outline {
			b.frame(fill)
		}
	}
	for _, label := range scene.Labels {
		b.label(label)
	}
}

func (b board) frame(fill engine.Fill) {
	box, thick := b.box(fill.At), max(1, b.unit/16)
	var paint color.Color = colour(fill.Role)
	if fill.Style == engine.Dashed {
		paint = faded(colour(fill.Role), 120)
	}
	inner := box.Inset(thick)
	b.rect(paint, image.Rect(box.Min.X, box.Min.Y, box.Max.X, inner.Min.Y))
	b.rect(paint, image.Rect(box.Min.X, inner.Max.Y, box.Max.X, box.Max.Y))
	b.rect(paint, image.Rect(box.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y))
	b.rect(paint, image.Rect(inner.Max.X, inner.Min.Y, box.Max.X, inner.Max.Y))
}

func (b board) line(line engine.Line) {
	unit, points := float32(b.unit), b.points(line.Through...)
	switch line.Style {
	case engine.Soft:
		b.stroke(faded(colour(line.Role), 70), 0.4*unit, points...)
	case engine.Dashed:
		b.stroke(faded(colour(line.Role), 150), 0.04*unit, points...)
	default:
		b.stroke(colour(line.Role), 0.07*unit, points...)
	}
	if last := len(points) - 1; line.Arrow && last > 0 {
		from, tip := points[last-1], points[last]
		head := []point{{8, 0}, {-24, 15}, {-24, -15}}
		b.fill(colour(line.Role), b.place(head, tip, math.Atan2(float64(tip.y-from.y), float64(tip.x-from.x))))
	}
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
	b.centre(textColour(piece.Role), piece.Label, point{centre.x, centre.y + shape.Drop*unit/100}, shape.Text*unit/100, max(shape.Width, 52)*unit/100)
}

func (b board) label(label engine.Label) {
	at, unit := b.centreOf(label.At), float32(b.unit)
	switch label.Style {
	case engine.Solid:
		b.centre(textColour(label.Role), label.Text, at, 0.38*unit, 0.86*unit)
	case engine.Soft:
		b.centre(colour(label.Role), label.Text, point{at.x - 0.3*unit, at.y - 0.32*unit}, 0.2*unit, 0.36*unit)
	default:
		size := min(max(0.3*unit, 16), 26)
		half := b.measure(label.Text, size) / 2
		at.x = min(max(at.x, float32(b.Rect.Min.X)+half+size), float32(b.Rect.Max.X)-half-size)
		if at.y -= 0.4*unit + 0.75*size; at.y < float32(b.Rect.Min.Y)+size {
			at.y += 0.8*unit + 1.5*size
		}
		b.stroke(colour(label.Role), 1.5*size, point{at.x - half, at.y}, point{at.x + half, at.y})
		b.write(textColour(label.Role), label.Text, point{at.x - half, at.y}, size)
	}
}
