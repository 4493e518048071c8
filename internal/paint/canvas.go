package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

type point struct{ x, y float32 }

// canvas fills polygons and writes text, with smooth edges.
type canvas struct {
	*image.RGBA
	raster vector.Rasterizer
	faces  map[int]font.Face
}

// fill paints polygons that wind the same way as one shape.
func (c *canvas) fill(paint color.Color, polygons ...[]point) {
	var box image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			box = box.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
		}
	}
	if box = box.Intersect(c.Rect); box.Empty() {
		return
	}
	c.raster.Reset(box.Dx(), box.Dy())
	for _, polygon := range polygons {
		for i, p := range polygon {
			if x, y := p.x-float32(box.Min.X), p.y-float32(box.Min.Y); i == 0 {
				c.raster.MoveTo(x, y)
			} else {
				c.raster.LineTo(x, y)
			}
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.RGBA, box, image.NewUniform(paint), image.Point{})
}

func (c *canvas) rect(paint color.Color, box image.Rectangle) {
	draw.Draw(c.RGBA, box, image.NewUniform(paint), image.Point{}, draw.Over)
}

func circle(centre point, radius float32) []point {
	polygon := make([]point, min(8+int(radius), 48))
	for i := range polygon {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(polygon)))
		polygon[i] = point{centre.x + radius*float32(cos), centre.y + radius*float32(sin)}
	}
	return polygon
}

// rounded is a rectangle with round corners, centred on 0.
func rounded(width, height, radius float32) []point {
	const steps = 6
	radius = min(radius, height/2)
	var polygon []point
	for quarter, corner := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/steps) * math.Pi / 2)
			polygon = append(polygon, point{corner.x*(width/2-radius) + radius*float32(cos), corner.y*(height/2-radius) + radius*float32(sin)})
		}
	}
	return polygon
}

// closed is the line round a polygon.
func closed(polygon []point) []point { return append(polygon, polygon[0]) }

// stroke paints a line with round ends and joins.
func (c *canvas) stroke(paint color.Color, width float32, through ...point) {
	var polygons [][]point
	for i, b := range through {
		polygons = append(polygons, circle(b, width/2))
		if a := through[max(i-1, 0)]; a != b {
			scale := width / 2 / a.distance(b)
			dx, dy := (b.y-a.y)*scale, (a.x-b.x)*scale
			polygons = append(polygons, []point{{a.x + dx, a.y + dy}, {b.x + dx, b.y + dy}, {b.x - dx, b.y - dy}, {a.x - dx, a.y - dy}})
		}
	}
	c.fill(paint, polygons...)
}

// towards returns the point some way from p in the direction of another.
func (p point) towards(other point, way float32) point {
	share := way / max(p.distance(other), 1)
	return point{p.x + (other.x-p.x)*share, p.y + (other.y-p.y)*share}
}

func (p point) distance(other point) float32 {
	return float32(math.Hypot(float64(other.x-p.x), float64(other.y-p.y)))
}

// dash paints a dashed line.
func (c *canvas) dash(paint color.Color, width float32, through ...point) {
	// Dashes run on round bends, since a curve is made of pieces shorter than a dash.
	var start float32
	for i := 1; i < len(through); i++ {
		a, b := through[i-1], through[i]
		length := a.distance(b)
		for way := start; way < length; way += 4 * width {
			if end := min(way+1.5*width, length); end > 0 {
				c.stroke(paint, width, a.towards(b, max(way, 0)), a.towards(b, end))
			}
			start = way
		}
		start -= length
	}
}

// flatten turns a path of look.json into polygons.
func flatten(path string) [][]point {
	var polygons [][]point
	words := strings.Fields(path)
	read := func(i int) point {
		x, _ := strconv.ParseFloat(words[i], 32)
		y, _ := strconv.ParseFloat(words[i+1], 32)
		return point{float32(x), float32(y)}
	}
	for i, word := range words {
		last := len(polygons) - 1
		switch word {
		case "M":
			polygons = append(polygons, []point{read(i + 1)})
		case "L":
			polygons[last] = append(polygons[last], read(i+1))
		case "Q":
			a, b, c := polygons[last][len(polygons[last])-1], read(i+1), read(i+3)
			for t := float32(0.125); t <= 1; t += 0.125 {
				u := 1 - t
				polygons[last] = append(polygons[last], point{u*u*a.x + 2*u*t*b.x + t*t*c.x, u*u*a.y + 2*u*t*b.y + t*t*c.y})
			}
		}
	}
	return polygons
}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

func (c *canvas) face(size float32) font.Face {
	if c.faces[int(size)] == nil {
		c.faces[int(size)], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(int(size)), DPI: 72})
	}
	return c.faces[int(size)]
}

func (c *canvas) measure(text string, size float32) float32 {
	return float32(font.MeasureString(c.face(size), text)) / 64
}

// write puts text with the middle of its left edge at a point.
func (c *canvas) write(paint color.Color, text string, at point, size float32) {
	drawer := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(paint), Face: c.face(size), Dot: fixed.P(int(at.x+0.5), int(at.y+size*0.36+0.5))}
	// A symbol that the font lacks is left out, which looks better than a box.
	drawer.DrawString(strings.Map(func(r rune) rune {
		if _, ok := drawer.Face.GlyphAdvance(r); !ok {
			return -1
		}
		return r
	}, text))
}

// centre writes text shrunk to fit some room, unless that makes it too small to read.
func (c *canvas) centre(paint color.Color, text string, at point, size, room float32) {
	const smallest = 7
	if text == "" || size < smallest {
		return
	}
	if size *= min(1, room/c.measure(text, size)); size >= smallest {
		c.write(paint, text, point{at.x - c.measure(text, size)/2, at.y}, size)
	}
}
