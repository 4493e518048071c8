package page

import (
	"math/rand/v2"
	"strings"
	"unicode/utf16"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

func (a *App) inputView() *ui.Node {
	d := a.doc
	box := a.fileField("input", d.text, engine.MaxInput, a.typed).
		Set("rows", "9", "aria-label", a.say("입력", "Input"), "aria-describedby", "messages").Flag("aria-invalid", d.fault != nil)
	messages := ui.E("div#messages").Set("aria-live", "polite")
	if d.fault != nil {
		messages.Add(a.faultView())
	} else {
		for _, notice := range d.good.Notices {
			messages.Add(ui.T("p.notice", a.text(notice)))
		}
	}
	unsaved := a.say("이 브라우저에는 저장할 수 없어, 페이지를 닫으면 초안이 사라집니다.", "This browser would not store the draft, so it lasts only while the page is open.")
	return ui.E("div",
		ui.E("div.row", a.examplesMenu(), button("#random", a.say("무작위", "Random"), a.randomize),
			pressed(button("#edit", a.say("편집", "Edit"), a.toggleEditor), a.editor.on)),
		button(".link#my-draft", a.say("내 초안으로 돌아가기", "Back to my draft"), func() { a.replace(d.draft.version()) }).If(d.draft.text != "" && d.draft.text != d.text),
		box, messages, ui.T("p.notice#unsaved", unsaved).If(a.unsaved), a.fieldsView(), a.randomView(),
		ui.E("div.row", a.fileButton("input"),
			button("#copy-board", a.say("격자를 텍스트로 복사", "Copy this board as text"), func() { a.copy(a.Frame().Board) }),
			labelled(a.say("좌표", "Coordinates"), menu("origin", a.origin(), func(v string) {
				a.locale.ZeroBased = v == "0"
				a.save("origin", v)
				a.localeChanged()
			}, choice{"1", a.say("1부터", "from 1")}, choice{"0", a.say("0부터", "from 0")}))))
}

func (a *App) examplesMenu() *ui.Node {
	d := a.doc
	var versions []version
	choices, current := []choice{{"", a.say("예제 고르기", "Examples")}}, ""
	add := func(label string, v version) {
		if v.text == d.text && current == "" {
			current = itoa(len(versions))
		}
		if v.text != "" {
			choices, versions = append(choices, choice{itoa(len(versions)), label}), append(versions, v)
		}
	}
	for _, example := range d.problem.Examples {
		add(a.text(example.Name), version{example.Input, d.options})
	}
	for _, mistake := range d.problem.Mistakes {
		add(a.say("함정: {0}", "Trap: {0}", mistake.Name), version{text: mistake.Trap})
	}
	add(a.say("내 초안", "My draft"), d.draft.version())
	for i, earlier := range d.earlier {
		add(a.say("이전 초안 {0}", "Earlier draft {0}", i+1), earlier.version())
	}
	return menu("examples", current, func(v string) {
		if v != "" {
			a.replace(versions[jobs.Int(v)])
		}
	}, choices...).Set("aria-label", a.say("예제", "Examples"))
}

// faultView shows the error with its spot marked in the line, and a button that selects the spot.
func (a *App) faultView() *ui.Node {
	const context = 18
	fault := a.doc.fault
	view := ui.E("div.fault#fault", ui.T("p", a.text(fault.Text())))
	lines := strings.Split(a.doc.text, "\n")
	if fault.Line < 1 || fault.Line > len(lines) || len(a.doc.text) > engine.MaxInput {
		return view
	}
	line := []rune(lines[fault.Line-1])
	from := min(fault.Column-1, len(line))
	to := min(from+min(fault.Length, context), len(line))
	marked := string(line[from:to])
	if marked == "" {
		marked = " ? "
	}
	return view.Add(onClick(ui.E("button.excerpt",
		ui.T("", string(line[max(0, from-context):from])), ui.T("mark", marked), ui.T("", string(line[to:min(to+context, len(line))]))), func() {
		start := len(utf16.Encode([]rune(strings.Join(append(lines[:fault.Line-1:fault.Line-1], string(line[:from])), "\n"))))
		a.tell("focus", "input", itoa(start), itoa(start+to-from))
	}).Set("title", a.say("입력에서 이 자리로 가기", "Go to this spot in the input")))
}

func (a *App) randomView() *ui.Node {
	r := &a.editor.random
	field := func(id, label string, value *string, placeholder string) *ui.Node {
		return labelled(label, textField("input#random-"+id, value).Set("inputmode", "numeric", "placeholder", placeholder))
	}
	open := a.say("아무거나", "any")
	return ui.E("details", ui.T("summary", a.say("무작위 설정", "Random settings")),
		ui.E("div.row", field("size", a.say("크기", "Size"), &r.size, open), field("density", a.say("밀도 %", "Density %"), &r.density, open), field("seed", a.say("시드", "Seed"), &r.seed, open)),
		ui.T("p.hint#last-random", a.text(r.last)).If(!r.last.IsZero()))
}

// randomSettings is what is typed for the random button. An empty field is drawn afresh each time.
type randomSettings struct {
	size, density, seed string
	last                engine.Text
}

func (a *App) randomize() {
	r, p := &a.editor.random, a.doc.problem
	valid := true
	setting := func(typed string, name engine.Text, least, most, otherwise int) int {
		if strings.TrimSpace(typed) == "" {
			return otherwise
		}
		value, ok := a.number(engine.Field{Label: name, HardMin: least, HardMax: most}, typed)
		valid = valid && ok
		return value
	}
	seed := setting(r.seed, engine.Say("시드", "the seed"), 0, 1<<53, rand.IntN(1_000_000))
	// What is left open comes from the seed, within a range that makes a board worth watching.
	size := setting(r.size, engine.Say("크기", "the size"), p.Form.Rows.Min, p.Form.Rows.HardMax, max(p.Form.Rows.Min, 5)+seed%5)
	density := setting(r.density, engine.Say("밀도", "the density"), 0, 100, 30+seed/5%41)
	if valid {
		r.last = engine.Say("방금 만든 입력: 크기 {0}, 밀도 {1}, 시드 {2}", "Last made: size {0}, density {1}, seed {2}", size, density, seed)
		a.replace(version{p.Write(p.Random(uint64(seed), size, density)), a.doc.options})
	}
}
