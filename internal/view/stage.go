package view

import (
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
	drawn   *engine.Scene
	sheet   engine.Sheet // what its cells hold; of a run, just the board
	overlay []engine.Fill
	edges   []engine.Edge
	mode    string // what a drag means; it moves the view by default
	title   string
	tone    string // of the title of a second board: "wrong" or "plain"
	dated   bool   // it is of an earlier frame
	absent  string // why it is empty
}

// stillRun is the run of a scene that no frame comes before.
const stillRun = -1

// mark frames the cells that show some places of one grid.
func (p *picture) mark(role engine.Role, style engine.Style, layer int, cells ...engine.Cell) {
	for _, cell := range cells {
		if at, shown := p.drawn.Show(engine.Place{Layer: layer, Cell: cell}); shown {
			p.overlay = append(p.overlay, engine.Fill{At: at, Role: role, Style: style})
		}
	}
}

func (s *stage) board(spec string, p *picture) *ui.Node {
	pace := player.Speeds[s.session.Player.Speed()].Pace
	return ui.E("k-board"+spec).Set("role", "img", "origin", s.origin(), "pace", itoa(pace),
		".overlay", wire.Fills(p.overlay), ".edges", wire.Edges(p.edges), ".scene", p.scene, ".view", s.session.Camera).
		On("view", func(e *ui.Event) { s.session.Camera = e.Value })
}

// pictures returns the main board, and the wrong one beside it or nil.
func (s *stage) pictures() (main, rival *picture) {
	if !s.session.ShowsRun() {
		return s.sketch(), nil
	}
	if main, rival = s.runPictures(); rival == nil && s.session.Exploring() {
		s.readyToExplore(main)
	}
	return main, rival
}

// runPictures is pictures for the player's frame, whatever is on the stage.
func (s *stage) runPictures() (main, rival *picture) {
	p := s.session.Player
	frame := p.Frame()
	if locale := s.preferences.Locale(); s.stamp != p.Stamp() || s.locale != locale {
		s.stamp, s.locale = p.Stamp(), locale
		s.own = wire.Scene(frame.Scene, p.Take(), frame.Index, locale)
		if twin := p.Twin(); twin != nil {
			s.twin = wire.Scene(twin.Scene, p.Take(), twin.Index, locale)
		}
	}
	main = &picture{scene: s.own, drawn: &frame.Scene, sheet: engine.Sheet{Grid: frame.Board}}
	return main, s.rival(main)
}

func (s *stage) readyToExplore(main *picture) {
	if explorer := s.session.Explorer; explorer.Steers() {
		main.mode = "swipe"
	} else if explorer.Picks() {
		main.mode = "drag"
		if held, ok := explorer.Held(); ok {
			main.overlay = []engine.Fill{{At: held, Role: engine.Accent, Style: engine.Outline}}
		}
	}
}

// sketch is the text's own board, for editing or with its faults marked.
func (s *stage) sketch() *picture {
	doc, editor := s.session.Desk.Input, s.session.Desk.Editor
	sheet := editor.Sheet()
	scene := doc.Problem.Sketch(sheet)
	p := &picture{drawn: &scene, sheet: sheet}
	if fault := doc.Fault(); fault != nil && editor.Ready() {
		p.mark(engine.Bad, engine.Dashed, fault.Layer, fault.Cells...)
	}
	scene.Focus, scene.Follow = nil, false
	if editor.On() && editor.Ready() {
		s.markCursor(p)
	}
	p.scene = s.still(scene)
	return p
}

// markCursor readies a sketch for painting.
func (s *stage) markCursor(p *picture) {
	editor := s.session.Desk.Editor
	cursor, listing := editor.Cursor(), editor.Tools()[editor.Tool()].Listing
	at, _ := p.drawn.Show(cursor)
	walls := listing != nil && listing.Walls
	if p.mode = "paint"; editor.Followed() {
		p.drawn.Focus = []engine.Cell{at}
	}
	if selected, has := editor.Selected(); has {
		p.mark(engine.Accent, engine.Soft, 0, listing.Cell(p.sheet.Listings[selected.Listing][selected.Row], 0))
	}
	if walls {
		p.mark(engine.Accent, engine.Soft, cursor.Layer, cursor.Cell)
		p.edges = []engine.Edge{{At: at, Side: editor.Side(), Role: engine.Accent, Style: engine.Dashed}}
	} else {
		p.mark(engine.Accent, engine.Outline, cursor.Layer, cursor.Cell)
	}
}

// heading is the title of a second board.
func (p *picture) heading() string {
	if p.tone == "wrong" {
		return "✗ " + p.title
	}
	return p.title
}

func (s *stage) second(p *picture) *ui.Node {
	board := s.board("#rival", p).Set("aria-label", p.title).Flag("data-dated", p.dated || p.absent != "")
	return ui.E("figure", ui.T("figcaption."+p.tone, p.heading()), board, ui.T("p.older", p.absent).If(p.absent != ""))
}

func (s *stage) boards() *ui.Node {
	desk := s.session.Desk
	main, rival := s.pictures()
	tools := s.tools(main)
	board := s.board("#board", main).Flag("playing", s.session.Player.Playing()).
		Set("mode", main.mode, "tabindex", "0", "aria-describedby", "spoken", "aria-label", s.say(words.BoardSize, main.sheet.Grid.Rows, main.sheet.Grid.Cols)).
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
		boards.Add(ui.E("figure", ui.T("figcaption.right", "✓ "+main.title), board), s.second(rival))
	}
	return boards.Add(tools, s.stepper(), s.spokenBoard(main.sheet.Grid))
}
