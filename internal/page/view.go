package page

import (
	"kankan/engine"
	"kankan/internal/ui"
)

func (a *App) view() *ui.Node {
	if a.setup.Embed {
		return a.embedView()
	}
	controls := a.transportView
	if a.editor.on {
		controls = a.brushesView
	}
	return ui.E("div.app", a.headerView(), a.alertView(),
		ui.E("main",
			ui.E("section.stage", a.boardsView(), a.captionView(), controls()).Set("aria-label", a.say("재생기", "Player")),
			ui.E("div.side", a.statusView(), a.panelView())),
		a.dialogView(), a.toastView().If(a.dialog == ""))
}

func (a *App) headerView() *ui.Node {
	problem := a.doc.problem
	return ui.E("header.top",
		ui.E("h1.brand", ui.E("i.logo"), ui.T("span", a.say("칸칸", "kankan"))),
		onClick(ui.E("button.current#picker", ui.T("span", a.text(problem.Title)), icon(iconDown)), func() { a.dialog = "picker" }).
			Set("aria-haspopup", "dialog", "title", a.say("문제 고르기", "Pick a problem")),
		button(".primary#share", a.say("공유", "Share"), a.openShare),
		button(".round#language", a.say("EN", "한"), func() {
			a.locale.English = !a.locale.English
			a.save("lang", a.say("ko", "en"))
			a.localeChanged()
		}).Set("title", a.say("English", "한국어"), "lang", a.say("en", "ko")),
		iconButton("#theme", iconTheme, a.say("밝게, 어둡게", "Light or dark"), a.toggleTheme),
		iconButton(".wide-only#help", iconQuestion, a.say("단축키", "Keys"), func() { a.dialog = "keys" }))
}

func (a *App) toggleTheme() {
	a.host.Start("scheme", nil, nil, func(reply []string) {
		a.Do(func() {
			if a.theme = "dark"; reply[1] == "dark" {
				a.theme = "light"
			}
			a.save("theme", a.theme)
		})
	})
}

// localeChanged redoes what was worded in a worker.
func (a *App) localeChanged() {
	if a.debugger.report != nil {
		a.compare(a.debugger.ofStress)
	}
}

func (a *App) alertView() *ui.Node {
	if a.alert.IsZero() {
		return nil
	}
	return ui.E("div.alert", ui.T("span", a.text(a.alert)),
		button("#dismiss", a.say("닫고 계속하기", "Close and carry on"), func() { a.alert, a.address.shown.Input = engine.Text{}, nil })).Set("role", "alert")
}

func (a *App) toastView() *ui.Node {
	return ui.E("div.toast", ui.T("span", a.text(a.toast)).If(!a.toast.IsZero())).Set("role", "status")
}

func (a *App) statusView() *ui.Node {
	p, problem := &a.player, a.doc.problem
	answer := "…"
	if p.best != nil {
		answer = itoa(p.best.Answer)
	}
	figures := ui.E("dl.figures", ui.E("div.answer", ui.T("dt", a.say("정답", "Answer")), ui.T("dd#answer", answer)))
	for _, counter := range p.frame.Counters {
		figures.Add(ui.E("div", ui.T("dt", a.text(counter.Name)), ui.T("dd", itoa(counter.Value))))
	}
	phases := ui.E("ol.phases").Set("aria-label", a.say("한 회차의 단계", "Phases of a round"))
	for _, phase := range problem.Phases {
		phases.Add(ui.T("li", a.text(phase.Name)).Flag("aria-current", phase.ID == p.frame.Phase))
	}
	busy := a.workView(&p.search, a.say("답을 찾는 중", "Searching"), a.solve)
	if busy == nil && p.timeline != nil && !p.complete {
		label := a.say("끝까지 계산하는 중 · {0}", "Playing to the end · {0}", problem.Round.With(p.timeline.Last().Round))
		busy = ui.E("div.work", ui.T("span", label), ui.E("progress").Set("aria-label", label))
	}
	return ui.E("section.card.status", figures, busy, phases, a.tableView(p.frame.Scene.Table)).
		Set("aria-label", a.say("현황", "Status")).Flag("data-stale", a.doc.fault != nil)
}

// tableView shows a window of a long table, round its lit row.
func (a *App) tableView(table engine.Table) *ui.Node {
	const window = 5
	if len(table.Rows) == 0 {
		return nil
	}
	first := 0
	for i, row := range table.Rows {
		if row.Lit {
			first = max(0, min(i-window/2, len(table.Rows)-window))
			break
		}
	}
	head, body := ui.E("tr"), ui.E("tbody")
	for _, text := range table.Head {
		head.Add(ui.T("th", a.text(text)).Set("scope", "col"))
	}
	for _, row := range table.Rows[first:min(first+window, len(table.Rows))] {
		line := ui.E("tr").Flag("aria-current", row.Lit)
		for i, text := range row.Cells {
			line.Add(ui.E("td", swatch(row.Role).If(i == 0), ui.T("", a.text(text))))
		}
		body.Add(line)
	}
	more := ui.T("caption", a.say("{0}줄 중 {1}–{2}", "{1}–{2} of {0}", len(table.Rows), first+1, first+window))
	return ui.E("table", more.If(len(table.Rows) > window), ui.E("thead", head), body)
}

func (a *App) panelView() *ui.Node {
	panel := a.inputView
	switch a.tab {
	case "explore":
		panel = a.exploreView
	case "debug":
		panel = a.debugView
	case "rules":
		panel = a.rulesView
	}
	tabs := switcher("tab", a.say("도구", "Tools"), &a.tab,
		choice{"input", a.say("입력", "Input")}, choice{"explore", a.say("탐색", "Explore")},
		choice{"debug", a.say("디버그", "Debug")}, choice{"rules", a.say("규칙", "Rules")})
	tabs.On("click", func(*ui.Event) { a.editor.on = a.editor.on && a.tab == "input" })
	return ui.E("section.card.panel", tabs, panel().Set("class", "panel-body", "id", "panel-"+a.tab)).Set("aria-label", a.say("도구", "Tools"))
}

func (a *App) rulesView() *ui.Node {
	problem := a.doc.problem
	return ui.E("div",
		ui.E("h2", ui.T("", a.text(problem.Title)+" "), ui.T("small", problem.Number)),
		ui.T("p", a.text(problem.Goal)), a.phaseRules(problem.Phases, a.player.frame.Phase),
		ui.T("h2", a.say("입력 형식", "Input format")), ui.T("p", a.text(problem.Format)))
}

func (a *App) phaseRules(phases []engine.Phase, lit string) *ui.Node {
	list := ui.E("ol.rules")
	for _, phase := range phases {
		list.Add(ui.E("li", ui.T("strong", a.text(phase.Name)), ui.T("p", a.text(phase.Rule))).Flag("aria-current", phase.ID == lit))
	}
	return list
}

func (a *App) dialogView() *ui.Node {
	var title string
	var body *ui.Node
	switch a.dialog {
	case "picker":
		title, body = a.say("문제 고르기", "Pick a problem"), a.pickerView()
	case "share":
		title, body = a.say("공유", "Share"), a.shareView()
	case "keys":
		title, body = a.say("단축키", "Keys"), a.keysView()
	case "copy":
		title = a.say("직접 복사해 주세요", "Copy it yourself")
		body = labelled(a.say("이 브라우저가 클립보드를 막았습니다. 아래 글을 선택해 복사하세요.", "This browser refused the clipboard. Select the text below and copy it."),
			ui.E("textarea.code#uncopied").Set("readonly", "", "rows", "8", "autofocus", "", ".value", a.sharing.uncopied))
	default:
		return nil
	}
	shut := func() { a.dialog, a.query = "", "" }
	return ui.E("dialog#dialog-"+a.dialog,
		ui.E("div.title", ui.T("h2#dialog-title", title), iconButton("#close", iconClose, a.say("닫기", "Close"), shut)), body, a.toastView()).
		Set("aria-labelledby", "dialog-title").On("close", func(*ui.Event) { shut() })
}
