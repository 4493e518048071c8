package page

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

const ring = "3 1 5\n1 2 3\n4 0 4\n4 4 4\n"

func TestEveryPanelOfEveryProblemRenders(t *testing.T) {
	b := open(t, nil, "")
	for _, p := range problems.All() {
		b.click("picker", "problem-"+p.ID, "last", "tab-explore", "tab-rules", "tab-debug", "tool-compare", "tool-mistakes")
		for _, m := range p.Mistakes {
			b.click("trap-"+m.ID, "last", "first-difference")
			b.expect("duel", "with this mistake it is")
		}
		b.click("end-duel", "tab-input", "edit", "done", "random", "share", "to-site", "to-markdown", "to-notion", "close")
		scene, _ := find(b.root, "board").Attr(".scene")
		if !b.app.alert.IsZero() || !json.Valid([]byte(scene)) {
			t.Fatalf("%s: %s\n%s", p.ID, b.app.text(b.app.alert), scene)
		}
	}
}

func TestBadInputKeepsTheTextAndTheLastGoodBoard(t *testing.T) {
	storage := map[string]string{}
	b := open(t, storage, "")
	b.send("input", "input", ring)
	b.send("input", "input", "3 1 5\n1 2 x")
	for _, b := range []*browser{b, open(t, storage, b.hash())} {
		b.expect("input", "1 2 x")
		b.expect("fault", "Line 2, column 5")
		if got := b.app.Frame().Board; got != ring[6:] {
			t.Errorf("board %q", got)
		}
	}
}

func TestAReloadBeforeTheAddressCatchesUpKeepsTheLastEdit(t *testing.T) {
	storage := map[string]string{}
	b := open(t, storage, "")
	for _, rounds := range []string{"6", "7", "8"} {
		b.fire("input", "input", strings.Replace(ring, "5", rounds, 1))
	}
	open(t, storage, b.hash()).expect("input", "3 1 8")
}

// This is what a released version stored. Never change it: add another for a new version.
func TestFrozenStorageOpensWhole(t *testing.T) {
	data, _ := os.ReadFile("testdata/storage-v1.json")
	var storage map[string]string
	if err := json.Unmarshal(data, &storage); err != nil {
		t.Fatal(err)
	}
	b := open(t, storage, "")
	b.expect("input", "내 반례\n2\n2 2\n4 0\n")
	b.expect("field-moves", "10")
	b.expect("answer", "8")
	b.expect("tab-input", "입력")
	if d := b.app.doc; d.code != "print(1)\n" || d.print != "4 0\n4 0\n" || d.earlier[0].text != "1\n2\n" || b.app.theme != "dark" || !b.app.locale.ZeroBased {
		t.Errorf("%+v", d)
	}
}

func TestSomeonesLinkLeavesTheDraftAlone(t *testing.T) {
	other := open(t, nil, "")
	other.click("random", "forward")
	storage := map[string]string{}
	open(t, storage, "").send("input", "input", ring)

	b := open(t, storage, other.hash())
	b.expect("input", other.text("input"))
	b.expect("position", "1/")
	open(t, storage, "").expect("input", ring)
	b.send("input", "input", other.text("input")+"\n")
	b.send("examples", "change", "1")
	b.send("input", "input", b.text("input")+" ")
	if got := open(t, storage, "").app.doc.earlier; len(got) != 2 || got[1].text != ring {
		t.Errorf("editing a link and then an example lost the draft: %q", got)
	}
}

func TestHistoryGetsAnEntryABoardAndNotAFrame(t *testing.T) {
	b := open(t, nil, "")
	b.press(".", ".", "End", "Home", "]")
	b.send("examples", "change", "1")
	b.press(".", ".")
	for _, text := range []string{"3", "3 1", ring, strings.Replace(ring, "5", "6", 1)} {
		b.send("input", "input", text)
	}
	if len(b.history) != 3 || !strings.Contains(b.history[0], ".1-score.") || !strings.Contains(b.history[1], ".1-throw.") {
		t.Errorf("%q", b.history)
	}
}

func TestDrawingALoopAndPuttingATeamOnIt(t *testing.T) {
	b := open(t, nil, "")
	b.send("input", "input", "3 0 4\n0 0 0\n0 0 0\n0 0 0\n")
	b.click("edit")
	for _, gesture := range []string{"down 0 0", "drag 0 2", "drag 2 2", "drag 2 0"} {
		b.send("board", "cell", gesture)
	}
	b.expect("caption", "The track is open at (1, 1)")
	b.send("board", "cell", "down 1 0")
	b.expect("caption", "Expected a team")
	b.click("brush-5")
	b.send("board", "cell", "down 0 0")
	b.expect("input", "3 1 4\n1 2 3\n4 0 4\n4 4 4\n")
	b.click("undo", "undo", "undo")
	b.expect("input", "3 0 4\n0 0 0\n0 0 0\n0 0 0\n")
	b.click("redo", "redo", "redo")
	b.expect("fault", "")
	b.expect("unsaved", "would not store")
}

func TestPlayingByHand(t *testing.T) {
	b := open(t, nil, "")
	b.click("picker", "problem-2048")
	b.send("input", "input", "2\n2 2\n4 0\n")
	b.send("field-moves", "change", "2")
	b.click("tab-explore")
	b.expect("move-L", "8")
	b.expect("move-D", "4")
	b.press("ArrowDown")
	b.expect("standing", "Best from here 4 · the answer 8")
	b.press("Backspace", "ArrowLeft")
	b.click("finish", "last")
	b.press("ArrowLeft")
	if b.app.player.plan != "LU" || b.app.toast.IsZero() {
		t.Errorf("plan %q", b.app.player.plan)
	}
	b.press(",")
	b.expect("position", "1/2")
}

func slowBoard() string {
	p, _ := problems.Find("castle")
	sheet := p.Random(3, 64, 8)
	sheet = p.Form.Resize(sheet, 64, 64)
	return p.Write(sheet)
}

func TestASearchIsDroppedWhenTheInputChanges(t *testing.T) {
	b := open(t, nil, "")
	var failure string
	b.app.Do(func() { b.app.Load("castle", slowBoard(), "", nil, func(_, _ int, f string) { failure = f }) })
	b.expect("answer", "…")
	b.send("input", "input", "3 3 1\n0 0 0\n0 0 0\n0 1 0\n")
	if b.text("answer") != "1" || !strings.Contains(failure, "input changed") {
		t.Errorf("answer %s, failure %q", b.text("answer"), failure)
	}
}

func TestAPanicLeavesAMessageAndAWorkingPage(t *testing.T) {
	b := open(t, nil, "")
	b.send("input", "input", ring)
	broken := *b.app.doc.problem
	broken.Open = func(engine.Sheet) (engine.Puzzle, []engine.Text, error) { panic("boom") }
	broken.Sketch = func(engine.Sheet) engine.Scene { panic("bang") }
	b.app.doc.problem = &broken
	b.send("input", "input", ring+"\n")
	b.expect("input", ring+"\n")
	if !strings.Contains(textOf(b.root), "boom") {
		t.Error("no message")
	}
	b.click("edit")
	if !strings.Contains(textOf(b.root), "bang") {
		t.Error("no message for a panic in the view")
	}
	b.click("dismiss", "forward")
	b.expect("position", "1/15")
}
