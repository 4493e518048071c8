// Package page is the page as a state machine: which input, plan and frame are
// current, and the ui.Node tree that shows them. It needs no browser.
package page

import (
	"strings"

	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
)

// Host is the browser, as far as the page needs it. It never calls back before a method has returned.
type Host interface {
	// Start runs one of the tasks in web/src/tasks.js. A reply's first string is an error, or empty.
	Start(task string, args []string, progress, done func([]string)) (cancel func())
	After(milliseconds int, do func())
	Load(key string) string
	// Save reports false where storage is blocked or full.
	Save(key, value string) bool
	SetHash(hash string, push bool)
	Render(*ui.Node)
}

// Setup is what the page knows at its start.
type Setup struct {
	Base          string // the site's address, ending in a slash
	Hash          string
	Language      string // the browser's
	Python, GIF   bool   // whether the build has these extras
	ReducedMotion bool

	Embed  bool
	Params map[string]string // an embed's options
	Text   string            // the input of a <kankan-board>
}

// App is the whole state of the page.
type App struct {
	host  Host
	setup Setup
	depth int // of nested calls to Do

	locale  engine.Locale
	theme   string
	dressed string
	tab     string
	dialog  string
	query   string
	alert   engine.Text
	toast   engine.Text
	toasts  int
	unsaved bool

	documents map[string]*document
	doc       *document
	address   address
	player    player
	editor    editor
	explorer  explorer
	debugger  debugger
	sharing   sharing
	previews  []*ui.Node

	lookingAgain bool
}

// New starts the page and renders its first frame.
func New(host Host, setup Setup) *App {
	a := &App{host: host, setup: setup, tab: "input", theme: "auto", documents: map[string]*document{}}
	a.locale.English = !strings.HasPrefix(setup.Language, "ko")
	a.player.speed = normalSpeed
	a.editor.brush = 1
	a.Do(func() {
		if setup.Embed {
			a.startEmbed()
			return
		}
		a.loadPreferences()
		a.Navigate(setup.Hash)
	})
	return a
}

// Do runs a change of state and renders the result. A panic in either leaves a message and a working page.
func (a *App) Do(change func()) {
	a.depth++
	a.guard(change)
	if a.depth--; a.depth > 0 {
		return
	}
	for range 2 {
		if a.guard(func() { a.refresh(); a.host.Render(a.view()) }) {
			return
		}
		// Whatever could not be shown is put away, so that the second try shows the message.
		a.tab, a.dialog, a.editor.on, a.debugger.duel, a.debugger.report = "input", "", false, nil, nil
	}
}

func (a *App) guard(do func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			a.alert, a.player.playing = jobs.PanicText(cause), false
			a.settle(a.text(a.alert))
		}
	}()
	do()
	return true
}

// refresh starts whatever the new state calls for.
func (a *App) refresh() {
	title := a.say("칸칸", "kankan")
	if a.doc != nil {
		title = a.text(a.doc.problem.Title) + " · " + title
		a.refreshExplorer()
		a.followAddress()
	}
	if look := []string{a.say("ko", "en"), a.theme, title}; strings.Join(look, " ") != a.dressed {
		a.dressed = strings.Join(look, " ")
		a.tell("dress", look...)
	}
}

func (a *App) text(t engine.Text) string { return t.In(a.locale) }

//go:noinline
func (a *App) say(ko, en string, args ...any) string { return a.text(engine.Say(ko, en, args...)) }

func (a *App) after(milliseconds int, do func()) { a.host.After(milliseconds, func() { a.Do(do) }) }

// tell starts a task whose reply does not matter.
func (a *App) tell(task string, args ...string) {
	a.host.Start(task, args, func([]string) {}, func([]string) {})
}

// flash shows a short message for a while.
func (a *App) flash(message engine.Text) {
	a.toast = message
	a.toasts++
	shown := a.toasts
	a.after(4000, func() {
		if a.toasts == shown {
			a.toast = engine.Text{}
		}
	})
}

// copy puts text on the clipboard, or in front of the user where the browser refuses.
func (a *App) copy(text string) {
	a.host.Start("copy", []string{text}, nil, func(reply []string) {
		a.Do(func() {
			if reply[0] == "" {
				a.flash(engine.Say("복사했습니다.", "Copied."))
				return
			}
			a.sharing.uncopied, a.dialog = text, "copy"
		})
	})
}
