package view

import (
	"strings"

	"kankan/internal/session/drafts"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// writer is a draft or a document.
type writer interface {
	Text() string
	Type(text string)
	Paste(text string)
	Show(drafts.State)
}

// writable ties a text area or a code editor to a text. Its own Undo lasts as long as the key.
func writable(n *ui.Node, event, key string, w writer) *ui.Node {
	return n.Set(ui.Key, key, ".value", w.Text()).On(event, func(e *ui.Event) {
		switch {
		case e.Value == w.Text():
			// Chromium reports a text that came whole once for each of its lines.
		case e.Pasted:
			w.Paste(e.Value)
		default:
			w.Type(e.Value)
		}
	})
}

// textBox is a text area with line numbers, which also takes a dropped file.
func (k *kit) textBox(field *ui.Node, key string, w writer, limit, markedLine int) *ui.Node {
	writable(field.Set("spellcheck", "false", "autocapitalize", "off", "wrap", "off"), "input", key, w)
	if k.counted.text != w.Text() {
		k.counted.text, k.counted.breaks = w.Text(), strings.Count(w.Text(), "\n")
	}
	lines := k.counted.breaks + 1
	return ui.E("k-numbered", k.takesFiles(field, limit, w.Paste)).Set("lines", itoa(lines), "marked", itoa(markedLine))
}

func (k *kit) takesFiles(n *ui.Node, limit int, take func(text string)) *ui.Node {
	onValue(n.Set("data-limit", itoa(limit)), "file", take)
	return onValue(n, "unreadable", func(name string) { k.flash(words.Unreadable, name, limit>>20) })
}

func (k *kit) fileButton(target string) *ui.Node {
	return button("", k.say(words.OpenFile), func() { k.screen.Browse(target) })
}

// history lists what the user has made. A press on an entry brings it back.
func (k *kit) history(id string, title *words.Phrase, draft *drafts.Draft, w writer) *ui.Node {
	const entriesAPage = 5
	entries, open := draft.Entries(), k.shell.History == id
	if len(entries) == 0 {
		return nil
	}
	toggle := button(".fold#"+id, k.say(title, len(entries)), func() {
		k.shell.History, k.shell.Doomed = "", ""
		if !open {
			k.shell.History = id
			k.screen.Reveal(id + "-list")
		}
	})
	view := ui.E("div.history#"+id+"-list", toggle.Set("aria-expanded", boolean(open)))
	if open {
		list := k.pager(id, len(entries), entriesAPage, func(i int) *ui.Node { return k.entry(&entries[i], draft, w) })
		view.Add(list, k.hint(words.Bound, draft.Kind().Most))
	}
	return view
}

func (k *kit) entry(entry *drafts.Entry, draft *drafts.Draft, w writer) *ui.Node {
	text, state := entry.Text, drafts.State{Version: entry.Version, Own: true}
	when := ui.T("small", k.say(words.Undated))
	if entry.Time > 0 {
		when = ui.E("k-time").Set("at", itoa(entry.Time), "lang", k.say(words.Language))
	}
	lines := strings.Count(strings.TrimSpace(text), "\n") + 1
	open := onClick(ui.E("button.entry", when, ui.T("code", gist(text)), ui.T("small", k.say(words.Lines, lines))), func() { w.Show(state) })
	open.Flag("aria-current", text == w.Text())
	if k.shell.Doomed != text {
		return ui.E("div", open, nil, iconButton("", iconClose, k.say(words.Forget), func() { k.shell.Doomed = text }))
	}
	// The second half of a double click lands on the way out.
	return ui.E("div", open, button(".danger", k.say(words.SureForget), func() {
		k.shell.Doomed = ""
		draft.Forget(text)
	}), iconButton("", iconUndo, k.say(words.Cancel), func() { k.shell.Doomed = "" }))
}

// gist is the start of a text, on one line.
func gist(text string) string {
	const longest = 120
	text = strings.TrimSpace(text)
	for i := range text {
		if i > longest {
			text = text[:i]
			break
		}
	}
	return strings.ReplaceAll(text, "\n", " / ")
}
