package view

import (
	"cmp"
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

func (p *debugPanel) finding() *ui.Node {
	stress := p.tools.Stress
	f := stress.Finding()
	switch {
	case f == nil:
		return nil
	case stress.Stale():
		return ui.E("div.result#stale-finding", ui.T("p", p.say(words.StaleFinding)), p.counterexample(f, words.EarlierFailure).If(f.Failed()))
	}
	tone := ".wrong"
	switch f.Verdict {
	case protocol.Passed:
		tone = ".right"
	case protocol.Setup:
		tone = ".notice"
	}
	label := words.Counterexample
	if stress.Given() {
		label = words.WatchedInput
	}
	// Only the gist is brought into sight, so that the marked code stays there too.
	gist := ui.E("div.gist#gist", ui.T("strong", p.reply(&f.Headline)).Set("role", "status"),
		ui.T("p#summary", p.reply(&f.Watch.Summary)).If(!f.Watch.Summary.IsZero()), p.suspectLines(f), p.notes(f).If(!f.Failed()))
	return ui.E("div.result"+tone+"#finding", gist.Set(ui.Reveal, ""),
		ui.T("pre.trace", f.Crash).Set("tabindex", "0").If(f.Crash != ""),
		p.stepRules(p.doc.Problem, &f.Watch), p.returnToWatch(f), p.notes(f).If(f.Failed()),
		ui.T("p#diagnosis", p.reply(&f.Diagnosis)).If(!f.Diagnosis.IsZero()),
		p.suspects(f.Suspects, nil, stress.Look), p.suspects(f.Near, words.NearlyFits, stress.Look),
		p.report().If(p.tools.Comparison.OfStress()), p.counterexample(f, label), p.readings(&f.Watch), p.printed(f))
}

func (p *debugPanel) counterexample(f *protocol.Finding, label *words.Phrase) *ui.Node {
	stress := p.tools.Stress
	return ui.E("div.stack", p.snippet("counterexample", p.say(label), strings.TrimSpace(cmp.Or(f.Text, f.Input))),
		button("#open-counterexample", p.say(words.OpenFailure), stress.Open).If(stress.Stale() && !stress.Shown())).If(f.Input != "")
}

// returnToWatch offers the finding's run where another has taken the board.
func (p *debugPanel) returnToWatch(f *protocol.Finding) *ui.Node {
	stress := p.tools.Stress
	if f.Input != "" && !stress.Shown() {
		return button("#open-counterexample", p.say(words.OpenFailure), stress.Open)
	}
	displaced := len(f.Watch.Glimpses) > 0 && stress.Watch() == nil
	return button("#watch-again", p.say(words.WatchAgain), stress.GoToStep).If(displaced)
}

// stepRules gives the rules of the phases that may be at fault.
func (k *kit) stepRules(problem *engine.Problem, w *protocol.Watch) *ui.Node {
	var phases []engine.Phase
	for _, id := range w.Phases {
		phases = append(phases, problem.Phase(id))
	}
	return k.phaseRules(phases, w.At.Phase).If(len(phases) > 0)
}

func (p *debugPanel) suspectLines(f *protocol.Finding) *ui.Node {
	source := strings.Split(p.tools.Stress.Code.Text(), "\n")
	title := words.Happened
	if f.Verdict == protocol.WrongAnswer || f.Verdict == protocol.Passed || len(f.Lines) > 1 {
		title = words.SuspectLines
	}
	list := ui.E("div.lines#lines", ui.T("small", p.say(title)))
	for _, line := range f.Lines {
		if line >= 1 && line <= len(source) {
			item := ui.E("button#line-"+itoa(line), ui.T("b", itoa(line)), ui.T("code", strings.TrimSpace(source[line-1])))
			list.Add(onClick(item.Set("title", p.say(words.ShowLine, line)), func() { p.screen.ShowLine("code", line) }))
		}
	}
	return list.If(len(list.Kids) > 1)
}

func (p *debugPanel) notes(f *protocol.Finding) *ui.Node {
	list := ui.E("ul.notes#notes")
	for _, note := range f.Notes {
		kind := words.Adapted
		if note.Warns {
			kind = words.Warning
		}
		line := button(".link", p.say(words.LineNumber, note.Line), func() { p.screen.ShowLine("code", note.Line) })
		list.Add(ui.E("li", ui.T("b", p.say(kind)), ui.T("", " "+p.reply(&note.Text)+" "), line.If(note.Line > 0)).Flag("data-warns", note.Warns))
	}
	return list.If(len(f.Notes) > 0)
}

func (p *debugPanel) printed(f *protocol.Finding) *ui.Node {
	const longest = 20_000
	text := strings.TrimRight(f.Print, "\n")
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return ui.E("details#printed", ui.T("summary", p.say(words.DebugPrints)), ui.T("pre.trace", text).Set("tabindex", "0")).If(text != "")
}
