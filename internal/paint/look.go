// Package paint draws a scene as a still picture, for link previews. It knows
// no problem. Its colours and shapes are in look.json, which the page's painter reads too.
package paint

import (
	_ "embed"
	"encoding/json"
	"image/color"
	"strconv"
	"strings"
	"sync"

	"kankan/engine"
)

//go:embed look.json
var lookJSON []byte

// shape is drawn in a cell 100 wide, centred on 0 and facing right.
type shape struct {
	Text, Width, Drop float32 // the label's size, room and offset downwards
	Upright           bool    // it ignores its heading
	Square            bool    // it fills its cell, so it shrinks between others that turn round it
	Slab              bool    // it is a rounded rectangle over the piece's span, and has no layers
	Chip              bool    // it is a bar that gets thinner in a stack, and its layers are the arrow on it
	Layers            []struct {
		Emblem bool   // it gives way to a label
		Path   string // absolute M, L, Q and Z, all parted by spaces
		Circle []float32
		Paint  string // "on" for the role's text colour, another role, or the piece's own
	}
}

type look struct {
	Light  map[engine.Role][2]string // the colour of a role, and of text on it
	Shapes map[engine.Shape]shape
}

var theLook = sync.OnceValue(func() (l look) {
	if err := json.Unmarshal(lookJSON, &l); err != nil {
		panic(err)
	}
	return l
})

func shapeOf(piece engine.Piece) shape {
	if piece.Span != (engine.Cell{}) {
		return theLook().Shapes[engine.Slab]
	}
	return theLook().Shapes[piece.Shape]
}

// Roles that only painters use.
const (
	pageRole engine.Role = "page"
	cellRole engine.Role = "cell"
)

func colour(role engine.Role) color.RGBA { return parseColour(theLook().Light[role][0]) }

func textColour(role engine.Role) color.RGBA { return parseColour(theLook().Light[role][1]) }

func parseColour(hex string) color.RGBA {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 32)
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

func faded(c color.RGBA, alpha uint8) color.Color { return color.NRGBA{c.R, c.G, c.B, alpha} }
