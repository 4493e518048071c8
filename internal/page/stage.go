package page

import (
	"strings"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
	"kankan/internal/wire"
)

func (a *App) board(spec, scene string, overlay []engine.Fill) *ui.Node {
	return ui.E("k-board"+spec).Set("role", "img", "origin", a.origin(), "pace", itoa(speeds[a.player.speed].pace), ".overlay", wire.Fills(overlay), ".scene", scene)
}

func outline(role engine.Role, style engine.Style, cells ...engine.Cell) []engine.Fill {
	var scene engine.Scene
	scene.Fill(role, style, cells...)
	return scene.Fills
}

func (a *App) boardsView() *ui.Node {
	p := &a.player
	scene, grid, mode := p.scene, p.frame.Board, ""
	var overlay []engine.Fill
	rival := a.rival()
	switch {
	case a.editor.on:
		scene, grid, mode, overlay, rival = wire.Scene(a.doc.problem.Sketch(a.doc.sheet), -1, 0), a.doc.sheet.Grid, "paint", a.editorOverlay(), nil
	case rival != nil:
		overlay = outline(engine.Good, engine.Outline, rival.differing...)
		if rival.rightScene != "" {
			scene = rival.rightScene
		}
	case a.exploring():
		mode, overlay = a.exploreMode()
	}
	pointed := ""
	if at := a.editor.pointed; at != nil && grid.Has(*at) {
		overlay = append(overlay, outline(engine.Ink, engine.Soft, *at)...)
		pointed = a.say("{0} {1}", "{0} {1}", *at, a.doc.problem.Form.Describe(grid.At(*at)))
	}
	main := a.board("#board", scene, overlay).Set("mode", mode, "tabindex", "0", "aria-describedby", "spoken",
		"aria-label", a.say("{0}×{1} 격자", "Board of {0} by {1}", grid.Rows, grid.Cols)).Flag("playing", p.playing).
		On("settled", func(*ui.Event) { a.advance() }).On("cell", a.pointer)
	tools := ui.E("div.board-tools", ui.T("output#pointed", pointed).Set("aria-live", politeness(a.editor.on)),
		ui.E("span",
			iconButton("#zoom-out", iconMinus, a.say("축소", "Zoom out"), func() { a.tell("zoom", "out") }),
			iconButton("#zoom-in", iconPlus, a.say("확대", "Zoom in"), func() { a.tell("zoom", "in") }),
		).If(max(grid.Rows, grid.Cols) > 12))
	boards := ui.E("div.boards#boards")
	if !a.setup.Embed {
		a.takesFiles(boards, engine.MaxInput, func(text string) { a.tab = "input"; a.typed(text) })
	}
	if rival == nil {
		boards.Add(ui.E("figure", nil, main), nil)
	} else {
		other := a.board("#rival", rival.scene, outline(engine.Bad, engine.Outline, rival.differing...)).Set("aria-label", rival.title)
		boards.Add(ui.E("figure", ui.T("figcaption.right", "✓ "+rival.rightTitle), main), ui.E("figure", ui.T("figcaption.wrong", "✗ "+rival.title), other))
	}
	return boards.Add(tools, a.spokenView(grid))
}

func politeness(announce bool) string {
	if announce {
		return "polite"
	}
	return "off"
}

// pointer hears the board's "kind row column", or "swipe direction".
func (a *App) pointer(e *ui.Event) {
	kind, rest, _ := strings.Cut(e.Value, " ")
	numbers := append(jobs.Ints(rest), 0, 0)
	at := engine.Cell{Row: numbers[0], Col: numbers[1]}
	switch {
	case kind == "leave":
		a.editor.pointed = nil
		return
	case kind == "swipe":
		a.move(engine.Direction(numbers[0]))
		return
	case kind == "hover":
	case a.editor.on:
		a.stroke(at, kind == "down")
	case a.exploring():
		a.dragSlot(at, kind == "down")
	}
	a.editor.pointed = &at
}

// spokenView is the board for screen readers. It rests during playback, when it
// could not be read anyway, and a large one waits until seeking has paused.
func (a *App) spokenView(grid engine.Grid) *ui.Node {
	const large = 150
	p := &a.player
	if p.spoken.node != nil && (p.playing || len(grid.Cells) > large && a.stillSeeking()) {
		return p.spoken.node
	}
	form := &a.doc.problem.Form
	printed := form.Print(grid)
	return p.spoken.get(a.say("ko", "en")+a.origin()+printed, func() *ui.Node {
		var legend []engine.Text
		for _, brush := range form.Brushes {
			if brush.Paint == nil && form.Amount.IsZero() {
				legend = append(legend, engine.Join(" ", engine.Plain(form.Spell(brush.Value)), brush.Name))
			}
		}
		list := ui.E("div.spoken#spoken", ui.T("p", a.text(engine.Join(", ", legend...))))
		for row, line := range strings.Split(strings.TrimSpace(printed), "\n") {
			list.Add(ui.T("p", a.say("{0}행: {1}", "Row {0}: {1}", engine.Index(row), line)))
		}
		return list
	})
}

// stillSeeking reports whether the frame changed a moment ago, and if so arranges another look.
func (a *App) stillSeeking() bool {
	const pause = 250
	recent := jobs.Now()-a.player.shownAt < pause
	if recent && !a.lookingAgain {
		a.lookingAgain = true
		a.after(pause, func() { a.lookingAgain = false })
	}
	return recent
}

func (a *App) captionView() *ui.Node {
	p := &a.player
	where, caption := a.text(a.doc.problem.Where(p.frame.Position)), a.text(p.frame.Caption)
	switch {
	case a.editor.on && a.doc.fault != nil:
		where, caption = a.say("아직 미완성", "Not finished yet"), a.text(a.doc.fault.Cause)
	case a.editor.on:
		where, caption = a.say("편집", "Editing"), a.say("붓을 고르고 칸을 누르거나 끌어서 칠하세요. 방향키와 Enter로도 칠할 수 있습니다.",
			"Pick a brush, then press or drag on the board. The arrow keys and Enter paint too.")
	case p.timeline == nil:
		caption = a.say("가장 좋은 계획을 찾으면 재생할 수 있습니다.", "The run can play once the best plan is found.")
	}
	// Announcing every frame of fast or self-started playback would drown everything else.
	announce := !p.playing || p.speed <= normalSpeed && !a.setup.Embed
	return ui.E("div.caption#caption", ui.T("strong", where), ui.T("p", caption)).Set("aria-live", politeness(announce), "aria-atomic", "true")
}

func (a *App) transportView() *ui.Node {
	p := &a.player
	playIcon, playLabel := iconPlay, a.say("재생", "Play")
	if p.playing {
		playIcon, playLabel = iconPause, a.say("멈춤", "Pause")
	}
	var choices []choice
	for i, speed := range speeds {
		choices = append(choices, choice{itoa(i), speed.label})
	}
	last := a.length() - 1
	scrubber := ui.E("input#scrubber").Set("type", "range", "min", "0", "max", itoa(last), ".value", itoa(p.index),
		"aria-label", a.say("재생 위치", "Position"), "aria-valuetext", a.text(a.doc.problem.Where(p.frame.Position))).
		On("input", func(e *ui.Event) { a.goTo(jobs.Int(e.Value)) })
	round := ui.E("input#round").Set("type", "number", "min", "0", ".value", itoa(p.frame.Round)).
		On("focus", func(*ui.Event) { p.playing = false }).
		On("change", func(e *ui.Event) { a.goToRound(jobs.Int(e.Value)) })
	return ui.E("div.transport",
		ui.E("div.buttons",
			iconButton("#first", iconFirst, a.say("처음으로", "First frame"), func() { a.goTo(0) }),
			iconButton("#back", iconBack, a.say("한 단계 뒤로", "Step back"), func() { a.step(-1) }),
			iconButton(".primary#play", playIcon, playLabel, a.togglePlay),
			iconButton("#forward", iconForward, a.say("한 단계 앞으로", "Step forward"), func() { a.step(1) }),
			iconButton("#last", iconLast, a.say("끝으로", "Last frame"), func() { a.goTo(a.length()) })),
		ui.E("div.scrub", ui.E("div.track", a.marksView(), scrubber), ui.T("span#position", itoa(p.index)+"/"+itoa(last))),
		labelled(a.say("회차", "Round"), round).If(!a.setup.Embed),
		menu("speed", itoa(p.speed), func(v string) { a.setSpeed(jobs.Int(v)) }, choices...).Set("aria-label", a.say("속도", "Speed")))
}

// marksView puts a tick on the scrubber for each scoring frame, at most one in each of 200 slots.
func (a *App) marksView() *ui.Node {
	const slots = 200
	p := &a.player
	return p.marks.get(p.plan+" "+itoa(a.length()), func() *ui.Node {
		path, previous := "M0 0", -slots
		if p.timeline != nil {
			for _, event := range p.timeline.Events() {
				if x := event.Index * 5 * slots / max(1, a.length()-1); x/5 != previous/5 {
					path, previous = path+"M"+itoa(x)+" 0v1", x
				}
			}
		}
		return ui.E("svg.marks", ui.E("path").Set("d", path)).Set("viewBox", "0 0 1000 1", "preserveAspectRatio", "none", "aria-hidden", "true")
	})
}
