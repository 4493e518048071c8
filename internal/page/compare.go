package page

import (
	"strings"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// compare checks the pasted print, or what the code printed on its counterexample.
func (a *App) compare(ofStress bool) {
	d := &a.debugger
	text, plan := a.doc.print, strings.TrimSpace(d.plan)
	if ofStress {
		text, plan = d.finding.Failure.Print(), ""
	}
	d.report, d.ofStress = nil, ofStress
	a.job(&d.comparing, "compare", []string{text, plan}, func(reply []string) {
		report := jobs.ReadReport(reply)
		d.report = &report
		a.showReport()
	})
}

func (a *App) showReport() {
	if r := a.debugger.report; !r.Match {
		a.editor.on, a.player.playing, a.debugger.duel = false, false, nil
		if r.Playable {
			a.setPlan(r.Plan, r.At)
		}
	}
}

// keptPrint is the largest print that is stored as a draft. Larger ones would fill the storage.
const keptPrint = 200_000

func (a *App) compareView() *ui.Node {
	d, doc := &a.debugger, a.doc
	_, places := a.player.input.Puzzle.(engine.Placer)
	box := a.fileField("print", doc.print, debug.MaxPrint, func(text string) {
		if doc.print = text; len(text) > keptPrint {
			text = ""
		}
		a.save("print."+doc.problem.ID, text)
	}).Set("rows", "7")
	return ui.E("div", labelled(a.say("지금 입력으로 내 프로그램이 찍은 것을 그대로 붙여 넣으세요", "Paste whatever your program printed for the current input"), box),
		ui.E("div.row", button(".primary#compare", a.say("비교", "Compare"), func() { a.compare(false) }), a.fileButton("print"),
			labelled(a.say("배치(1부터)", "Placement (from 1)"), textField("input#plan", &d.plan).Set("placeholder", a.say("추정", "infer"))).If(places)),
		a.workView(&d.comparing, a.say("비교하는 중", "Comparing"), nil).If(!d.ofStress), a.reportView().If(!d.ofStress))
}

func (a *App) reportView() *ui.Node {
	r, problem := a.debugger.report, a.doc.problem
	if r == nil {
		return nil
	}
	headline, notes := ui.T("strong", a.text(r.Headline(problem))).Set("role", "status"), ui.T("p.hint", a.text(engine.Join(" ", r.Notes...)))
	if r.Partial {
		return ui.E("div.result.notice#report", headline, notes)
	}
	if r.Match {
		return ui.E("div.result.right#report", headline, notes)
	}
	cells := engine.Table{Head: []engine.Text{engine.Say("칸", "Cell"), engine.Say("내 출력", "Printed"), engine.Say("올바른 값", "Right")}}
	for _, at := range r.Cells {
		cells.Add("", false, at, r.Printed[r.Expected.Index(at)], problem.Form.Spell(r.Expected.At(at)))
	}
	return ui.E("div.result.wrong#report", headline, a.tableView(cells), a.phaseRules(r.Rules(problem), r.At.Phase), notes,
		button("#show-report", a.say("틀린 격자로 가기", "Go to the wrong board"), a.showReport).If(a.rival() == nil))
}
