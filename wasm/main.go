//go:build js && wasm

// Command wasm is the browser program: it binds the page to the document, the
// storage and the address. web/src/engine.js starts it.
package main

import (
	"syscall/js"

	"kankan/engine/problems"
	"kankan/internal/page"
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/wasm/internal/bridge"
)

func readSetup(given js.Value) page.Setup {
	setup := page.Setup{
		Setup: session.Setup{
			Problems: problems.All(), Find: problems.Find, Base: given.Get("base").String(), Language: given.Get("language").String(),
			Python: given.Get("python").Bool(), GIF: given.Get("gif").Bool(), ReducedMotion: given.Get("reducedMotion").Bool(),
			Embed: given.Get("embed").Bool(), Text: given.Get("text").String(),
		},
		Params:  bridge.Record(given.Get("params")),
		Browser: &shelf{given.Get("browser")}, Tab: &shelf{given.Get("tab")},
	}
	setup.Hash, setup.Mark = address()
	return setup
}

func main() {
	var app *page.Page
	host := &browser{tasks: map[int]listeners{}}
	host.tree = newTree("root", func(change func()) { app.Do(change) })
	bridge.Export("hear", func(args []js.Value) { host.hear(args[0].Int(), args[1].Bool(), bridge.Record(args[2])) })
	app = page.New(host, readSetup(bridge.Object.Get("setup")))

	// Unlike hashchange, this also comes between two entries of one address.
	onWindow("popstate", func(js.Value) { app.Navigate(address()) })
	onWindow("storage", func(js.Value) { app.HearOtherTab() })
	onWindow("beforeunload", func(e js.Value) {
		if app.Unsaved() {
			e.Call("preventDefault")
		}
	})
	onWindow("keydown", func(e js.Value) {
		if !e.Get("defaultPrevented").Truthy() && !e.Get("altKey").Truthy() {
			host.dispatch(e, ui.Handler{Type: "keydown", Do: app.Key})
		}
	})
	exportScript(app)
	select {}
}

func onWindow(event string, do func(js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args[0])
		return nil
	}))
}
