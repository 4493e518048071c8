package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/language"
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
	stress, setup := p.tools.Stress, &p.session.Setup
	in := stress.Language()
	code := ui.E("k-code#code").Set("label", p.say(words.Code), "hint", p.say(words.PasteSolution))
	marks := ""
	for _, line := range stress.Marked() {
		marks += itoa(line) + " "
	}
	isEmpty := stress.Code.Text() == ""
	buttons := ui.E("div.row.run", button(".primary#stress", p.say(words.FindFailure), p.onCode(stress.Run)),
		button("#watch-here", p.say(words.WatchHere), p.onInput(p.onCode(p.runHere))),
		ui.T("span.language#code-language", in.Name).If(!isEmpty))
	isAtHand := setup.Runs(in)
	compilerSize := p.hint(words.CompilerSize, (setup.CppBytes+999_999)/1_000_000).Set("id", "compiler-size")
	others := ui.E("details#other-languages", ui.T("summary", p.say(words.OtherLanguages)), p.whereToGet(),
		p.command(language.Java), p.command(language.Cpp), p.command(language.Python))
	// What changes with the code stands below it, so that typing does not move the editor.
	return ui.E("div", writable(code, "edit", p.doc.Problem.ID, stress.Code).Set(".marks", marks, ".language", in.ID),
		buttons.If(isAtHand && !stress.Task.Running()),
		p.elsewhere(in).If(!isAtHand),
		compilerSize.If(isAtHand && in == language.Cpp && stress.Finding() == nil && !stress.Task.Running()),
		p.task(&stress.Task, words.RunningCode, nil), p.finding(),
		p.history("programs", words.MyPrograms, stress.Code, stress.Code), p.hint(words.CodeStaysHere), others.If(isAtHand))
}

// elsewhere says how to debug a language that the page does not run.
func (p *debugPanel) elsewhere(l *language.Language) *ui.Node {
	why := words.NoRunner
	if l == language.Java {
		why = words.NoJava
	}
	return ui.E("div.result.notice#elsewhere", ui.T("strong", p.say(why, l.Name, l.File)).Set("role", "status"), p.command(l), p.whereToGet())
}

func (p *debugPanel) command(l *language.Language) *ui.Node {
	return p.snippet("stress-"+l.ID, l.Name, l.Command(p.doc.Problem, p.doc.Options()))
}

func (p *debugPanel) whereToGet() *ui.Node {
	address := p.session.Setup.Downloads
	if address == "" {
		return p.hint(words.GetCommand)
	}
	return ui.E("p.hint", ui.T("a#downloads", p.say(words.Downloads)).Set("href", address, "target", "_blank", "rel", "noopener"))
}

// WhereToGet says where the command comes from, given the address of the downloads if that is known.
func WhereToGet(address string) engine.Text {
	if address == "" {
		return words.GetCommand.With()
	}
	return words.GetCommandAt.With(address)
}

func (p *debugPanel) runHere(waiting func() bool) {
	if p.doc.Good().Legal {
		p.tools.Stress.RunHere(waiting)
	} else {
		p.flash(words.PastLimits)
	}
}

// onCode guards a test, which needs some code.
func (p *debugPanel) onCode(run func(waiting func() bool)) func() {
	return func() {
		if strings.TrimSpace(p.tools.Stress.Code.Text()) == "" {
			p.flash(words.PasteFirst)
			return
		}
		desk := p.session.Desk
		run(func() bool { return p.session.Awaiting(desk) })
	}
}
