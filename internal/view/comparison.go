package view

import (
	"kankan/engine"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// longestPrintFile is debug.MaxPrint, which the page's program does not link.
const longestPrintFile = 16 << 20

func (p *debugPanel) comparison() *ui.Node {
	c := p.tools.Comparison
	// A print of moves is followed through any plan.
	takesPlan := p.session.Player.HasPlans() && !p.session.Explorer.Stepwise()
	field := ui.E("textarea.code#print").Set("rows", "7")
	plan := textField("input#plan", c.Plan(), c.SetPlan).Set("placeholder", p.say(words.Infer))
	kept := c.Print.Kind().Longest
	return ui.E("div", labelled(p.say(words.PastePrint), p.textBox(field, p.doc.Problem.ID+itoa(c.Print.Shown()), c.Print, longestPrintFile, 0)),
		p.hint(words.TooLongToKeep, kept/1000).If(len(c.Print.Text()) > kept),
		ui.E("div.row", button(".primary#compare", p.say(words.Compare), p.onInput(c.Run)), p.fileButton("print"),
			labelled(p.say(words.Placement), plan).If(takesPlan)),
		p.task(&c.Task, words.Comparing, nil).If(!c.OfStress()), p.report().If(!c.OfStress()),
		p.history("prints", words.MyPrints, c.Print, c.Print))
}

func (p *debugPanel) report() *ui.Node {
	c, problem := p.tools.Comparison, p.doc.Problem
	r := c.Report()
	if r == nil {
		return nil
	}
	headline, notes := p.reply(&r.Headline), ui.T("p.hint", p.reply(&r.Notes))
	switch {
	case r.Partial:
		return result(".notice#report", headline).Add(notes)
	case r.Match:
		return result(".right#report", headline).Add(notes)
	}
	cells := engine.Table{Head: []engine.Text{words.Cell.With(), words.Printed.With(), words.RightValue.With()}}
	for _, at := range r.Cells() {
		cells.Add("", false, at, r.Printed[r.Expected.Index(at)], problem.Form.Spell(r.Expected.At(at)))
	}
	var phases []engine.Phase
	for _, id := range r.Phases {
		phases = append(phases, problem.Phase(id))
	}
	return result(".wrong#report", headline).Add(p.table(&cells), p.phaseRules(phases, r.At.Phase), notes,
		button("#show-report", p.say(words.GoToWrong), c.Show).If(!c.Shown()))
}
