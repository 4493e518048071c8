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
