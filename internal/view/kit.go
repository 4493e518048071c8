package view

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/work"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// kit is what every panel needs: the user's language, and the widgets that speak it.
type kit struct {
	screen      ui.Screen
	shell       *session.Shell
	preferences *session.Preferences
	runner      work.Runner
	copying     work.Task
	// counted spares each render a pass over a text that may have a megabyte.
	counted struct {
		text   string
		breaks int
	}
}

func (k *kit) text(t engine.Text) string { return t.In(k.preferences.Locale()) }

func (k *kit) say(p *words.Phrase, args ...any) string { return k.text(p.With(args...)) }

func (k *kit) reply(w *protocol.Words) string { return w.In(k.preferences.Locale()) }

func (k *kit) flash(p *words.Phrase, args ...any) { k.shell.Flash(p.With(args...)) }

func (k *kit) hint(p *words.Phrase, args ...any) *ui.Node { return ui.T("p.hint", k.say(p, args...)) }

func (k *kit) notice(p *words.Phrase, args ...any) *ui.Node {
	return ui.T("p.notice", k.say(p, args...))
}

// origin is the number of the first row.
func (k *kit) origin() string {
	if k.preferences.Locale().ZeroBased {
		return "0"
	}
	return "1"
}

func (k *kit) toast() *ui.Node {
	message := k.shell.Toast()
	return ui.E("div.toast", ui.T("span", k.text(message)).If(!message.IsZero())).Set("role", "status")
}

// Failure words why a task gave no reply.
func Failure(f *protocol.Failure, locale engine.Locale) string {
	switch {
	case f.Stopped:
		return words.Cancelled.With().In(locale)
	case f.Broken != "":
		return words.StoppedShort.With(f.Broken).In(locale)
	}
	return f.Refusal.In(locale)
}

// task shows a task's progress with a cancel button, or why it ended. Retry may be nil.
func (k *kit) task(t *work.Task, doing *words.Phrase, retry func()) *ui.Node {
	if f := t.Failure(); f != nil {
		return failed(Failure(f, k.preferences.Locale())).Add(button("", k.say(words.TryAgain), retry).If(retry != nil))
	}
	if !t.Running() {
		return nil
	}
	label := k.say(doing)
	bar := ui.E("progress").Set("aria-label", label)
	if p := t.Progress(); p != nil {
		if p.Total > 0 {
			bar.Set("max", itoa(p.Total), "value", itoa(p.Done))
		}
		switch {
		case p.Runner != "" && p.Total > 0:
			label = k.say(words.Fetching, p.Runner, megabytes(p.Done), megabytes(p.Total))
		case p.Runner != "":
			label = k.say(words.Starting, p.Runner)
		case !p.Label.IsZero():
			label = k.reply(&p.Label)
		case p.Total > 0 && p.Best > 0:
			label = k.say(words.BestSoFar, label, p.Best)
		}
	}
	return ui.E("div.work", ui.T("span", label), button("", k.say(words.Cancel), t.Cancel), bar)
}

func failed(message string) *ui.Node {
	return ui.E("div.work.failed", ui.T("span", message).Set("role", "status"))
}

// numberField takes a number within a field's hard limits. It says why it refuses any other, and goes back to its value.
func (k *kit) numberField(id string, field *engine.Field, value int, set func(int)) *ui.Node {
	label := k.text(field.Title())
	if field.Letters != "" {
		var choices []choice
		for i := range field.Letters {
			choices = append(choices, choice{itoa(i), field.Letters[i : i+1]})
		}
		return labelled(label, menu(id, itoa(value), func(v string) { set(atoi(v)) }, choices...))
	}
	if field.Doubles {
		var choices []choice
		for n := field.HardMin; n <= field.HardMax; n *= 2 {
			choices = append(choices, choice{itoa(n), itoa(n)})
		}
		return labelled(label, menu(id, itoa(value), func(v string) { set(atoi(v)) }, choices...))
	}
	input := ui.E("input#"+id).Set("type", "number", "min", itoa(field.HardMin), "max", itoa(field.HardMax), "step", itoa(max(field.Step, 1)), ".value", itoa(value))
	return labelled(label, onValue(input, "change", func(text string) {
		if n, ok := wholeNumber(text, field.HardMin, field.HardMax); ok && field.Takes(n) {
			set(n)
		} else {
			k.shell.Flash(field.Refusal(words.Quoted.With(text)))
		}
	}))
}

func wholeNumber(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && n >= least && n <= most
}

// pager shows one page of a long list, so that its length costs nothing.
func (k *kit) pager(name string, count, size int, item func(i int) *ui.Node) *ui.Node {
	pages := max(1, (count+size-1)/size)
	page := min(max(k.shell.Page(name), 0), pages-1)
	list := ui.E("div.list")
	for i := page * size; i < min(count, (page+1)*size); i++ {
		list.Add(item(i))
	}
	return ui.E("div", list, ui.E("div.pager",
		iconButton("#"+name+"-back", iconBack, k.say(words.PreviousPage), func() { k.shell.TurnTo(name, page-1) }),
		ui.T("span", itoa(page+1)+" / "+itoa(pages)),
		iconButton("#"+name+"-forward", iconForward, k.say(words.NextPage), func() { k.shell.TurnTo(name, page+1) }),
	).If(pages > 1))
}

// snippet shows text to copy. It stays selectable for browsers that refuse the clipboard.
func (k *kit) snippet(id, label, text string) *ui.Node {
	rows := itoa(min(strings.Count(text, "\n")+1+len(text)/90, 6))
	return ui.E("div.snippet",
		labelled(label, ui.E("textarea#"+id).Set("readonly", "", "rows", rows, ".value", text)),
		button("#copy-"+id, k.say(words.Copy), func() { k.copy(text) }))
}

// copy puts text on the clipboard, or in front of the user where the browser refuses.
func (k *kit) copy(text string) {
	var reply protocol.Copied
	k.copying.Start(k.runner, &protocol.Copy{Text: text}, &reply, func() {
		if reply.Refused {
			k.shell.Uncopied, k.shell.Dialog = text, session.CopyDialog
		} else {
			k.flash(words.Copied)
		}
	})
}
