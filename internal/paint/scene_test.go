package paint

import (
	"image"
	"strconv"
	"testing"

	"golang.org/x/image/font"

	"kankan/engine"
)

func at(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

// painted draws a scene into 400 pixels, with a margin of 50.
func painted(scene engine.Scene) board {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, 500, 500)), faces: map[int]font.Face{}}
	c.rect(colour(pageRole), c.Rect)
	b := fit(c, &scene, image.Pt(50, 50), 400)
	b.draw(&scene)
	return b
}

// probe says which role's colour a scene of four columns has at a place, in cells.
type probe struct {
	row, col float64
	role     engine.Role
}

func TestEachFeatureIsPaintedWhereItBelongs(t *testing.T) {
	const good, bad, cell, page = engine.Good, engine.Bad, cellRole, pageRole
	pair := func(shape engine.Shape, stacked bool) []engine.Piece {
		return []engine.Piece{
			{Shape: shape, Role: bad, Seat: engine.Seat{Index: 1, Of: 2, Stacked: stacked}},
			{Shape: shape, Role: good, Seat: engine.Seat{Of: 2, Stacked: stacked}},
		}
	}
	for name, test := range map[string]struct {
		scene  engine.Scene
		probes []probe
	}{
		"diagonal": {
			engine.Scene{Pieces: []engine.Piece{{Shape: engine.Pointer, Role: bad, Heading: engine.DownLeft}}},
			[]probe{{0.32, -0.32, bad}, {0.32, 0.32, cell}, {-0.32, -0.32, cell}},
		},
		"edges": {
			engine.Scene{Edges: []engine.Edge{{Side: engine.Up, Role: bad}, {At: at(1, 1), Side: engine.Right, Role: good}}},
			[]probe{{-0.53, 0, bad}, {1, 1.5, good}, {1, 0.5, page}},
		},
		"side by side": {engine.Scene{Pieces: pair(engine.Disc, false)}, []probe{{0, -0.23, good}, {0, 0.23, bad}, {0, 0, cell}}},
		"chips":        {engine.Scene{Pieces: pair(engine.Chip, true)}, []probe{{0.2, 0, good}, {-0.2, 0, bad}}},
		"stack":        {engine.Scene{Pieces: pair(engine.Disc, true)}, []probe{{0.2, 0, good}, {0, 0, bad}}},
		"count": {
			engine.Scene{Pieces: []engine.Piece{{Shape: engine.Disc, Role: bad, Count: 3}}},
			[]probe{{0.37, 0.45, engine.Ink}},
		},
		"span": {
			engine.Scene{Pieces: []engine.Piece{{Shape: engine.Disc, Role: bad, Span: at(1, 2)}}},
			[]probe{{0.5, 0.5, bad}, {1.3, 2.3, bad}, {2, 0, cell}, {0, 3, cell}},
		},
		"boards": {
			engine.Scene{Boards: []engine.Board{{At: at(1, 1), Rows: 1, Cols: 2}, {At: at(3, 0), Rows: 1, Cols: 4, Bare: true}}},
			[]probe{{1, 2, cell}, {0, 0, page}, {1, 3, page}, {3, 1, page}},
		},
		"wraps": {
			engine.Scene{Wraps: true, Lines: []engine.Line{{Through: []engine.Cell{at(1, 3), at(1, 5)}, Role: bad}}},
			[]probe{{1, 3.3, bad}, {1, 0.2, bad}, {1, 2, cell}, {1, 3.6, page}, {1, -0.6, page}},
		},
		"round": {
			// The probes are on the square round the rings, whose centre is at 4.1.
			engine.Scene{Round: true, Fills: []engine.Fill{{At: at(3, 0), Role: bad}, {At: at(0, 1), Role: good}}},
			[]probe{{0, 4.1, bad}, {4.1, 5.2, good}, {4.1, 3, cell}, {4.1, 4.1, page}, {0, 0, page}},
		},
	} {
		test.scene.Rows, test.scene.Cols = 4, 4
		b := painted(test.scene)
		b.rings = nil
		for _, probe := range test.probes {
			p := b.pointOf(place{probe.row, probe.col})
			if got := b.RGBAAt(int(p.x), int(p.y)); got != colour(probe.role) {
				t.Errorf("%s: (%v, %v) is %v, not %s", name, probe.row, probe.col, got, probe.role)
			}
		}
	}
}

func TestEveryChipOfSixShowsItsLabelAndItsHeading(t *testing.T) {
	draw := func(change func(*engine.Piece), index int) string {
		scene := engine.Scene{Rows: 4, Cols: 4}
		for i := range 6 {
			seat := engine.Seat{Index: i, Of: 6, Stacked: true}
			scene.Pieces = append(scene.Pieces, engine.Piece{Shape: engine.Chip, Role: engine.Bad, Label: strconv.Itoa(i), Heading: engine.Up, Seat: seat})
		}
		change(&scene.Pieces[index])
		return string(painted(scene).Pix)
	}
	plain := draw(func(*engine.Piece) {}, 0)
	for i := range 6 {
		if draw(func(p *engine.Piece) { p.Label = "9" }, i) == plain || draw(func(p *engine.Piece) { p.Heading = engine.Down }, i) == plain {
			t.Errorf("chip %d is hidden", i)
		}
	}
}

func TestATitleIsWrittenOverTheFirstRow(t *testing.T) {
	draw := func(title engine.Text) string {
		b := painted(engine.Scene{Rows: 4, Cols: 4, Boards: []engine.Board{{Rows: 4, Cols: 4, Title: title}}})
		return string(b.Pix[:b.PixOffset(0, 50)])
	}
	if draw(engine.Say("바닥", "Floor")) == draw(engine.Text{}) {
		t.Error("no title")
	}
}
