package page

import (
	"slices"
	"strings"
	"testing"

	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// browser is a host whose tasks and timers wait until the test lets them run.
type browser struct {
	*testing.T
	app     *App
	root    *ui.Node
	storage map[string]string // nil where it is blocked
	history []string
	pending []func()
}

func open(t *testing.T, storage map[string]string, hash string) *browser {
	b := &browser{T: t, storage: storage, history: []string{hash}}
	b.app = New(b, Setup{Base: "https://kankan.test/", Hash: hash, Language: "en", GIF: true})
	b.settle()
	return b
}

func (b *browser) Start(task string, args []string, _, done func([]string)) func() {
	cancelled := false
	b.pending = append(b.pending, func() {
		if reply := []string{"", ""}; !cancelled {
			if task == "engine" {
				reply = jobs.Run(args, jobs.Peer{Report: func([]string) bool { return true }})
			}
			done(reply)
		}
	})
	return func() { cancelled = true }
}

// After drops the long timers, which only clear messages and re-read the board aloud.
func (b *browser) After(milliseconds int, do func()) {
	if milliseconds == 0 || milliseconds == addressPace {
		b.pending = append(b.pending, do)
	}
}
func (b *browser) Load(key string) string { return b.storage[key] }
func (b *browser) Render(root *ui.Node)   { b.root = root }

func (b *browser) Save(key, value string) bool {
	if b.storage != nil {
		b.storage[key] = value
	}
	return b.storage != nil
}

func (b *browser) SetHash(hash string, push bool) {
	if !push {
		b.history = b.history[:len(b.history)-1]
	}
	b.history = append(b.history, hash)
}

func (b *browser) hash() string { return b.history[len(b.history)-1] }

func (b *browser) settle() {
	for len(b.pending) > 0 {
		next := b.pending[0]
		b.pending = b.pending[1:]
		next()
	}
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

func (b *browser) text(id string) string { return textOf(find(b.root, id)) }

func (b *browser) expect(id, want string) {
	b.Helper()
	if got := b.text(id); !strings.Contains(got, want) || want == "" && got != "" {
		b.Fatalf("#%s is %q, want %q", id, got, want)
	}
}

// fire sends an event and leaves whatever it starts pending.
func (b *browser) fire(id, event, value string) {
	b.Helper()
	n := find(b.root, id)
	if n == nil {
		b.Fatalf("no #%s", id)
	}
	handler := n.Handlers[slices.IndexFunc(n.Handlers, func(h ui.Handler) bool { return h.Type == event })]
	b.app.Do(func() { handler.Do(&ui.Event{Value: value}) })
}

func (b *browser) send(id, event, value string) {
	b.Helper()
	b.fire(id, event, value)
	b.settle()
}

func (b *browser) click(ids ...string) {
	b.Helper()
	for _, id := range ids {
		b.send(id, "click", "")
	}
}

func (b *browser) press(keys ...string) {
	for _, key := range keys {
		b.app.Do(func() { b.app.Key(&ui.Event{Key: key}) })
		b.settle()
	}
}
