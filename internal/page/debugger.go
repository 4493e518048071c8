package page

import (
	"strings"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// debugger is the state of the debug panel.
type debugger struct {
	tool string

	stress  work
	finding *debug.Finding

	comparing work
	plan      string
	report    *debug.Report
	ofStress  bool // the report is about the counterexample, and not the pasted print

	explaining work
	got        string
	verdict    engine.Text
	suspects   []engine.Mistake

	contrasting work
	duel        *duel
}

// leaveInput drops what was found about the last input. A stress test is about the code, and stays.
func (d *debugger) leaveInput() {
	d.comparing.stop()
	d.explaining.stop()
	d.contrasting.stop()
	d.report, d.duel, d.verdict, d.suspects = nil, nil, engine.Text{}, nil
}

func (d *debugger) leaveProblem() {
	d.leaveInput()
	d.stress.stop()
	d.finding, d.plan, d.got = nil, "", ""
}

func (a *App) debugView() *ui.Node {
	d := &a.debugger
	tool := a.stressView
	switch d.tool {
	case "compare":
		tool = a.compareView
	case "mistakes":
		tool = a.mistakesView
	default:
		d.tool = "stress"
	}
	return ui.E("div", switcher("tool", a.say("디버그 도구", "Debug tools"), &d.tool,
		choice{"stress", a.say("반례 찾기", "Counterexample")}, choice{"compare", a.say("출력 비교", "Compare prints")}, choice{"mistakes", a.say("흔한 실수", "Mistakes")}),
		a.workView(&d.contrasting, a.say("실수를 재현하는 중", "Replaying the mistake"), nil), a.duelView(), tool().Set("class", "stack", "id", "debug-"+d.tool))
}

// stressTest runs the user's Python. Nothing but the button calls it.
func (a *App) stressTest() {
	d, in := &a.debugger, a.player.input
	if strings.TrimSpace(a.doc.code) == "" {
		a.flash(engine.Say("먼저 Python 코드를 붙여 넣으세요.", "Paste your Python code first."))
		return
	}
	d.leaveInput()
	d.finding = nil
	args := append([]string{a.doc.code, a.say("Python을 내려받는 중", "Fetching Python")}, jobs.Request("stress", in, a.locale)...)
	a.task(&d.stress, "python", args, func(reply []string) {
		finding := jobs.ReadFinding(in, reply)
		d.finding = &finding
		if f := finding.Failure; f != nil {
			a.loadFailure(f)
		}
		a.tell("reveal", "finding")
	})
}

func (a *App) loadFailure(f *debug.Failure) {
	a.editor.on = false
	a.replace(version{f.Input.Text(), f.Input.Problem.Form.Options(f.Input.Sheet)})
	a.debugger.got = f.Got
	if f.Print() != "" {
		a.compare(true)
	}
}

func (a *App) stressView() *ui.Node {
	d, doc := &a.debugger, a.doc
	command := "kankan stress " + doc.problem.ID
	for name, value := range doc.options {
		command += " --" + name + " " + itoa(value)
	}
	others := ui.E("details#other-languages", ui.T("summary", a.say("C++, Java는 명령줄에서", "C++ and Java: use the command line")),
		a.snippet("stress-cpp", "C++", "g++ -O2 main.cpp && "+command+" -- ./a.out"), a.snippet("stress-java", "Java", "javac Main.java && "+command+" -- java Main"))
	if !a.setup.Python {
		return ui.E("div", ui.T("p.notice", a.say("이 빌드에는 Python 실행기가 없습니다. npm이 있는 곳에서 다시 빌드하거나 명령줄을 쓰세요.",
			"This build has no Python runner. Build again where npm exists, or use the command line.")), a.snippet("stress-python", "Python", command+" -- python3 sol.py"), others)
	}
	editor := ui.E("k-code#code").Set("label", a.say("Python 코드", "Python code"), "hint", a.say("Python 풀이를 붙여 넣으세요", "Paste your Python solution"), ".value", doc.code).
		On("edit", func(e *ui.Event) {
			doc.code = e.Value
			a.save("code."+doc.problem.ID, doc.code)
		})
	return ui.E("div", a.findingView(), editor,
		button(".primary#stress", a.say("반례 찾기", "Find a counterexample"), a.stressTest).If(!d.stress.running()),
		a.workView(&d.stress, a.say("Python을 준비하는 중", "Starting Python"), nil),
		ui.T("p.hint", a.say("코드는 이 브라우저에서만 실행되고, 링크에 들어가지 않습니다. 답 앞에 디버그 출력이 있어도 됩니다.",
			"Your code runs in this browser only, and never enters a link. Debug prints before the answer are fine.")), others)
}

func (a *App) findingView() *ui.Node {
	finding := a.debugger.finding
	if finding == nil {
		return nil
	}
	f := finding.Failure
	if f == nil {
		return ui.E("div.result.right#finding", ui.T("strong", a.text(finding.Headline()))).Set("role", "status")
	}
	shown := sameInput(f.Input, a.player.input)
	return ui.E("div.result.wrong#finding", ui.T("strong", a.text(finding.Headline())).Set("role", "status"),
		a.snippet("counterexample", a.say("반례", "Counterexample"), strings.TrimSpace(f.Input.Text())),
		ui.T("pre.trace", f.Detail).Set("tabindex", "0").If(f.Ending == debug.Crashed),
		button("", a.say("이 반례 다시 열기", "Open this counterexample again"), func() { a.loadFailure(f) }).If(!shown),
		ui.T("p", a.text(f.Diagnosis())), a.mistakeList(f.Suspects, func() { a.loadFailure(f) }), a.reportView().If(shown && a.debugger.ofStress))
}

func (a *App) explain() {
	d := &a.debugger
	got, ok := a.number(engine.Field{Label: engine.Say("내 답", "your answer"), HardMin: -1 << 53, HardMax: 1 << 53}, d.got)
	if !ok {
		return
	}
	a.job(&d.explaining, "explain", []string{itoa(got)}, func(reply []string) {
		d.suspects = jobs.ReadMistakes(a.doc.problem, reply[1])
		d.verdict = debug.Verdict(jobs.Int(reply[0]), got, len(d.suspects))
	})
}

func (a *App) mistakesView() *ui.Node {
	d := &a.debugger
	got := textField("input#got", &d.got).On("keydown", func(e *ui.Event) {
		if e.Key == "Enter" {
			a.explain()
		}
	})
	all := ui.E("div.mistakes")
	for _, m := range a.doc.problem.Mistakes {
		all.Add(ui.E("details#mistake-"+m.ID, ui.T("summary", a.text(m.Name)), ui.T("p", a.text(m.Why)), ui.E("div.row",
			button("#trap-"+m.ID, a.say("함정 입력에서 보기", "See it on its trap"), func() { a.replace(version{text: m.Trap}); a.contrast(m) }),
			button("#here-"+m.ID, a.say("지금 입력에서 보기", "See it on this input"), func() { a.contrast(m) }))))
	}
	return ui.E("div",
		ui.E("div.row", labelled(a.say("이 입력에서 내 답", "Your answer on this input"), got), button(".primary#explain", a.say("원인 추측", "Explain"), a.explain)),
		a.workView(&d.explaining, a.say("실수를 하나씩 해 보는 중", "Trying each mistake"), nil),
		ui.E("div.result#verdict", ui.T("p", a.text(d.verdict)).Set("role", "status"), a.mistakeList(d.suspects, func() {})).If(!d.verdict.IsZero()), all)
}

// mistakeList offers each mistake side by side, once prepare has put the right input on screen.
func (a *App) mistakeList(mistakes []engine.Mistake, prepare func()) *ui.Node {
	list := ui.E("div.stack")
	for _, m := range mistakes {
		list.Add(ui.E("div.suspect", ui.T("strong", a.text(m.Name)), ui.T("p", a.text(m.Why)),
			button("#watch-"+m.ID, a.say("나란히 보기", "Watch side by side"), func() { prepare(); a.contrast(m) })))
	}
	return list.If(len(mistakes) > 0)
}
