package editor_test

import (
	"strings"
	"testing"

	"kankan/engine"
	"kankan/internal/session/editor"
	"kankan/internal/session/sessiontest"
)

func click(e *editor.Editor, places ...int) {
	stroke(e, places...)
	e.Release()
}

// pickListing takes the tool of the n-th listing that lies on the board.
func pickListing(e *editor.Editor, n int) {
	for i, tool := range e.Tools() {
		if tool.Listing != nil {
			e.Pick(i + n)
			return
		}
	}
}

func TestPlacingTurningAndMovingAFireball(t *testing.T) {
	_, doc := sessiontest.Document(t, "fireballs", "4 0 1\n")
	e := editor.New(doc)
	pickListing(e, 0)
	first := engine.Listed{}
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() { click(e, 1, 2) }, "4 1 1\n2 3 1 1 0\n"},
		{func() { click(e, 1, 2); e.Turn() }, "4 1 1\n2 3 1 1 2\n"},
		{func() { e.SetListed(first, 2, 9) }, "4 1 1\n2 3 9 1 2\n"},
		{func() { click(e, 1, 2, 3, 3, 9, 9) }, "4 1 1\n4 4 9 1 2\n"},
		{func() { click(e, 0, 0) }, "4 2 1\n4 4 9 1 2\n1 1 9 1 2\n"},
		{func() { click(e, 3, 3) }, "4 2 1\n4 4 9 1 2\n1 1 9 1 2\n"},
		{func() { e.Resize(3, 3) }, "3 1 1\n1 1 9 1 2\n"},
		{func() { doc.Undo(); e.Pick(0); click(e, 0, 0) }, "4 1 1\n4 4 9 1 2\n"},
		{e.Clear, "4 0 1\n"},
	} {
		if step.do(); doc.Text() != step.want {
			t.Fatalf("step %d: got %q, want %q", i, doc.Text(), step.want)
		}
	}
}

func TestWallsFromEitherSide(t *testing.T) {
	const room = "3 3 1\n1 0 0\n0 0 0\n0 0 5\n"
	_, doc := sessiontest.Document(t, "heaters", room+"0\n")
	e := editor.New(doc)
	pickListing(e, 0)
	for i, step := range []struct {
		from engine.Cell
		side engine.Direction
		to   engine.Cell
		want string
	}{
		{engine.Cell{Row: 1}, engine.Down, engine.Cell{Row: 2, Col: 2}, "3\n3 1 0\n3 2 0\n3 3 0\n"},
		{engine.Cell{Row: 2, Col: 1}, engine.Up, engine.Cell{Row: 2}, "1\n3 3 0\n"},
		{engine.Cell{Row: 1, Col: 1}, engine.Left, engine.Cell{Row: 1, Col: 1}, "2\n3 3 0\n2 1 1\n"},
		{engine.Cell{}, engine.Up, engine.Cell{Col: 2}, "2\n3 3 0\n2 1 1\n"},
	} {
		e.Press(step.from, step.side)
		e.Drag(step.to)
		if e.Release(); doc.Text() != room+step.want {
			t.Fatalf("step %d: got %q", i, strings.TrimPrefix(doc.Text(), room))
		}
	}
}

func TestAnExitIsMovedAndNeverLost(t *testing.T) {
	_, doc := sessiontest.Document(t, "maze", "4 1 1\n"+strings.Repeat("0 0 0 0\n", 4)+"1 1\n2 2\n")
	e := editor.New(doc)
	pickListing(e, 1)
	click(e, 3, 3)
	e.Pick(0)
	click(e, 3, 3)
	if e.Resize(3, 3); !strings.HasSuffix(doc.Text(), "\n1 1\n3 3\n") {
		t.Errorf("got %q", doc.Text())
	}
}

func TestTheKeysReachEveryCellOfEveryGrid(t *testing.T) {
	for _, id := range []string{"escape", "fishbowls"} {
		p := sessiontest.Problem(t, id)
		for _, size := range []int{p.Form.Scale().Min, p.Form.Scale().Max} {
			_, doc := sessiontest.Document(t, id, p.Write(p.Random(1, size, 30)))
			e, sheet := editor.New(doc), doc.Good().Sheet
			seen := map[engine.Place]bool{}
			var visit func()
			visit = func() {
				here := e.CursorCell()
				seen[e.Cursor()] = true
				for _, to := range engine.Directions() {
					if e.Move(to) && !seen[e.Cursor()] {
						visit()
					}
					e.Press(here, engine.Up)
					e.Cancel()
				}
			}
			visit()
			cells := len(sheet.Grid.Cells)
			for _, layer := range sheet.Layers {
				cells += len(layer.Cells)
			}
			if len(seen) != cells {
				t.Errorf("%s at size %d: reached %d of %d cells", id, size, len(seen), cells)
			}
		}
	}
}
