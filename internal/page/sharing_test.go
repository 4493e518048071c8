package page

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"kankan/engine/problems"
	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
	"kankan/internal/session/sessiontest"
)

func (b *tab) link() string {
	_, hash, _ := strings.Cut(b.page.Link(), "#")
	return hash
}

func TestALinkCarriesEveryMistakeBesideTheRightRun(t *testing.T) {
	for _, p := range problems.All() {
		b := open(t, nil, "")
		b.click("picker", "problem-"+p.ID, "tab-debug", "tool-mistakes")
		for _, m := range p.Mistakes {
			b.click("trap-" + m.ID)
			for _, then := range []string{"first", "last"} {
				reader := open(t, nil, b.link())
				got, want := reader.page.session.Player, b.page.session.Player
				sameFrame := got.Twin() != nil && got.Index() == want.Index() && got.Twin().Board.Equal(want.Twin().Board)
				if !sameFrame || reader.attr("rival", "aria-label") != b.attr("rival", "aria-label") || reader.link() != b.link() {
					t.Fatalf("%s, %s: %s opens on frame %d, want %d", p.ID, m.ID, b.link(), got.Index(), want.Index())
				}
				if then == "first" {
					b.click("last")
				}
			}
		}
	}
}

func TestALinkCarriesAProgramsBoardAndNoCode(t *testing.T) {
	b := debugged(t, stumble(t))
	b.click("share")
	if b.has("half") {
		t.Error("the wrong step's board is said to be left out")
	}
	reader := open(t, nil, b.link())
	if !reader.has("rival") || reader.attr("rival", ".overlay") != b.attr("rival", ".overlay") || reader.page.session.Desk.Debugger.Stress.Code.Text() != "" {
		t.Fatalf("%s has no board, or has code", b.link())
	}
	if reader.click("forward"); reader.has("rival") {
		t.Error("the board stays beside another frame")
	}
	if reader.click("back"); !reader.has("rival") {
		t.Error("the board does not come back")
	}
	b.click("close", "forward", "share")
	b.expect("half", "only at its wrong step")
}

func TestALinksOriginAndZoomAreNoChoiceOfTheReaders(t *testing.T) {
	b := open(t, nil, "")
	b.page.Do(func() { b.page.session.Preferences.SetOrigin("0") })
	b.send("board", "view", "250_40_55")
	reader := open(t, nil, b.link())
	for range 2 {
		if reader.attr("board", "origin") != "0" || reader.attr("board", ".view") != "250_40_55" {
			t.Fatalf("%s opens without its view", reader.hash())
		}
		reader.click("forward")
		reader.reload()
	}
	if later := open(t, reader.shared, ""); later.attr("board", "origin") != "1" {
		t.Error("the link has changed the reader's setting")
	}
}

func TestMarksComeFromRuns(t *testing.T) {
	b := debugged(t, stumble(t))
	b.click("picker")
	b.expect("problem-vacuum", "Failing")
	b.expect("problem-snake", "Untried")
	b.Replies = map[string]protocol.Message{protocol.KindStress: &protocol.Finding{Verdict: protocol.Passed}}
	b.click("close", "watch-here", "picker")
	b.expect("problem-vacuum", "Failing")
	b.click("close", "stress", "picker")
	b.send("marks", "change", drafts.Passed)
	if b.expect("problem-vacuum", "Passed"); b.has("problem-snake") {
		t.Error("an untried problem is listed as passed")
	}
}

// This file has been released. Never change what it holds.
func TestAFrozenBackupOpensWhole(t *testing.T) {
	var file struct{ Items map[string]string }
	if data, err := os.ReadFile("testdata/backup-v1.json"); err != nil || json.Unmarshal(data, &file) != nil {
		t.Fatal(err)
	}
	b := open(t, nil, "")
	b.click("picker", "problem-snake")
	b.paste("2\n0\n1\n1 D\n")
	b.Replies = map[string]protocol.Message{"restore": &protocol.Restored{File: "a.json", Items: file.Items}}
	b.click("picker", "open-work")
	b.expect("backup", "Added 3 new items")
	b.expect("problem-snake", "Failing")
	b.click("open-work")
	b.expect("backup", "Added 0 new items")
	b.click("close")
	b.expect("input", "2\n0\n1\n1 D\n")
	if b.click("tab-debug"); b.text("code") != "print('뱀')\n" || strings.Join(b.inputs(), "|") != "2\n0\n1\n1 D\n|3\n0\n1\n2 L\n" {
		t.Errorf("code %q, inputs %q", b.text("code"), b.inputs())
	}
}

func TestABackupHasTheFirstReleasesDraftsAndWhatFoundNoRoom(t *testing.T) {
	full := sessiontest.NewShelf()
	full.Set("kankan.1.code.snake", "print(1)")
	full.Room = 0
	b := open(t, full, "")
	b.paste("half a board")
	b.Replies = map[string]protocol.Message{"backup": &protocol.Restore{}}
	b.click("picker", "save-work")
	var saved protocol.Backup
	b.Asked.Read(&saved)

	other := open(t, nil, "")
	other.Replies = map[string]protocol.Message{"restore": &protocol.Restored{File: "a.json", Items: saved.Items}}
	if other.click("picker", "open-work"); strings.Join(other.inputs(), "|") != "half a board" {
		t.Errorf("inputs %q", other.inputs())
	}
	other.click("problem-snake", "tab-debug")
	other.expect("code", "print(1)")
}
