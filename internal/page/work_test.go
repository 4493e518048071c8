package page

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kankan/engine/link"
	"kankan/internal/session/sessiontest"
	"kankan/internal/ui"
)

func TestAReloadRestoresTheVeryText(t *testing.T) {
	for _, text := range []string{"3 1 5\n1 2 x", "", "내 반례\n" + ring, "3 1 5\n4 4 4\n4 0 0\n0 0 0\n"} {
		b := open(t, nil, "")
		b.paste(ring)
		// The address has no time to catch up.
		b.fire("input", "input", ui.Event{Value: text})
		b.reload()
		if got := b.text("input"); got != text || b.has("editing") || b.page.Frame().Board != ring[6:] {
			t.Errorf("%q came back as %q, editing %v", text, got, b.has("editing"))
		}
		b.send("examples", "change", "0")
		example := b.text("input")
		if b.reload(); b.text("input") != example {
			t.Errorf("the example came back as %q", b.text("input"))
		}
	}
}

func TestALinkAlwaysShowsTheLink(t *testing.T) {
	b := open(t, nil, "")
	b.paste(ring)
	shared := b.hash()
	b.press(" ")
	for _, edit := range []string{strings.Replace(ring, "5", "6", 1), "3 1 x"} {
		b.fire("input", "input", ui.Event{Value: edit})
		open(t, b.shared, shared).expect("input", ring)
		b.follow(shared)
		b.expect("input", ring)
		b.travel(-1)
		b.expect("input", edit)
	}
}

func TestUndoDoesNotAdoptAStrangersBoard(t *testing.T) {
	stranger := open(t, nil, "")
	stranger.click("random")
	b := open(t, nil, "")
	b.click("edit")
	b.send("board", "cell", "down 4 4", "up")
	painting := b.text("input")
	b.follow(stranger.hash())
	b.click("my-draft")
	b.press("Ctrl+z")
	b.reload()
	b.expect("input", stranger.text("input"))
	b.click("my-draft")
	if b.expect("input", painting); !slices.Equal(b.inputs(), []string{painting}) {
		t.Errorf("the history is %q", b.inputs())
	}
}

func TestBackReturnsToAVisitWithNoHash(t *testing.T) {
	b := open(t, nil, "")
	b.click("picker", "problem-snake")
	b.travel(-1)
	b.expect("picker", "Tail Catch")
	b.travel(1)
	b.reload()
	b.travel(-1)
	b.expect("picker", "Tail Catch")
}

func TestBackAfterAReloadShowsTheVeryText(t *testing.T) {
	b := open(t, nil, "")
	b.paste("3 1 x")
	b.click("picker", "problem-castle")
	b.reload()
	b.travel(-1)
	b.expect("input", "3 1 x")
}

func TestAReloadKeepsWhatTheAddressHasYetToHear(t *testing.T) {
	b := open(t, nil, "")
	b.click("tab-debug", "tool-mistakes")
	b.send("got", "input", "46")
	for range 3 {
		b.fire("forward", "click", ui.Event{})
	}
	b.page.Unload()
	b.reload()
	b.expect("position", "3/")
	b.expect("got", "46")
}

func TestPlayingEndsABurst(t *testing.T) {
	b := open(t, nil, "")
	edited := strings.Replace(ring, "5", "6", 1)
	b.send("input", "input", ring)
	b.click("play")
	b.send("input", "input", edited)
	b.expectInputs(edited, ring)
}

func TestAFailedWriteIsSaidUntilItIsMended(t *testing.T) {
	b := open(t, nil, "")
	b.paste(ring)
	b.shared.Room = b.shared.Used() + 80
	b.paste(ring + strings.Repeat(" ", 500))
	// A shorter text fits, which mends nothing.
	b.paste("3")
	for _, id := range []string{"tab-debug", "tab-rules", "picker", "problem-dust"} {
		b.click(id)
		b.expect("unsaved", "1 of your texts")
	}
	b.reload()
	b.expect("unsaved", "1 of your texts")
	b.shared.Room *= 100
	b.page.HearOtherTab()
	b.expect("unsaved", "")
	b.shared.Remove("kankan.1.problem")
	if got := open(t, b.shared, "").inputs(); len(got) != 3 {
		t.Errorf("another tab finds %q", got)
	}
}

// user acts at random in one tab, and knows which of their texts must stay within reach.
type user struct {
	*tab
	random *rand.Rand
	made   map[string]bool
	serial *int
	// working is the state of a burst of edits, which the next one may supersede.
	working string
}

func (u *user) settle() {
	if strings.TrimSpace(u.working) != "" {
		u.made[u.working] = true
	}
	u.working = ""
}

func (u *user) board() string {
	if *u.serial++; u.random.IntN(4) == 0 {
		return fmt.Sprintf("3 3 %d\n0 1 0\n1 x", *u.serial)
	}
	// Boards that differ in one character are the hardest to tell from typing.
	return fmt.Sprintf("3 3 %d\n0 1 0\n1 0 1\n0 0 0\n", 1+u.random.IntN(9))
}

func (u *user) typeText(text string) { u.fire("input", "input", ui.Event{Value: text}) }

func (u *user) act(strangers []string) {
	text := u.text("input")
	switch action := u.random.IntN(14); action {
	case 0, 1:
		u.typeText(text + string("01 \n"[u.random.IntN(4)]))
	case 2:
		u.settle()
		u.fire("input", "input", ui.Event{Value: u.board(), Pasted: true})
		u.working = u.ownText()
		u.settle()
	case 3:
		u.settle()
		for ; text != ""; u.typeText(text) {
			text = text[:(len(text)-1)*u.random.IntN(2)]
		}
	case 4, 5:
		u.paint()
	case 6:
		u.undo()
	case 7:
		u.settle()
		u.reload()
		if got := u.text("input"); got != text {
			u.Fatalf("a reload turned %q into %q", text, got)
		}
	default:
		u.settle()
		u.wander(action, strangers)
	}
	u.working = u.ownText()
}

// ownText is the text in the box, if the user has made it.
func (u *user) ownText() string {
	if state := u.page.session.Desk.Input.State(); state.Own {
		return state.Text
	}
	return ""
}

// undo goes some steps at once: those that it passes through are nobody's work.
func (u *user) undo() {
	doc := u.page.session.Desk.Input
	if doc.CanUndo() {
		u.settle()
		for range 1 + u.random.IntN(3) {
			u.press("Ctrl+z")
		}
		if u.random.IntN(3) == 0 {
			u.press("Ctrl+y")
		}
		u.Clock += 100_000
	}
}

func (u *user) paint() {
	if !u.has("editing") {
		u.click("edit")
	}
	before, readable := u.text("input"), !u.has("older")
	desk := u.page.session.Desk
	respells := before != desk.Input.Problem.Write(desk.Editor.Sheet())
	u.click(fmt.Sprint("brush-", u.random.IntN(2)))
	u.send("board", "cell", fmt.Sprint("down ", u.random.IntN(3), " ", u.random.IntN(3)), "up")
	if changed := u.text("input") != before; changed && !readable {
		u.Fatalf("painting replaced %q", before)
	} else if changed && respells {
		u.settle()
	}
}

func (u *user) wander(action int, strangers []string) {
	switch action {
	case 8:
		u.send("examples", "change", fmt.Sprint(u.random.IntN(6)))
	case 9:
		hash := strangers[u.random.IntN(len(strangers))]
		u.follow(hash)
		if l, _ := link.Decode(hash); u.text("input") != l.Input.Text() {
			u.Fatalf("the link shows %q", u.text("input"))
		}
	case 10:
		u.Clock += 100_000
		u.travel(2*u.random.IntN(2) - 1)
	case 11:
		if u.has("my-draft") {
			u.click("my-draft")
		} else {
			u.click("random")
		}
	case 12:
		u.Clock += 100_000
	case 13:
		u.shared.Room = u.shared.Used() + []int{0, 60, 1 << 20}[u.random.IntN(3)]
		u.Clock += 100_000
	}
}

func TestAllThatTheUserMadeCanBeReached(t *testing.T) {
	stranger := open(t, nil, "")
	stranger.click("picker", "problem-castle")
	var strangers []string
	for range 3 {
		stranger.click("random")
		strangers = append(strangers, stranger.hash())
	}
	for seed := range uint64(150) {
		random, shared, serial := rand.New(rand.NewPCG(seed, 0)), sessiontest.NewShelf(), 0
		var users []*user
		for range 2 {
			users = append(users, &user{tab: open(t, shared, strangers[0]), random: random, made: map[string]bool{}, serial: &serial})
		}
		for range 60 {
			users[random.IntN(2)].act(strangers)
		}
		// With room again, all is saved, and a new tab finds it.
		shared.Room = 1 << 20
		for _, u := range users {
			u.settle()
			u.page.HearOtherTab()
			u.expect("unsaved", "")
		}
		found := open(t, shared, strangers[0]).inputs()
		for _, u := range users {
			for text := range u.made {
				if !slices.Contains(found, text) {
					t.Fatalf("seed %d: lost %q; the history has %q", seed, text, found)
				}
			}
		}
	}
}
