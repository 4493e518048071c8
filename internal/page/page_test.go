package page

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/protocol"
	"kankan/internal/session/sessiontest"
	"kankan/internal/ui"
)

const ring = "3 1 5\n1 2 3\n4 0 4\n4 4 4\n"

const ringRounds = "2 1 4\n3 0 4\n4 4 4\n\n3 2 1\n4 0 4\n4 4 4\n\n4 3 2\n4 0 1\n4 4 4\n"

func TestEveryPanelOfEveryProblemRenders(t *testing.T) {
	b := open(t, nil, "")
	for _, p := range problems.All() {
		b.click("picker", "problem-"+p.ID, "last", "tab-explore", "tab-rules", "tab-debug", "tool-compare", "tool-mistakes")
		for _, m := range p.Mistakes {
			b.click("trap-"+m.ID, "last", "first-difference")
			b.expect("duel", "with this mistake it is")
		}
		b.click("end-duel", "tab-input")
		b.send("examples", "change", "0")
		// Where nothing is painted, clearing the board is no edit.
		b.send("input", "input", p.Examples[1].Input+" ")
		b.click("edit", "clear", "done", "tab-explore", "tab-debug", "tab-input", "inputs")
		b.click("random", "share", "to-site", "to-markdown", "to-notion", "close")
		scene, _ := find(b.root, "board").Attr(".scene")
		if alert := b.page.session.Shell.Alert; !alert.IsZero() || !json.Valid([]byte(scene)) {
			t.Fatalf("%s: %s\n%s", p.ID, b.page.text(alert), scene)
		}
	}
}

func TestHistoryGetsAnEntryABoardAndNotAFrame(t *testing.T) {
	b := open(t, nil, "")
	b.press(".", ".", "End", "Home", "]")
	b.send("examples", "change", "1")
	b.press(".", ".")
	b.send("input", "input", "3", "3 1", ring, strings.Replace(ring, "5", "6", 1))
	if len(b.entries) != 3 || !strings.Contains(b.entries[0].hash, ".1-score.") || !strings.Contains(b.entries[1].hash, ".1-throw.") {
		t.Errorf("%q", b.entries)
	}
}

func TestDrawingALoopAndPuttingATeamOnIt(t *testing.T) {
	b := open(t, &sessiontest.Shelf{}, "")
	b.paste("3 0 4\n0 0 0\n0 0 0\n0 0 0\n")
	b.click("edit")
	b.send("board", "cell", "down 0 0", "drag 0 2", "drag 2 2", "drag 2 0", "up")
	b.expect("caption", "The track is open at (1, 1)")
	b.send("board", "cell", "down 1 0", "up")
	b.expect("caption", "Expected a team")
	b.click("brush-5")
	b.send("board", "cell", "down 0 0", "up")
	b.expect("input", "3 1 4\n1 2 3\n4 0 4\n4 4 4\n")
	b.click("undo", "undo", "undo")
	b.expect("input", "3 0 4\n0 0 0\n0 0 0\n0 0 0\n")
	b.click("redo", "redo", "redo")
	b.expect("fault", "")
	b.expect("unsaved", "not saved")
}

func TestPlayingByHand(t *testing.T) {
	b := open(t, nil, "")
	b.click("picker", "problem-2048")
	b.paste("2\n2 2\n4 0\n")
	b.send("field-moves", "change", "2")
	b.click("tab-explore")
	b.expect("move-L", "8")
	b.expect("move-D", "4")
	b.press("ArrowDown")
	b.expect("standing", "Best from here 4 · the answer 8")
	b.press("Backspace", "ArrowLeft")
	b.click("finish", "last")
	b.press("ArrowLeft")
	if s := b.page.session; s.Player.Plan() != "LU" || s.Shell.Toast().IsZero() {
		t.Errorf("plan %q", s.Player.Plan())
	}
	b.press(",")
	b.expect("position", "1/2")
}

func TestASearchIsDroppedWhenTheInputChanges(t *testing.T) {
	b, p := open(t, nil, ""), sessiontest.Problem(t, "castle")
	var failure string
	b.Tick = 10
	b.page.Load("castle", p.Write(p.Form.Resize(p.Random(3, 64, 8), 64, 64)), "", nil, func(_ engine.Solution, _ int, f string) { failure = f })
	b.expect("answer", "…")
	b.paste("3 3 1\n0 0 0\n0 0 0\n0 1 0\n")
	if b.text("answer") != "1" || !strings.Contains(failure, "input changed") {
		t.Errorf("answer %s, failure %q", b.text("answer"), failure)
	}
}

func TestAPanicLeavesAMessageAndAWorkingPage(t *testing.T) {
	b := open(t, nil, "")
	b.paste(ring)
	doc := b.page.session.Desk.Input
	whole := doc.Problem
	broken := *whole
	doc.Problem = &broken
	broken.Sketch = func(engine.Sheet) engine.Scene { panic("bang") }
	b.click("edit")
	if !strings.Contains(textOf(b.root), "bang") {
		t.Error("no message for a panic in the view")
	}
	b.click("dismiss", "forward")
	b.expect("position", "1/15")

	broken.Sketch, broken.Open = whole.Sketch, func(engine.Sheet) (engine.Puzzle, []engine.Text, error) { panic("boom") }
	b.paste(ring + "\n")
	b.expect("input", ring+"\n")
	b.expect("answer", "–")
	if !strings.Contains(textOf(b.root), "boom") || b.inputs()[0] != ring+"\n" {
		t.Error("no message, or the text is not stored")
	}
}

func TestTheNumberOfMovesStays(t *testing.T) {
	b := open(t, nil, "")
	b.click("picker")
	b.send("search", "input", "12094")
	b.click("problem-2048")
	b.send("examples", "change", "5")
	b.paste("2\n2 2\n4 0\n")
	b.click("random", "tab-debug", "tool-mistakes", "trap-extra-move")
	b.expect("duel", "with moves=5")
	b.reload()
	b.click("tab-input")
	b.expect("field-moves", "10")
	b.click("tab-debug", "trap-extra-move", "usual-options")
	b.expect("duel", "with this mistake it is")
}

func TestNoResultOutlivesWhatItWasAbout(t *testing.T) {
	b := open(t, nil, "")
	b.Replies = map[string]protocol.Message{
		protocol.KindStress: &protocol.Finding{Headline: protocol.Worded(engine.Plain("All passed"))},
		"export":            &protocol.File{URL: "blob:", Bytes: 1},
	}
	b.paste(ring)
	for _, step := range []struct {
		make, stale func()
		result      string
	}{
		{func() { b.click("tab-debug"); b.send("code", "edit", "1"); b.click("stress") }, func() { b.send("code", "edit", "2") }, "finding"},
		{func() { b.click("tool-compare"); b.send("print", "input", ringRounds); b.click("compare") }, func() { b.send("print", "input", "1") }, "report"},
		{func() { b.click("tool-mistakes"); b.send("got", "input", "1"); b.click("explain") }, func() { b.send("got", "input", "2") }, "verdict"},
		{func() { b.click("share", "to-markdown", "export-gif") }, func() { b.send("from", "input", "2") }, "exported"},
	} {
		step.make()
		before := b.has(step.result)
		if step.stale(); !before || b.has(step.result) {
			t.Errorf("#%s: there before %v, after %v", step.result, before, b.has(step.result))
		}
	}
}

func TestAStressTestLeavesWorkInProgressAlone(t *testing.T) {
	for name, meanwhile := range map[string]func(b *tab){
		"waiting": func(*tab) {},
		"typing": func(b *tab) {
			b.fire("tab-input", "click", ui.Event{})
			b.fire("input", "input", ui.Event{Value: "3 1"})
		},
	} {
		b := open(t, nil, "")
		b.Replies = map[string]protocol.Message{protocol.KindStress: &protocol.Finding{Input: ring}}
		b.click("tab-debug")
		b.send("code", "edit", "print(0)")
		b.fire("stress", "click", ui.Event{})
		meanwhile(b)
		b.Settle()
		want := map[string]string{"waiting": ring, "typing": "3 1"}[name]
		if got := b.page.session.Desk.Input.Text(); got != want || b.has("news") != (name == "typing") {
			t.Errorf("%s: the input is %q", name, got)
		}
	}
}

func TestTheThemeComesBackToAutomatic(t *testing.T) {
	for dark, want := range map[bool]string{false: "dark light auto ", true: "light dark auto "} {
		b, got := open(t, nil, ""), ""
		b.systemIsDark = dark
		for range 3 {
			b.click("theme")
			b.reload()
			got += b.page.session.Preferences.Theme() + " "
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryTwinIsFoundAndAnyOtherRuleIsAKnownMistake(t *testing.T) {
	b, differing := open(t, nil, ""), 0
	for _, p := range problems.All() {
		if p.Twin.Title == "" {
			continue
		}
		b.click("picker")
		b.send("search", "input", p.Twin.Title)
		b.click("problem-"+p.ID, "tab-rules")
		b.expect("twin", p.Twin.Title)
		if p.ID == "discs" || p.ID == "firestorm" {
			english := engine.Locale{English: true}
			b.expect("twin", p.Twin.Differs.In(english))
			if slices.ContainsFunc(p.Mistakes, func(m engine.Mistake) bool { return strings.Contains(m.Name.In(english), "Codetree") }) {
				differing++
			}
		}
	}
	if differing != 2 {
		t.Errorf("%d twins' rules are known mistakes", differing)
	}
}

func TestATwinIsFoundAndNamed(t *testing.T) {
	b := open(t, nil, "")
	b.click("picker")
	b.send("search", "input", "원자충돌")
	b.expect("problem-fireballs", "Also: 원자 충돌")
	b.click("problem-fireballs", "tab-rules")
	b.expect("twin", "원자 충돌")
	b.click("picker")
	b.send("search", "input", "whale")
	b.click("problem-whale", "tab-rules")
	b.expect("caveat", "solvers’ accounts")
}
