// Package session is the state of the page: a desk for each problem, and one
// player. It has no nodes and no prose. A change is made to one part, and Sync
// then carries it downstream: document, player, the tools, the address.
package session

import (
	"kankan/engine"
	"kankan/internal/catalogue"
	"kankan/internal/hash"
	"kankan/internal/language"
	"kankan/internal/protocol"
	"kankan/internal/session/debugger"
	"kankan/internal/session/drafts"
	"kankan/internal/session/editor"
	"kankan/internal/session/explorer"
	"kankan/internal/session/offline"
	"kankan/internal/session/player"
	"kankan/internal/session/sharing"
	"kankan/internal/session/work"
)

// leadIn is how many frames play before a wrong step: enough to see it come, and few enough not to wait.
const leadIn = 2

// Setup is what the page knows at its start.
type Setup struct {
	Catalogue     *catalogue.Catalogue
	Base          string // the site's address, ending in a slash
	Home          string // the problem whose own page this is, if any
	Language      string // the browser's
	Python, GIF   bool   // whether the build has these extras
	CppBytes      int    // the download of the C++ compiler, or 0 if the build lacks it
	Downloads     string // where the command can be had, if the build was told
	ReducedMotion bool
	Embed         bool
	Table         bool   // an embed shows the frame's table
	Text          string // the content of a <kankan-board>
}

// Runs reports whether the page itself can run a language.
func (s *Setup) Runs(l *language.Language) bool {
	return l == language.Python && s.Python || l == language.Cpp && s.CppBytes > 0
}

// Desk is all that belongs to one problem. It is kept while another is open.
type Desk struct {
	Input    *drafts.Document
	Editor   *editor.Editor
	Debugger *debugger.Debugger

	left hash.Link // what was playing when another problem took over
}

// Session is the parts of the page's state.
type Session struct {
	Setup       Setup
	Store       *drafts.Store
	Preferences Preferences
	Shell       Shell
	Desk        *Desk // nil while asleep, and in an embed that has no board
	Player      *player.Player
	Explorer    *explorer.Explorer
	Sharing     *sharing.Sharing
	Travel      Travel
	Offline     *offline.Offline
	Backup      Backup
	Runner      work.Runner
	Camera      string // as in hash.View

	linked  linkedStill
	desks   map[string]*Desk
	address address
	place   string // as last noted
}

// New returns a session with no problem open. An embed has no address bar.
func New(setup Setup, runner work.Runner, store *drafts.Store, bar AddressBar) *Session {
	s := &Session{Setup: setup, Store: store, Runner: runner, Player: player.New(runner), desks: map[string]*Desk{}}
	s.Preferences = loadPreferences(store, setup.Language)
	s.Shell = Shell{runner: runner, tab: InputTab, Tool: StressTool, Greeting: store.Preference(welcomed)}
	s.Sharing = sharing.New(runner, s.Player)
	s.Travel, s.Offline = Travel{runner: runner}, offline.New(runner)
	s.address = address{bar: bar, runner: runner, store: store}
	return s
}

// Sync brings every part up to date with the one before it.
func (s *Session) Sync() {
	if s.Desk == nil {
		return
	}
	doc := s.Desk.Input
	if s.Player.Input() != doc.Good() {
		s.Player.Play(doc.Good(), "", engine.Position{})
	}
	if s.Explorer == nil || s.Explorer.Input() != doc.Good() {
		s.leaveInput()
	}
	if !s.ShowsRun() {
		s.Player.Pause()
	}
	if s.Player.Playing() {
		// A board that is worth watching is worth keeping.
		doc.History().Seal()
	}
	s.Desk.Debugger.Follow()
	s.Player.StopAt(s.wrongFrame())
	s.Sharing.Follow()
	if s.Setup.Embed {
		return
	}
	s.Player.NeedAnswer()
	if s.Exploring() {
		s.Explorer.Prepare()
	}
	if s.Awaiting(s.Desk) {
		s.Desk.Debugger.Stress.See()
	}
	if s.Debugging() {
		s.Welcomed()
	}
	picking := s.Shell.Dialog == PickerDialog
	s.Offline.Follow(picking)
	if s.Travel.follow(picking); !s.Travel.byAddress() {
		s.address.follow(s.Desk, s.Link(), !s.Shell.Alert.IsZero())
	}
	s.notePlace()
}

func (s *Session) leaveInput() {
	if s.Explorer != nil {
		s.Explorer.Task.Stop()
	}
	s.Explorer = explorer.New(s.Runner, s.Player)
	s.Shell.TurnTo(ExploreList, 0)
}

// ShowsRun reports whether the stage has the player's run, and not a board that is being edited or is at fault.
func (s *Session) ShowsRun() bool { return !s.Desk.Editor.On() && s.Desk.Input.Fault() == nil }

// Exploring reports whether the board takes the explorer's gestures and keys.
func (s *Session) Exploring() bool {
	return s.Shell.tab == ExploreTab && s.ShowsRun() && s.Player.Twin() == nil
}

// Awaiting reports whether the user is looking at a desk's stress test.
func (s *Session) Awaiting(desk *Desk) bool {
	return s.Desk == desk && s.Debugging() && s.Shell.Dialog == ""
}

// Debugging reports whether the panel has the user's code.
func (s *Session) Debugging() bool { return s.Shell.tab == DebugTab && s.Shell.Tool == StressTool }

// Watch is the run of the user's program that stands beside the true one, or nil.
func (s *Session) Watch() *protocol.Watch {
	if !s.Debugging() || !s.ShowsRun() || s.Desk.Debugger.Comparison.Shown() {
		return nil
	}
	return s.Desk.Debugger.Stress.Watch()
}

// wrongFrame is the program's first wrong step while the user looks for it, and otherwise 0.
func (s *Session) wrongFrame() int {
	if !s.Debugging() {
		return 0
	}
	return s.Desk.Debugger.Stress.WrongFrame()
}

// Open goes to a problem's desk, as it was left.
func (s *Session) Open(p *engine.Problem) {
	s.Travel.GiveUp()
	desk := s.desks[p.ID]
	if desk != nil && desk == s.Desk {
		return
	}
	s.leaveDesk()
	if desk == nil {
		doc := s.Store.OpenDocument(p)
		desk = &Desk{Input: doc, Editor: editor.New(doc), Debugger: debugger.New(s.Runner, s.Player, s.Store, doc)}
		if !s.Setup.ReducedMotion {
			desk.Debugger.LeadIn(leadIn)
		}
		s.desks[p.ID] = desk
	}
	s.Desk, s.Shell.Pointed, s.Shell.pages = desk, nil, nil
	desk.Input.Read()
	s.play(desk.left)
}

func (s *Session) leaveDesk() {
	if s.Desk != nil {
		s.Desk.left = s.frame()
		s.Desk.Debugger.Leave()
		s.Desk.Editor.Switch(false)
	}
}

// SelectTab shows a panel. Editing goes on only beside the text.
func (s *Session) SelectTab(tab string) {
	if s.Shell.tab = tab; tab != InputTab {
		s.Desk.Editor.Switch(false)
	}
}

// Edit begins or ends editing.
func (s *Session) Edit(on bool) {
	s.Shell.Panning = false
	if s.Desk.Editor.Switch(on); on {
		s.Shell.tab = InputTab
	}
}

// Retreat puts away all but the board and the text, for when something cannot be shown.
func (s *Session) Retreat() {
	s.Shell.Close()
	s.Edit(false)
	s.SelectTab(InputTab)
	s.Desk.Debugger.Leave()
}

// Welcomed puts the first visit's line away for good.
func (s *Session) Welcomed() {
	if s.Shell.Greeting == Unmet || s.Shell.Greeting == Greeting {
		s.Shell.Greeting = Met
		s.Store.Prefer(welcomed, Met)
	}
}

// HearOtherTab takes in a change that another tab has made to the storage.
func (s *Session) HearOtherTab() {
	s.Store.Retry()
	for _, desk := range s.desks {
		desk.Input.History().Refresh()
		desk.Debugger.Stress.Code.Refresh()
		desk.Debugger.Comparison.Print.Refresh()
	}
}
