package editor_test

import (
	"strings"
	"testing"

	"kankan/engine"
	"kankan/internal/session/editor"
	"kankan/internal/session/sessiontest"
)

func stroke(e *editor.Editor, places ...int) {
	e.Press(engine.Cell{Row: places[0], Col: places[1]}, engine.Up)
	for rest := places[2:]; len(rest) > 0; rest = rest[2:] {
		e.Drag(engine.Cell{Row: rest[0], Col: rest[1]})
	}
}

func TestStrokes(t *testing.T) {
	const field, tray = "3 3 1\n0 0 0\n0 0 0\n0 0 0\n", "3 8\n########\n#R#O.B.#\n########\n"
	for name, c := range map[string]struct {
		id, text string
		brush    int
		places   []int
		want     string
	}{
		"a fast pointer":        {"castle", field, 1, []int{0, 0, 0, 2}, "3 3 1\n1 1 1\n0 0 0\n0 0 0\n"},
		"from outside":          {"castle", field, 1, []int{2, 5, 2, 2}, "3 3 1\n0 0 0\n0 0 0\n0 0 1\n"},
		"out and in again":      {"castle", field, 1, []int{0, 0, -1, 1, 0, 2}, "3 3 1\n1 0 1\n0 0 0\n0 0 0\n"},
		"a marble over things":  {"marbles", tray, 3, []int{1, 1, 1, 2, 1, 3, 1, 5, 1, 6}, "3 8\n########\n#.#O.BR#\n########\n"},
		"a marble onto another": {"marbles", tray, 3, []int{1, 1, 1, 4, 1, 5}, "3 8\n########\n#.#ORB.#\n########\n"},
	} {
		_, doc := sessiontest.Document(t, c.id, c.text)
		e := editor.New(doc)
		e.Pick(c.brush)
		stroke(e, c.places...)
		if doc.Text() != c.text {
			t.Errorf("%s: written before the pointer lifted", name)
		}
		if e.Release(); doc.Text() != c.want {
			t.Errorf("%s: got\n%s", name, doc.Text())
		}
		doc.Undo()
		stroke(e, c.places...)
		e.Cancel()
		if e.Release(); doc.Text() != c.text {
			t.Errorf("%s: after Undo and a cancelled stroke, got\n%s", name, doc.Text())
		}
	}
}

func TestATypoIsNotPaintedOver(t *testing.T) {
	_, doc := sessiontest.Document(t, "snake", "3\n0\n1\n1 D\n")
	doc.Type("3\n0\n1\n1 x\n")
	e := editor.New(doc)
	stroke(e, 1, 1)
	e.Release()
	e.Dab()
	e.Resize(4, 4)
	e.AddRow()
	if doc.Text() != "3\n0\n1\n1 x\n" {
		t.Errorf("got %q", doc.Text())
	}
}

func TestAHalfDrawnBoardFollowsUndo(t *testing.T) {
	_, doc := sessiontest.Document(t, "vacuum", "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n")
	e := editor.New(doc)
	if e.Clear(); !strings.Contains(doc.Fault().Error(), "robot") || !e.Ready() {
		t.Fatal(doc.Fault())
	}
	cleared := e.Sheet().Grid
	stroke(e, 1, 2)
	e.Release()
	if e.Sheet().Grid.Equal(cleared) {
		t.Fatal("the stroke did nothing")
	}
	if doc.Undo(); !e.Sheet().Grid.Equal(cleared) || cleared.At(engine.Cell{}) != 1 {
		t.Errorf("got %v", e.Sheet().Grid)
	}
}

func TestWhatIsErasedOrFinishedStaysInTheHistory(t *testing.T) {
	_, doc := sessiontest.Document(t, "castle", "1 3 1\n0 0 0\n")
	e := editor.New(doc)
	paint := func(brush int, places ...int) {
		e.Pick(brush)
		stroke(e, places...)
		e.Release()
	}
	paint(1, 0, 0)
	e.Switch(false)
	paint(1, 0, 1)
	paint(1, 0, 2)
	paint(0, 0, 0)
	paint(0, 0, 1)
	got := ""
	for _, entry := range doc.History().Entries() {
		got += entry.Text[6:]
	}
	if got != "0 0 1\n1 1 1\n1 0 0\n" {
		t.Errorf("got\n%s", got)
	}
}
