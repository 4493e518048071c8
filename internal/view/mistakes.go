package view

import (
	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/debugger"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

func (p *debugPanel) mistakes() *ui.Node {
	tool, problem := p.tools.Mistakes, p.doc.Problem
	explain := p.onInput(func() {
		if got, err := problem.ReadAnswer(tool.Got()); err == nil {
			tool.Explain(got)
		} else {
			p.shell.Flash(engine.AsError(err).Text())
		}
	})
	all := ui.E("div.mistakes")
	for i := range problem.Mistakes {
		m := &problem.Mistakes[i]
		all.Add(ui.E("details#mistake-"+m.ID, ui.T("summary", p.text(m.Name)), ui.T("p", p.text(m.Why)), ui.E("div.row",
			button("#trap-"+m.ID, p.say(words.OnItsTrap), func() { p.springTrap(m, p.doc.Options()) }),
			button("#here-"+m.ID, p.say(words.OnThisInput), p.onInput(func() { tool.Contrast(m) })))))
	}
	got := onEnter(textField("input#got", tool.Got(), tool.SetGot), explain)
	return ui.E("div",
		ui.E("div.row", labelled(p.say(words.YourAnswer), got), button(".primary#explain", p.say(words.Explain), explain)),
		p.task(&tool.Explaining, words.TryingMistakes, nil), p.verdict(), all)
}

func (p *debugPanel) springTrap(m *engine.Mistake, options engine.Options) {
	p.tools.Look(m.Trap, options)
	p.tools.Mistakes.Contrast(m)
}

func (p *debugPanel) verdict() *ui.Node {
	e := p.tools.Mistakes.Explanation()
	if e == nil {
		return nil
	}
	return result("#verdict", p.reply(&e.Verdict)).Add(p.suspects(e.Suspects, nil, func() {}))
}

// suspects offers each mistake side by side, once prepare has put the right input on screen. The remark may be nil.
func (p *debugPanel) suspects(ids []string, remark *words.Phrase, prepare func()) *ui.Node {
	list := ui.E("div.stack")
	for _, m := range debugger.Known(p.doc.Problem, ids) {
		name := ui.E("strong", ui.T("", p.text(m.Name)+" "))
		if remark != nil {
			name.Add(ui.T("small", p.say(remark)))
		}
		list.Add(ui.E("div.suspect", name, ui.T("p", p.text(m.Why)),
			button("#watch-"+m.ID, p.say(words.SideBySide), func() {
				prepare()
				p.tools.Mistakes.Contrast(m)
			})))
	}
	return list.If(len(ids) > 0)
}

func (p *debugPanel) duel() *ui.Node {
	d, player := p.tools.Mistakes.Duel(), p.session.Player
	if d == nil {
		return nil
	}
	summary := p.reply(&d.Summary)
	next := button("#first-difference", p.say(words.FirstDifference), func() { player.Seek(d.Index) }).If(d.Index >= 0)
	if usual := p.usualOptions(); d.Index < 0 && !d.Linked && p.doc.Text() == d.Mistake.Trap && usual != "" {
		// A trap is made for the default options, and the user's own have stayed.
		summary = p.say(words.TrapNeeds, usual)
		next = button("#usual-options", p.say(words.UseOptions, usual), func() { p.springTrap(d.Mistake, nil) })
	}
	return ui.E("div.result.wrong#duel", ui.T("strong", p.text(d.Mistake.Name)),
		ui.T("p", summary).Set("role", "status").If(!d.Linked), ui.T("p", p.text(d.Mistake.Why)),
		ui.E("div.row", next, button("#end-duel", p.say(words.EndDuel), player.Unpair))).Set(ui.Reveal, d.Mistake.ID)
}

// usualOptions spells the defaults of the options that the user has changed.
func (p *debugPanel) usualOptions() string {
	usual, chosen := engine.Options{}, p.doc.Options()
	for _, field := range p.doc.Problem.Form.Params {
		if chosen[field.Name] != field.Default {
			usual[field.Name] = field.Default
		}
	}
	return protocol.WriteOptions(usual)
}
