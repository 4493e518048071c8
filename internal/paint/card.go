package paint

import (
	"image"
	"image/color"

	"golang.org/x/image/font"

	"kankan/engine"
)

// The size of a card, which is the one that link previews want.
const (
	CardWidth  = 1200
	CardHeight = 630
)

const margin = 36

// Card draws a scene with a few lines of Latin text beside it, or a right scene and a mistaken one under a heading.
func Card(title, subtitle string, lines []string, scenes ...engine.Scene) *image.RGBA {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, CardWidth, CardHeight)), faces: map[int]font.Face{}}
	c.rect(colour(pageRole), c.Rect)
	if len(scenes) > 1 {
		c.sideBySide(title+" · "+subtitle, scenes)
		return c.RGBA
	}
	room := CardHeight - 2*margin
	fit(c, &scenes[0], image.Pt(2*margin, margin), room).draw(&scenes[0])

	left := float32(room + 4*margin)
	line := func(ink color.RGBA, text string, top, size float32) {
		c.write(ink, text, point{left, top}, size*min(1, (CardWidth-margin-left)/c.measure(text, size)))
	}
	line(colour(engine.Accent), "kankan", 150, 30)
	line(textColour(pageRole), title, 215, 52)
	line(textColour(cellRole), subtitle, 275, 30)
	for i, text := range lines {
		line(colour(engine.Ink), text, float32(370+48*i), 28)
	}
	return c.RGBA
}

func (c *canvas) sideBySide(heading string, scenes []engine.Scene) {
	const top, room = 130, CardHeight - 130 - margin
	c.write(textColour(pageRole), heading, point{2 * margin, 50}, 34*min(1, (CardWidth-4*margin)/c.measure(heading, 34)))
	for i, role := range [...]engine.Role{engine.Good, engine.Bad} {
		left := (CardWidth/2-room)/2 + i*CardWidth/2
		c.write(colour(role), [...]string{"Right", "With the mistake"}[i], point{float32(left), top - 26}, 26)
		fit(c, &scenes[i], image.Pt(left, top), room).draw(&scenes[i])
	}
}
