package page

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"kankan/internal/session/sessiontest"
)

// thaw reads what a release stored. Never change such a file: add another for a new version.
func thaw(t *testing.T, name string) *sessiontest.Shelf {
	shelf := sessiontest.NewShelf()
	data, _ := os.ReadFile("testdata/" + name + ".json")
	if err := json.Unmarshal(data, &shelf.Memory); err != nil {
		t.Fatal(err)
	}
	return shelf
}

func (b *tab) expectInputs(want ...string) {
	b.Helper()
	if got := b.inputs(); !slices.Equal(got, want) {
		b.Errorf("the history is %q, want %q", got, want)
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	b := open(t, thaw(t, "storage-v1"), "")
	b.expect("input", "내 반례\n2\n2 2\n4 0\n")
	b.expect("field-moves", "10")
	b.expect("answer", "8")
	b.expect("tab-input", "입력")
	b.expect("origin", "01부터")
	b.expectInputs("내 반례\n2\n2 2\n4 0\n", "1\n2\n")
	b.click("tab-debug")
	b.expect("code", "print(1)\n")
	b.click("tool-compare")
	b.expect("print", "4 0\n4 0\n")
	if theme := b.page.session.Preferences.Theme(); theme != "dark" {
		t.Errorf("theme %q", theme)
	}
}

func TestVersion1OpensInAFullStorageAndOutlivesEdits(t *testing.T) {
	shelf := thaw(t, "storage-v1-unfinished")
	frozen := maps.Clone(shelf.Memory)
	shelf.Room = shelf.Used()
	b := open(t, shelf, "")
	old := []string{"3 3 3\n1 1 x", "3 3 2\n0 0 0\n0 0 0\n0 1 0\n", "첫 번째\n3 3 1\n0 1 0\n1 0 1\n1 1 0\n답 5\n"}
	b.expect("input", old[0])
	b.expect("unsaved", "")
	if !maps.Equal(shelf.Memory, frozen) {
		t.Errorf("opening changed the storage to %q", shelf.Memory)
	}
	shelf.Room *= 10
	b.send("input", "input", "3 3 3\n1 1 ", "3 3 3\n1 1 0")
	b.expectInputs(append([]string{"3 3 3\n1 1 0"}, old...)...)
	b.click("tab-debug")
	b.expect("code", "n, m, d = map(int, input().split())\n# 궁수\nprint(0)\n")
	b.click("tab-input", "picker", "problem-snake")
	b.expect("input", "5\n1\n2 2\n2\n3 D\n2 L\n")
	b.click("picker", "problem-vacuum")
	b.expect("input", "3 3\n0 0 0\n1 1 1\n1 0 1\n1 1 1\n")
}

func TestVersion2OpensWhole(t *testing.T) {
	b := open(t, thaw(t, "storage-v2"), "")
	b.expect("field-moves", "10")
	b.expectInputs("2\n2 2\n4 x", "내 반례\n2\n2 2\n4 0\n")
	if time := b.page.session.Desk.Input.History().Entries()[0].Time; time != 1798200060000 {
		t.Errorf("time %d", time)
	}
	b.click("tab-debug")
	b.expect("code", "print(1)\n")
	b.click("tool-compare")
	b.expect("print", "4 0\n4 0\n")

	b.own, b.entries = thaw(t, "storage-v2-tab"), []entry{{mark: "castle 7"}}
	b.at = 0
	b.reload()
	b.expect("code", "print(2)\n")
	b.click("tab-input")
	b.expect("input", "3 3")
	b.expectInputs("3 3")
}
