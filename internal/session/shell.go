package session

import (
	"kankan/engine"
	"kankan/internal/session/work"
)

// The panels, the debugging tools and the dialogs.
const (
	InputTab   = "input"
	ExploreTab = "explore"
	DebugTab   = "debug"
	RulesTab   = "rules"

	StressTool   = "stress"
	CompareTool  = "compare"
	MistakesTool = "mistakes"

	PickerDialog = "picker"
	ShareDialog  = "share"
	KeysDialog   = "keys"
	CopyDialog   = "copy"
)

// Where a visitor stands with the line that says what kankan is for. One who came by a link is not stopped by it.
const (
	Unmet    = ""
	Greeting = "greeting"
	Met      = "yes"
)

// ExploreList names the list in the explore panel, which belongs to one input.
const ExploreList = "explore"

// Shell is what is open and pointed at. Its exported fields are independent values that nothing else follows.
type Shell struct {
	Tool      string
	Dialog    string
	Greeting  string
	Query     string // in the picker
	Technique string // by which the picker is narrowed
	Standing  string // the mark by which it is
	Uncopied  string // what the clipboard refused
	Alert     engine.Text
	Pointed   *engine.Cell
	Panning   bool   // a drag moves the view, whatever else it would do
	History   string // the history that is unfolded
	Doomed    string // the text that one more press deletes from it

	RandomSize, RandomDensity, RandomSeed string
	LastRandom                            engine.Text

	runner work.Runner
	tab    string
	toast  engine.Text
	pages  map[string]int
}

// Tab is the panel on screen.
func (s *Shell) Tab() string { return s.tab }

// Close shuts the dialog.
func (s *Shell) Close() { s.Dialog, s.Query, s.Technique, s.Standing = "", "", "", "" }

// clear puts away what is only for the moment.
func (s *Shell) clear() {
	s.Close()
	s.Alert, s.toast, s.LastRandom, s.Doomed = engine.Text{}, engine.Text{}, engine.Text{}, ""
}

// Toast is the short message on screen, or the zero text.
func (s *Shell) Toast() engine.Text { return s.toast }

// Flash shows a short message for a while.
func (s *Shell) Flash(message engine.Text) {
	const milliseconds = 5000
	s.toast = message
	s.runner.After(milliseconds, func() {
		if s.toast == message {
			s.toast = engine.Text{}
		}
	})
}

// Page is the page that a list is turned to, counted from 0.
func (s *Shell) Page(list string) int { return s.pages[list] }

// TurnTo turns a list to a page.
func (s *Shell) TurnTo(list string, page int) {
	if s.pages == nil {
		s.pages = map[string]int{}
	}
	s.pages[list] = page
}
