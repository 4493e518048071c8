// Package view turns a session into nodes. Rendering only reads the session:
// it changes through the handlers alone, and each panel is given just its own parts.
package view

import (
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// View shows one session. All that it keeps is what would be costly to build again.
type View struct {
	session *session.Session
	kit     *kit
	stage   stage
	charts  memo
	table   tableRoom
	dressed [3]string
}

// New returns the view of a session.
func New(s *session.Session, screen ui.Screen) *View {
	k := &kit{screen: screen, shell: &s.Shell, preferences: &s.Preferences, runner: s.Runner}
	return &View{session: s, kit: k, stage: stage{kit: k, session: s}}
}

// Render returns the whole page.
func (v *View) Render() *ui.Node {
	s, k := v.session, v.kit
	v.dress()
	if s.Setup.Embed {
		return v.embed()
	}
	status := status{k, s}
	return ui.E("div.app", v.header(), v.welcome(), v.alert(), k.travel(s, false), v.unsaved(),
		ui.E("main",
			ui.E("section.stage", v.stage.boards(), v.stage.inspector(), v.stage.controls()).Set("aria-label", k.say(words.Player)),
			ui.E("div.side", status.card(), status.details(&v.table), v.panel())),
		v.dialog(), k.toast().If(s.Shell.Dialog == ""))
}

// dress sets what lies outside the nodes: the document's language, theme and title.
func (v *View) dress() {
	title := v.kit.say(words.Name)
	if desk := v.session.Desk; desk != nil {
		title = v.kit.text(desk.Input.Problem.Title) + " · " + title
	}
	if look := [...]string{v.kit.say(words.Language), v.session.Preferences.Theme(), title}; look != v.dressed {
		v.dressed = look
		v.kit.screen.Dress(look[0], look[1], look[2])
	}
}

func (v *View) panel() *ui.Node {
	s, k := v.session, v.kit
	var body *ui.Node
	switch s.Shell.Tab() {
	case session.ExploreTab:
		body = (&explorePanel{k, s, &v.charts}).render()
	case session.DebugTab:
		body = (&debugPanel{k, s, s.Desk.Debugger, s.Desk.Input}).render()
	case session.RulesTab:
		body = k.rules(s.Desk.Input.Problem, s.Player.Frame().Phase)
	default:
		body = (&inputPanel{k, s, s.Desk.Input}).render()
	}
	pick := func(tab string) {
		s.SelectTab(tab)
		k.screen.Reveal("panel")
	}
	tabs := switcher("tab", k.say(words.Tools), s.Shell.Tab(), pick,
		choice{session.InputTab, k.say(words.Input)}, choice{session.ExploreTab, k.say(words.Explore)},
		choice{session.DebugTab, k.say(words.Debug)}, choice{session.RulesTab, k.say(words.Rules)})
	if s.Desk.Debugger.Stress.Unseen() {
		const debugTab = 2
		tabs.Kids[debugTab].Add(ui.E("i.news#news").Set("role", "img", "aria-label", k.say(words.ResultIsIn)))
	}
	body.Set("class", "panel-body", "id", "panel-"+s.Shell.Tab())
	return ui.E("section.card.panel#panel", tabs, body).Set("aria-label", k.say(words.Tools))
}

func (v *View) dialog() *ui.Node {
	s, k := v.session, v.kit
	var title *words.Phrase
	var body *ui.Node
	switch s.Shell.Dialog {
	case session.PickerDialog:
		title, body = words.PickProblem, (&picker{k, s}).render()
	case session.ShareDialog:
		title, body = words.Share, (&shareDialog{k, s, s.Sharing, &v.stage}).render()
	case session.KeysDialog:
		title, body = words.Keys, k.keyList()
	case session.CopyDialog:
		text := ui.E("textarea.code#uncopied").Set("readonly", "", "rows", "8", "autofocus", "", ".value", s.Shell.Uncopied)
		title, body = words.CopyYourself, labelled(k.say(words.NoClipboard), text)
	default:
		return nil
	}
	heading := ui.E("div.title", ui.T("h2#dialog-title", k.say(title)), iconButton("#close", iconClose, k.say(words.Close), s.Shell.Close))
	return ui.E("dialog#dialog-"+s.Shell.Dialog, heading, body, k.toast()).
		Set("aria-labelledby", "dialog-title").On("close", func(*ui.Event) { s.Shell.Close() })
}

// memo keeps a part of the view that is costly to build while its key stays the same.
type memo struct {
	key  string
	node *ui.Node
}

func (m *memo) get(key string, build func() *ui.Node) *ui.Node {
	if m.key != key || m.node == nil {
		m.key, m.node = key, build()
	}
	return m.node
}
