package view

import (
	"slices"

	"kankan/internal/protocol"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// The choices of a reading that are no variable. No name in a program has a space.
const (
	automatic = " automatic"
	unread    = " unread"
)

// readings says which variable was read as what, and lets the user choose another.
func (p *debugPanel) readings(w *protocol.Watch) *ui.Node {
	stress, found := p.tools.Stress, 0
	list := ui.E("div.readings")
	for _, r := range w.Readings {
		_, pinned := stress.Pinned(r.Variable)
		if r.Name != "" {
			found++
		}
		if r.Name != "" || len(r.Others) > 0 || pinned {
			list.Add(p.reading(r, pinned))
		}
	}
	return ui.E("details#readings", ui.T("summary", p.say(words.Readings, found)), p.hint(words.CorrectReadings),
		list.Flag("inert", stress.Rereading.Running()), p.task(&stress.Rereading, words.Rereading, nil)).If(len(list.Kids) > 0)
}

func (p *debugPanel) reading(r *protocol.Reading, pinned bool) *ui.Node {
	stress, chosen := p.tools.Stress, r.Name
	if name, _ := stress.Pinned(r.Variable); chosen == "" {
		chosen = name
	}
	var choices []choice
	for _, name := range append([]string{chosen}, r.Others...) {
		if option := (choice{name, name}); name != "" && !slices.Contains(choices, option) {
			choices = append(choices, option)
		}
	}
	if choices = append(choices, choice{unread, p.say(words.Unread)}); pinned {
		choices = append(choices, choice{automatic, p.say(words.Automatic)})
	}
	if chosen == "" {
		chosen = unread
	}
	choose := func(name string) {
		switch name {
		case automatic:
			stress.Unpin(r.Variable)
		case unread:
			stress.Pin(r.Variable, "")
		default:
			stress.Pin(r.Variable, name)
		}
	}
	// A menu whose options have moved must be made anew, or it would keep the old one's place.
	field := menu("reading-"+r.Variable, chosen, choose, choices...).Set(ui.Key, chosen)
	return ui.E("label", ui.E("span", ui.T("", p.reply(&r.Label)), ui.T("small", p.reply(&r.How))), field).Flag("data-pinned", pinned)
}
