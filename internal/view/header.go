package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

func (v *View) header() *ui.Node {
	s, k := v.session, v.kit
	current := ui.E("button.current#picker", ui.T("span", k.text(s.Desk.Input.Problem.Title)), icon(iconDown))
	language := button(".round#language", k.say(words.OtherShort), func() { s.Preferences.SetLanguage(k.say(words.OtherLanguage)) })
	themeIcon, themeName := themeLook(s.Preferences.Theme())
	return ui.E("header.top",
		ui.E("h1.brand", ui.E("i.logo"), ui.T("span", k.say(words.Name))),
		onClick(current, func() { s.Shell.Dialog = session.PickerDialog }).Set("aria-haspopup", "dialog", "title", k.say(words.PickProblem)),
		button(".primary#share", k.say(words.Share), v.openShare),
		language.Set("title", k.say(words.OtherName), "lang", k.say(words.OtherLanguage)),
		iconButton("#theme", themeIcon, k.say(themeName), v.nextTheme),
		iconButton(".wide-only#help", iconQuestion, k.say(words.Keys), func() { s.Shell.Dialog = session.KeysDialog }))
}

// welcome says what kankan is for, until the debugger has been found.
func (v *View) welcome() *ui.Node {
	s, k := v.session, v.kit
	if s.Shell.Greeting != session.Greeting {
		return nil
	}
	debug := func() {
		s.SelectTab(session.DebugTab)
		s.Shell.Tool = session.StressTool
		k.screen.Reveal("panel")
		k.screen.Focus("tab-debug")
	}
	return ui.E("aside.welcome#welcome", ui.T("p", k.say(words.Welcome)), button("#to-debugger", k.say(words.ToDebugger), debug),
		iconButton("#welcomed", iconClose, k.say(words.Close), s.Welcomed))
}

func themeLook(theme string) (path string, name *words.Phrase) {
	switch theme {
	case session.LightTheme:
		return iconSun, words.LightTheme
	case session.DarkTheme:
		return iconMoon, words.DarkTheme
	}
	return iconHalf, words.AutoTheme
}

func (v *View) nextTheme() {
	v.session.Preferences.NextTheme(v.kit.screen.PrefersDark())
	_, name := themeLook(v.session.Preferences.Theme())
	v.kit.flash(name)
}

func (v *View) openShare() {
	v.session.Sharing.Open()
	v.session.Shell.Dialog = session.ShareDialog
}

func (v *View) alert() *ui.Node {
	shell := &v.session.Shell
	if shell.Alert.IsZero() {
		return nil
	}
	dismiss := button("#dismiss", v.kit.say(words.CarryOn), func() { shell.Alert = engine.Text{} })
	return ui.E("div.alert", ui.T("span", v.kit.text(shell.Alert)), dismiss).Set("role", "alert")
}

// unsaved has no button: it goes only when the work is stored.
func (v *View) unsaved() *ui.Node {
	count := v.session.Store.Unsaved()
	if count == 0 {
		return nil
	}
	return ui.T("p.unsaved#unsaved", v.kit.say(words.Unsaved, count)).Set("role", "alert")
}
