package page

import (
	"slices"
	"strings"

	"kankan/engine"
	"kankan/engine/link"
	"kankan/engine/problems"
)

// addressPace keeps playback under Safari's limit of 100 history changes in 30 seconds.
const addressPace = 400 // milliseconds

// address is what the address bar was last told.
type address struct {
	shown   link.Link
	push    bool // the next change of board is a new history entry
	resting bool
	adopt   bool // the state came from the address, so there is nothing to write yet
}

func (a *App) link() link.Link {
	p := &a.player
	l := link.Link{Input: p.input, Plan: p.plan, At: p.frame.Position}
	if p.wanted != nil {
		l.At = *p.wanted
	}
	return l
}

// Link is the share URL of what is on screen.
func (a *App) Link() string { return a.setup.Base + "#" + a.link().Encode() }

// newEntry makes the coming change a step that the back button undoes.
func (a *App) newEntry() {
	if a.player.input != nil {
		a.writeAddress()
		a.address.push, a.address.resting = true, false
	}
}

func (a *App) writeAddress() {
	if l := a.link(); l != a.address.shown && !a.setup.Embed {
		push := a.address.push && !sameInput(l.Input, a.address.shown.Input)
		a.host.SetHash(l.Encode(), push)
		a.address.shown, a.address.push = l, a.address.push && !push
	}
}

func (a *App) followAddress() {
	switch {
	case a.address.adopt:
		a.address.shown, a.address.adopt, a.address.push = a.link(), false, false
	case a.link() != a.address.shown && !a.address.resting && !a.setup.Embed:
		a.writeAddress()
		a.address.resting = true
		a.after(addressPace, func() { a.address.resting = false })
	}
}

// Navigate shows what a hash holds: at the start, on back and forward, and when one is pasted.
func (a *App) Navigate(hash string) {
	a.alert, a.dialog, a.address.adopt = engine.Text{}, "", true
	l, err := link.Decode(hash)
	if err == nil {
		a.openLink(l)
		return
	}
	if hash != "" || a.setup.Embed {
		a.alert = engine.AsError(err).Text()
	}
	if a.setup.Embed || hash != "" && a.doc != nil {
		return
	}
	p, err := problems.Find(a.load("problem"))
	if err != nil {
		p = problems.All()[0]
	}
	a.openProblem(p)
	a.seek(0)
}

func (a *App) openLink(l link.Link) {
	a.switchTo(l.Input.Problem)
	d := a.doc
	v := version{l.Input.Text(), d.problem.Form.Options(l.Input.Sheet)}
	if slices.Contains(strings.Fields(d.draft.anchors), anchor(l.Input)) {
		v = d.draft.version()
	}
	if v.text != d.text {
		d.remember()
	}
	d.good, d.sheet = l.Input, l.Input.Sheet
	d.parse(v)
	a.editor.on = d.fault != nil && len(d.fault.Cells) > 0
	if !sameInput(d.good, l.Input) {
		l = link.Link{}
	}
	a.play(d.good, l.Plan, l.At)
}
