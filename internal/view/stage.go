package view

import (
	"strings"

	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/player"
	"kankan/internal/ui"
	"kankan/internal/view/words"
	"kankan/internal/wire"
)

// stage is the boards and the controls under them.
type stage struct {
	*kit
	session *session.Session

	stamp      int // of the frame that the scenes show
	locale     engine.Locale
	own, twin  string
	marks      memo
	spoken     memo
	rereadSoon bool
}

// picture is what a board element is given.
type picture struct {
	scene   string
	grid    engine.Grid
	overlay []engine.Fill
	mode    string // what a drag means; it moves the view by default
	title   string
}

// stillRun is the run of a scene that no frame comes before.
const stillRun = -1

func outline(role engine.Role, style engine.Style, cells ...engine.Cell) []engine.Fill {
	var scene engine.Scene
	scene.Fill(role, style, cells...)
	return scene.Fills
}

func (s *stage) board(spec string, p *picture) *ui.Node {
	pace := player.Speeds[s.session.Player.Speed()].Pace
	return ui.E("k-board"+spec).Set("role", "img", "origin", s.origin(), "pace", itoa(pace), ".overlay", wire.Fills(p.overlay), ".scene", p.scene)
}

// pictures returns the main board, and the wrong one beside it or nil.
func (s *stage) pictures() (main, rival *picture) {
	if !s.session.ShowsRun() {
		return s.sketch(), nil
	}
	p := s.session.Player
	frame := p.Frame()
	if locale := s.preferences.Locale(); s.stamp != p.Stamp() || s.locale != locale {
		s.stamp, s.locale = p.Stamp(), locale
		s.own = wire.Scene(frame.Scene, p.Take(), frame.Index, locale)
		if twin := p.Twin(); twin != nil {
			s.twin = wire.Scene(twin.Scene, p.Take(), twin.Index, locale)
		}
	}
	main = &picture{scene: s.own, grid: frame.Board}
	if rival = s.rival(main); rival != nil || !s.session.Exploring() {
		return main, rival
	}
	if explorer := s.session.Explorer; explorer.Moves != nil {
		main.mode = "swipe"
	} else if explorer.Placements != nil {
		if held, ok := explorer.Placements.Held(); ok {
			main.mode, main.overlay = "drag", outline(engine.Accent, engine.Outline, held)
		}
	}
	return main, nil
}

// sketch is the text's own board, for editing or with its faults marked.
func (s *stage) sketch() *picture {
	doc, editor := s.session.Desk.Input, s.session.Desk.Editor
	sheet := editor.Sheet()
	scene, p := doc.Problem.Sketch(sheet), &picture{grid: sheet.Grid}
	if fault := doc.Fault(); fault != nil && editor.Ready() {
		p.overlay = outline(engine.Bad, engine.Dashed, fault.Cells...)
	}
	if editor.On() && editor.Ready() {
		p.mode, p.overlay = "paint", append(p.overlay, outline(engine.Accent, engine.Outline, editor.Cursor())...)
	}
	if scene.Focus, scene.Follow = nil, false; editor.Followed() != nil {
		scene.Focus = []engine.Cell{*editor.Followed()}
	}
	p.scene = wire.Scene(scene, stillRun, 0, s.preferences.Locale())
	return p
}

func (s *stage) boards() *ui.Node {
	desk := s.session.Desk
	main, rival := s.pictures()
	tools := s.tools(main)
	board := s.board("#board", main).Flag("playing", s.session.Player.Playing()).
		Set("mode", main.mode, "tabindex", "0", "aria-describedby", "spoken", "aria-label", s.say(words.BoardSize, main.grid.Rows, main.grid.Cols)).
		On("settled", func(*ui.Event) { s.session.Player.Tick() }).On("cell", s.pointer)
	boards := ui.E("div.boards#boards").Flag("data-stale", !desk.Editor.Ready())
	if !s.session.Setup.Embed {
		s.takesFiles(boards, engine.MaxInput, func(text string) {
			s.session.SelectTab(session.InputTab)
			desk.Input.Paste(text)
		})
	}
	if rival == nil {
		older := ui.T("p.older#older", s.say(words.OlderBoard)).If(!desk.Editor.Ready())
		boards.Add(ui.E("figure", nil, board, older), nil)
	} else {
		boards.Add(ui.E("figure", ui.T("figcaption.right", "✓ "+main.title), board),
			ui.E("figure", ui.T("figcaption.wrong", "✗ "+rival.title), s.board("#rival", rival).Set("aria-label", rival.title)))
	}
	return boards.Add(tools, s.spokenBoard(main.grid))
}

// tools names the cell that is pointed at and marks it in the picture, and zooms a large board.
func (s *stage) tools(p *picture) *ui.Node {
	const largestPlain = 12
	desk, pointed := s.session.Desk, ""
	if at := s.shell.Pointed; at != nil && p.grid.Has(*at) {
		p.overlay = append(p.overlay, outline(engine.Ink, engine.Soft, *at)...)
		pointed = s.say(words.Pair, *at, desk.Input.Problem.Form.Describe(p.grid.At(*at)))
	}
	large := max(p.grid.Rows, p.grid.Cols) > largestPlain
	pan := iconButton("#pan", iconPan, s.say(words.Pan), func() { s.shell.Panning = !s.shell.Panning })
	zoom := ui.E("span", pressed(pan, s.shell.Panning).If(p.mode != ""),
		iconButton("#zoom-out", iconMinus, s.say(words.ZoomOut), func() { s.screen.Zoom(false) }),
		iconButton("#zoom-in", iconPlus, s.say(words.ZoomIn), func() { s.screen.Zoom(true) }))
	if large && s.shell.Panning {
		p.mode = ""
	}
	return ui.E("div.board-tools", ui.T("output#pointed", pointed).Set("aria-live", politeness(desk.Editor.On())), zoom.If(large))
}

func politeness(announce bool) string {
	if announce {
		return "polite"
	}
	return "off"
}

// pointer hears the gestures of web/src/board/gestures.js: a word, then a cell or a direction.
func (s *stage) pointer(e *ui.Event) {
	fields := append(strings.Fields(e.Value), "", "")
	gesture, at := fields[0], engine.Cell{Row: atoi(fields[1]), Col: atoi(fields[2])}
	editor, placements := s.session.Desk.Editor, s.session.Explorer.Placements
	paints, places := editor.On(), s.session.Exploring() && placements != nil
	switch gesture {
	case "leave":
		s.shell.Pointed = nil
	case "swipe":
		s.move(s.session.Explorer.Moves, engine.Direction(at.Row))
	case "up":
		editor.Release()
	case "cancel":
		editor.Cancel()
	default:
		s.shell.Pointed = &at
	}
	switch {
	case gesture == "down" && paints:
		editor.Press(at)
	case gesture == "drag" && paints:
		editor.Drag(at)
	case gesture == "down" && places:
		placements.Press(at)
	case gesture == "drag" && places:
		placements.Drag(at)
	}
}

// spokenBoard is the board for screen readers. It rests during playback, when it
// could not be read anyway, and a large one waits until seeking has paused.
func (s *stage) spokenBoard(grid engine.Grid) *ui.Node {
	const large = 150
	if s.spoken.node != nil && (s.session.Player.Playing() || len(grid.Cells) > large && s.stillSeeking()) {
		return s.spoken.node
	}
	form := &s.session.Desk.Input.Problem.Form
	printed := form.Print(grid)
	return s.spoken.get(s.session.Desk.Input.Problem.ID+s.say(words.Language)+s.origin()+printed, func() *ui.Node {
		var legend []engine.Text
		for _, brush := range form.Brushes {
			if brush.Paint == nil && form.Amount.IsZero() {
				legend = append(legend, words.Pair.With(form.Spell(brush.Value), brush.Name))
			}
		}
		list := ui.E("div.spoken#spoken", ui.T("p", s.text(engine.Join(", ", legend...))))
		for row, line := range strings.Split(strings.TrimSpace(printed), "\n") {
			list.Add(ui.T("p", s.say(words.SpokenRow, engine.Index(row), line)))
		}
		return list
	})
}

// stillSeeking reports whether the frame changed a moment ago, and if so arranges another render.
func (s *stage) stillSeeking() bool {
	const pause = 250
	recent := s.session.Player.Resting() < pause
	if recent && !s.rereadSoon {
		s.rereadSoon = true
		s.runner.After(pause, func() { s.rereadSoon = false })
	}
	return recent
}
