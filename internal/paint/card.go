package paint

import (
	"image"

	"golang.org/x/image/font"

	"kankan/engine"
)

const margin = 36

// Card draws a scene with a few lines of Latin text beside it.
func Card(width, height int, scene engine.Scene, title, subtitle string, lines []string) *image.RGBA {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, height)), faces: map[int]font.Face{}}
	c.rect(colour(pageRole), c.Rect)
	room := height - 2*margin
	fit(c, &scene, image.Pt(2*margin, margin), room).draw(&scene)

	left := float32(room + 4*margin)
	c.write(colour(engine.Accent), "kankan", point{left, 150}, 30)
	c.write(textColour(pageRole), title, point{left, 215}, 52*min(1, (float32(width-margin)-left)/c.measure(title, 52)))
	c.write(textColour(cellRole), subtitle, point{left, 275}, 30)
	for i, line := range lines {
		c.write(colour(engine.Ink), line, point{left, float32(370 + 48*i)}, 28)
	}
	return c.RGBA
}
