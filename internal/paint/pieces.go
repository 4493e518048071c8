package paint

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"kankan/engine"
)

// faint is the opacity of a piece that stands back.
const faint = 97

// spot is a piece's centre, and a hundredth of its size in pixels.
type spot struct {
	point
	size float32
}

// place moves a polygon from a shape's own coordinates to the canvas.
func (s spot) place(polygon []point, angle float64) []point {
	sin, cos := math.Sincos(angle)
	along, across := float32(cos)*s.size, float32(sin)*s.size
	for i, p := range polygon {
		polygon[i] = point{s.x + p.x*along - p.y*across, s.y + p.x*across + p.y*along}
	}
	return polygon
}

func (b board) spotOf(piece engine.Piece) spot {
	centre, seat, unit := b.centreOf(piece.At), berthOf(piece), float32(b.unit)
	return spot{point{centre.x + seat.right*unit, centre.y + seat.down*unit}, seat.size * unit / 100}
}

func (b board) angleOf(piece engine.Piece) float64 {
	if piece.Heading == 0 || shapeOf(piece).Upright {
		return 0
	}
	way := engine.Cell{}.Next(piece.Heading)
	angle := math.Atan2(float64(way.Row), float64(way.Col))
	if b.rings != nil {
		// Right is clockwise and down is outwards.
		return b.rings.angle(float64(piece.At.Col)) - angle
	}
	return angle
}

func opacityOf(piece engine.Piece) uint8 {
	if piece.Faint {
		return faint
	}
	return 255
}

// inkOf is the role whose text colour can be read on a piece.
func inkOf(piece engine.Piece) engine.Role {
	if piece.Faint {
		return pageRole
	}
	return piece.Role
}

func (b board) pieces(pieces []engine.Piece) {
	// Stacks are painted last, from the bottom.
	height := func(piece engine.Piece) int {
		if piece.Seat.Stacked {
			return piece.Seat.Index
		}
		return -1
	}
	for _, piece := range slices.SortedStableFunc(slices.Values(pieces), func(p, q engine.Piece) int { return cmp.Compare(height(p), height(q)) }) {
		b.piece(piece)
	}
	for _, piece := range pieces {
		b.tags(piece)
	}
}

func (b board) piece(piece engine.Piece) {
	shape, at, opacity := shapeOf(piece), b.spotOf(piece), opacityOf(piece)
	if len(piece.Body) > 0 {
		b.stroke(colour(piece.Role), 0.56*float32(b.unit), b.points(append([]engine.Cell{piece.At}, piece.Body...)...)...)
	}
	switch {
	case shape.Chip:
		b.chip(piece, at)
		return
	case shape.Slab:
		outline := at.place(rounded(84+100*float32(piece.Span.Col), 84+100*float32(piece.Span.Row), 14), 0)
		b.fill(faded(colour(piece.Role), opacity), outline)
		b.stroke(colour(piece.Role), b.share(0.04, 1, 3), closed(outline)...)
		opacity = 255
	default:
		b.figure(piece, at)
	}
	middle := point{at.x, at.y + shape.Drop*at.size}
	b.centre(faded(textColour(inkOf(piece)), opacity), piece.Label, middle, cmp.Or(shape.Text, 40)*at.size, max(shape.Width, 52)*at.size)
}

func (b board) figure(piece engine.Piece, at spot) {
	for _, layer := range shapeOf(piece).Layers {
		if layer.Emblem && piece.Label != "" {
			continue
		}
		polygons, paint := flatten(layer.Path), colour(piece.Role)
		if layer.Circle != nil {
			polygons = append(polygons, circle(point{layer.Circle[0], layer.Circle[1]}, layer.Circle[2]))
		}
		for _, polygon := range polygons {
			at.place(polygon, b.angleOf(piece))
		}
		if layer.Paint == "on" {
			paint = textColour(piece.Role)
		} else if layer.Paint != "" {
			paint = colour(engine.Role(layer.Paint))
		}
		b.fill(faded(paint, opacityOf(piece)), polygons...)
	}
}

// chip is seen from the side, with its label and its arrow in a row, so that both show in a stack.
func (b board) chip(piece engine.Piece, at spot) {
	thickness := 100 * berthOf(piece).thickness
	outline, height := at.place(rounded(84, thickness, 16), 0), min(0.86*thickness, 36)*at.size
	b.fill(faded(colour(piece.Role), opacityOf(piece)), outline)
	b.stroke(colour(pageRole), min(b.share(0.02, 1, 2), height/4), closed(outline)...)
	aside, room := float32(0), 72*at.size
	if piece.Label != "" && piece.Heading != 0 {
		aside, room = 18*at.size, 44*at.size
	}
	b.centre(faded(textColour(inkOf(piece)), opacityOf(piece)), piece.Label, point{at.x - 0.9*aside, at.y}, height, room)
	if piece.Heading != 0 {
		b.figure(piece, spot{point{at.x + aside, at.y}, height / 100})
	}
}

// reachOf is how far from a piece's centre its tags may go, in hundredths of its size: to the bounds of its seat.
func reachOf(piece engine.Piece) point {
	switch {
	case shapeOf(piece).Slab:
		return point{40 + 50*float32(piece.Span.Col), 38 + 50*float32(piece.Span.Row)}
	case piece.Seat.Of < 2:
		return point{48, 50}
	case piece.Count > 1:
		return point{60, 76}
	}
	return point{45, 45}
}

// tags puts a count and a note at the foot of a piece, or over it where they would hide its tip or its label.
func (b board) tags(piece engine.Piece) {
	const smallest = 7
	at, reach, shape := b.spotOf(piece), reachOf(piece), shapeOf(piece)
	aside, below := reach.x*at.size, reach.y*at.size
	seated, pointsDown := piece.Seat.Of > 1, engine.Cell{}.Next(piece.Heading).Row > 0
	footFree := shape.Slab || seated && piece.Count > 1
	over := !footFree && (pointsDown || shape.Drop != 0)
	tag := func(text string, role engine.Role, largest float32, cornered bool) {
		size := min(b.share(0.19, 11, 18), largest*at.size, 2*aside/(digit*float32(utf8.RuneCountInString(text))+pillPadding))
		if size < smallest {
			return
		}
		width := b.pillWidth(text, size)
		corner := point{at.x - width/2, at.y + below - pillHeight*size}
		if cornered {
			corner.x = at.x + aside - width
		}
		if over {
			corner.y = at.y - below
		}
		b.pill(engine.Label{Text: text, Role: role}, corner, size)
		over = !over
	}
	if piece.Count > 1 {
		largest := float32(44)
		if seated {
			largest = 30
		}
		tag("×"+strconv.Itoa(piece.Count), engine.Ink, largest, !seated)
	}
	if piece.Note != "" {
		tag(piece.Note, pageRole, 21, false)
	}
}
