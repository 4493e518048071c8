package view

import (
	"strings"

	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/debugger"
	"kankan/internal/session/drafts"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

type debugPanel struct {
	*kit
	session *session.Session
	tools   *debugger.Debugger
	doc     *drafts.Document
}

func (p *debugPanel) render() *ui.Node {
	tool := p.stress
	switch p.shell.Tool {
	case session.CompareTool:
		tool = p.comparison
	case session.MistakesTool:
		tool = p.mistakes
	}
	tools := switcher("tool", p.say(words.DebugTools), p.shell.Tool, into(&p.shell.Tool),
		choice{session.StressTool, p.say(words.StressTool)},
		choice{session.CompareTool, p.say(words.CompareTool)},
		choice{session.MistakesTool, p.say(words.MistakesTool)})
	return ui.E("div", tools, p.task(&p.tools.Mistakes.Contrasting, words.Replaying, nil), p.duel(),
		tool().Set("class", "stack", "id", "debug-"+p.shell.Tool))
}

// onInput guards an action that is about the input, which a text at fault is not.
func (p *debugPanel) onInput(do func()) func() {
	return func() {
		if p.doc.Fault() != nil {
			p.flash(words.FixFirst)
		} else {
			do()
		}
	}
}

// result is a box for an outcome, which is brought into sight when it comes.
func result(spec, headline string) *ui.Node {
	return ui.E("div.result"+spec, ui.T("strong", headline).Set("role", "status")).Set(ui.Reveal, "")
}

func (p *debugPanel) stress() *ui.Node {
	stress, id := p.tools.Stress, p.doc.Problem.ID
	command := "kankan stress " + id
	for name, value := range p.doc.Options() {
		command += " --" + name + " " + itoa(value)
	}
	others := ui.E("details#other-languages", ui.T("summary", p.say(words.OtherLanguages)),
		p.snippet("stress-cpp", "C++", "g++ -O2 main.cpp && "+command+" -- ./a.out"),
		p.snippet("stress-java", "Java", "javac Main.java && "+command+" -- java Main"))
	if !p.session.Setup.Python {
		return ui.E("div", p.notice(words.NoPython), p.snippet("stress-python", "Python", command+" -- python3 sol.py"), others)
	}
	code := ui.E("k-code#code").Set("label", p.say(words.PythonCode), "hint", p.say(words.PasteSolution))
	// What changes with the code stands below it, so that typing does not move the editor.
	return ui.E("div", writable(code, "edit", id, stress.Code),
		button(".primary#stress", p.say(words.FindFailure), p.runStress).If(!stress.Task.Running()),
		p.task(&stress.Task, words.StartingPython, nil), p.finding(),
		p.history("programs", words.MyPrograms, stress.Code, stress.Code), p.hint(words.CodeStaysHere), others)
}

func (p *debugPanel) runStress() {
	if strings.TrimSpace(p.tools.Stress.Code.Text()) == "" {
		p.flash(words.PasteFirst)
		return
	}
	desk := p.session.Desk
	p.tools.Stress.Run(func() bool { return p.session.Awaiting(desk) })
}

func (p *debugPanel) finding() *ui.Node {
	stress := p.tools.Stress
	f := stress.Finding()
	switch {
	case f == nil:
		return nil
	case stress.Stale():
		return ui.E("div.result#stale-finding", ui.T("p", p.say(words.StaleFinding)), p.counterexample(f, words.EarlierFailure))
	case f.Counterexample == "":
		return result(".right#finding", p.reply(&f.Headline))
	}
	return result(".wrong#finding", p.reply(&f.Headline)).Add(p.counterexample(f, words.Counterexample),
		ui.T("pre.trace", f.Crash).Set("tabindex", "0").If(f.Crash != ""),
		ui.T("p", p.reply(&f.Diagnosis)), p.suspects(f.Suspects, stress.Open),
		p.report().If(p.tools.Comparison.OfStress()))
}

func (p *debugPanel) counterexample(f *protocol.Finding, label *words.Phrase) *ui.Node {
	stress := p.tools.Stress
	return ui.E("div.stack", p.snippet("counterexample", p.say(label), strings.TrimSpace(f.Counterexample)),
		button("#open-counterexample", p.say(words.OpenFailure), stress.Open).If(!stress.Shown())).If(f.Counterexample != "")
}
