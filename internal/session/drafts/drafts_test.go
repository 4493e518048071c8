package drafts_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kankan/internal/session/drafts"
	"kankan/internal/session/sessiontest"
)

const program = "n = int(input())\nprint(n * 2)\n"

func texts(d *drafts.Draft) []string {
	d.Refresh()
	var all []string
	for _, entry := range d.Entries() {
		all = append(all, entry.Text)
	}
	return all
}

func newDraft(shared drafts.Shelf, clock *sessiontest.Runner, writer string) (*drafts.Store, *drafts.Draft) {
	store := drafts.NewStore(shared, drafts.Memory{}, clock.Now, writer)
	return store, store.Open(drafts.Programs, "castle", "")
}

func typeOut(d *drafts.Draft, text string) {
	for _, letter := range text {
		d.Type(d.Text() + string(letter))
	}
}

func erase(d *drafts.Draft, count int) {
	for range count {
		d.Type(d.Text()[:len(d.Text())-1])
	}
}

func TestWhatMakesAnEntry(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*drafts.Draft, *sessiontest.Runner)
		want []string
	}{
		"a slip is corrected":   {func(d *drafts.Draft, _ *sessiontest.Runner) { erase(d, 3); typeOut(d, "3)") }, []string{program[:27] + "3)"}},
		"a line is erased":      {func(d *drafts.Draft, _ *sessiontest.Runner) { erase(d, 13) }, []string{program[:17], program}},
		"all is erased":         {func(d *drafts.Draft, _ *sessiontest.Runner) { erase(d, len(program)) }, []string{program}},
		"all is typed over":     {func(d *drafts.Draft, _ *sessiontest.Runner) { d.Type("x"); typeOut(d, "y") }, []string{"xy", program}},
		"the box is emptied":    {func(d *drafts.Draft, _ *sessiontest.Runner) { d.Type("") }, []string{program}},
		"a paste is edited":     {func(d *drafts.Draft, _ *sessiontest.Runner) { d.Paste("a"); typeOut(d, "bc") }, []string{"abc", "a", program}},
		"the same is pasted":    {func(d *drafts.Draft, _ *sessiontest.Runner) { d.Paste("a"); d.Paste(program) }, []string{program, "a"}},
		"a minute passes":       {func(d *drafts.Draft, c *sessiontest.Runner) { c.Clock += 61_000; typeOut(d, "#") }, []string{program + "#", program}},
		"the clock is put back": {func(d *drafts.Draft, c *sessiontest.Runner) { c.Clock = 5; d.Paste("a") }, []string{"a", program}},
	} {
		clock := &sessiontest.Runner{Clock: 1e12, Tick: 100}
		_, d := newDraft(drafts.Memory{}, clock, "a")
		typeOut(d, program)
		if c.then(d, clock); !slices.Equal(texts(d), c.want) {
			t.Errorf("%s: got %q, want %q", name, texts(d), c.want)
		}
	}
}

func TestTwoTabsNeverWriteOverEachOther(t *testing.T) {
	shared, clock := drafts.Memory{}, &sessiontest.Runner{Clock: 1e12}
	_, a := newDraft(shared, clock, "a")
	typeOut(a, "one")
	_, b := newDraft(shared, clock, "b")
	for range 3 {
		typeOut(a, "1")
		typeOut(b, "2")
	}
	if want := []string{"one222", "one111", "one"}; !slices.Equal(texts(a), want) || a.Text() != "one111" {
		t.Errorf("got %q", texts(a))
	}
}

func TestTheOldestGoOnlyPastTheBound(t *testing.T) {
	_, d := newDraft(drafts.Memory{}, &sessiontest.Runner{}, "a")
	for i := range drafts.Programs.Most + 2 {
		d.Paste(fmt.Sprint(i))
	}
	if got := texts(d); len(got) != drafts.Programs.Most || got[len(got)-1] != "2" {
		t.Errorf("got %q", got)
	}
}

func TestDeletingAnEntryMakesRoomForOneThatWaits(t *testing.T) {
	shared := sessiontest.NewShelf()
	store, d := newDraft(shared, &sessiontest.Runner{}, "a")
	long := strings.Repeat(program, 9)
	d.Paste(long)
	shared.Room = shared.Used()
	if d.Paste(program); store.Unsaved() != 1 || len(texts(d)) != 2 {
		t.Fatalf("%d unsaved of %q", store.Unsaved(), texts(d))
	}
	d.Forget(long)
	if _, later := newDraft(shared, &sessiontest.Runner{}, "b"); store.Unsaved() != 0 || later.Text() != program {
		t.Errorf("%d unsaved, and a new tab has %q", store.Unsaved(), later.Text())
	}
}

func TestAStoredStateStaysWhileTheNextIsRefused(t *testing.T) {
	shared := sessiontest.NewShelf()
	_, d := newDraft(shared, &sessiontest.Runner{}, "a")
	typeOut(d, program)
	shared.Room = shared.Used()
	typeOut(d, "# more")
	if _, later := newDraft(shared, &sessiontest.Runner{}, "b"); later.Text() != program {
		t.Errorf("a new tab has %q", later.Text())
	}
}

func TestUndoKeepsThePaintingThatItLeaves(t *testing.T) {
	const example = "3 3 1\n0 0 0\n0 0 0\n0 0 0\n"
	_, doc := sessiontest.Document(t, "castle", example)
	for i := range 3 {
		sheet, _ := doc.Sheet()
		sheet = sheet.Clone()
		sheet.Grid.Cells[i] = 1
		doc.Paint(sheet)
	}
	painting := doc.Text()
	for range 3 {
		doc.Undo()
	}
	if got := texts(doc.History()); doc.Text() != example || doc.State().Own || !slices.Equal(got, []string{painting}) {
		t.Errorf("text %q, history %q", doc.Text(), got)
	}
}

func TestATextStaysWhenATabLeavesItAfterAnotherHasMovedOn(t *testing.T) {
	shared, clock := drafts.Memory{}, &sessiontest.Runner{Clock: 1e12}
	_, a := newDraft(shared, clock, "a")
	typeOut(a, "one")
	_, b := newDraft(shared, clock, "b")
	typeOut(a, "1")
	b.Paste("two")
	if want := []string{"two", "one", "one1"}; !slices.Equal(texts(a), want) {
		t.Errorf("got %q", texts(a))
	}
	b.Forget("two")
	if b.Paste("three"); slices.Contains(texts(a), "two") {
		t.Errorf("a deleted text came back: %q", texts(a))
	}
}
