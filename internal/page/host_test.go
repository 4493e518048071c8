package page

import (
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/catalogue"
	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/sessiontest"
	"kankan/internal/ui"
)

type entry struct{ hash, mark string }

// tab is a browser tab whose tasks and timers wait until the test lets them run.
type tab struct {
	*testing.T
	*sessiontest.Runner
	page         *Page
	root         *ui.Node
	shared, own  *sessiontest.Shelf
	entries      []entry
	at           int
	focused      string
	line         int // of the code, as last shown
	systemIsDark bool
}

func open(t *testing.T, shared *sessiontest.Shelf, hash string) *tab {
	if shared == nil {
		shared = sessiontest.NewShelf()
	}
	b := &tab{T: t, Runner: &sessiontest.Runner{Clock: 1e12}, shared: shared, own: sessiontest.NewShelf(), entries: []entry{{hash: hash}}}
	b.reload()
	return b
}

// reload drops whatever was waiting, the address's next update included.
func (b *tab) reload() {
	b.Runner = &sessiontest.Runner{Clock: b.Clock + 1}
	b.page = New(b, Setup{
		Setup:   session.Setup{Catalogue: listing(problems.All()), Base: "https://kankan.test/", Language: "en", GIF: true, Python: true},
		Browser: b.shared, Tab: b.own, Hash: b.hash(), Mark: b.entries[b.at].mark,
	})
	b.Settle()
}

func listing(built []*engine.Problem) *catalogue.Catalogue {
	return &catalogue.Catalogue{Entries: catalogue.List(problems.All()), Built: built}
}

func (b *tab) Handover() protocol.Record    { return nil }
func (b *tab) TakeOver()                    {}
func (b *tab) Render(root *ui.Node)         { b.root = root }
func (b *tab) Focus(id string)              { b.focused = id }
func (b *tab) Select(string, int, int)      {}
func (b *tab) Reveal(string)                {}
func (b *tab) ShowLine(_ string, line int)  { b.line = line }
func (b *tab) Zoom(bool)                    {}
func (b *tab) Browse(string)                {}
func (b *tab) Dress(string, string, string) {}
func (b *tab) PrefersDark() bool            { return b.systemIsDark }

func (b *tab) SetAddress(hash, mark string, push bool) {
	if hash == "" {
		hash = b.hash()
	}
	if push {
		b.at++
		b.entries = append(b.entries[:b.at], entry{})
	}
	b.entries[b.at] = entry{hash, mark}
}

func (b *tab) hash() string { return b.entries[b.at].hash }

// travel is Back for -1, and Forward for 1.
func (b *tab) travel(way int) {
	if to := b.at + way; to >= 0 && to < len(b.entries) {
		b.at = to
		b.page.Navigate(b.hash(), b.entries[to].mark)
		b.Settle()
	}
}

func (b *tab) follow(hash string) {
	b.SetAddress(hash, "", true)
	b.travel(0)
}

func find(n *ui.Node, id string) *ui.Node {
	if n == nil {
		return nil
	}
	if own, _ := n.Attr("id"); own == id {
		return n
	}
	for _, kid := range n.Kids {
		if found := find(kid, id); found != nil {
			return found
		}
	}
	return nil
}

func textOf(n *ui.Node) string {
	if n == nil {
		return ""
	}
	text, _ := n.Attr(".value")
	text += n.Text
	for _, kid := range n.Kids {
		text += textOf(kid)
	}
	return text
}

func (b *tab) has(id string) bool    { return find(b.root, id) != nil }
func (b *tab) text(id string) string { return textOf(find(b.root, id)) }

func (b *tab) expect(id, want string) {
	b.Helper()
	if got := b.text(id); !strings.Contains(got, want) || want == "" && got != "" {
		b.Fatalf("#%s is %q, want %q", id, got, want)
	}
}

// fire sends an event and leaves whatever it starts waiting.
func (b *tab) fire(id, kind string, event ui.Event) {
	b.Helper()
	n := find(b.root, id)
	if n == nil {
		b.Fatalf("no #%s", id)
	}
	handler := n.Handlers[slices.IndexFunc(n.Handlers, func(h ui.Handler) bool { return h.Type == kind })]
	b.page.Do(func() { handler.Do(&event) })
}

func (b *tab) send(id, kind string, values ...string) {
	b.Helper()
	for _, value := range values {
		b.fire(id, kind, ui.Event{Value: value})
		b.Settle()
	}
}

func (b *tab) paste(text string) {
	b.Helper()
	b.fire("input", "input", ui.Event{Value: text, Pasted: true})
	b.Settle()
}

func (b *tab) click(ids ...string) {
	b.Helper()
	for _, id := range ids {
		b.send(id, "click", "")
	}
}

func (b *tab) press(keys ...string) {
	for _, key := range keys {
		key, ctrl := strings.CutPrefix(key, "Ctrl+")
		b.page.Do(func() { b.page.Key(&ui.Event{Key: key, Ctrl: ctrl}) })
		b.Settle()
	}
}

// inputs lists the history of the open problem.
func (b *tab) inputs() []string {
	b.page.HearOtherTab()
	var texts []string
	for _, entry := range b.page.session.Desk.Input.History().Entries() {
		texts = append(texts, entry.Text)
	}
	return texts
}
