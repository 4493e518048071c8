//go:build js && wasm

// Command wasm is the browser program: it binds the page to the document, the
// storage and the address. web/src/programs.js starts one for each group of
// problems. In a worker it searches instead, so that a search needs no second download.
package main

import (
	"syscall/js"

	"kankan/internal/catalogue"
	"kankan/internal/page"
	"kankan/internal/session"
	"kankan/internal/ui"
	"kankan/wasm/internal/bridge"
	"kankan/wasm/internal/group"
	"kankan/wasm/internal/thread"
)

func main() {
	if setup := bridge.Object.Get("setup"); setup.Truthy() {
		showPage(readSetup(setup))
	} else {
		worker := thread.Worker()
		bridge.Export("run", func(args []js.Value) { thread.Post("done", worker.Search(bridge.Record(args[0]))) })
	}
	select {}
}

func readSetup(given js.Value) page.Setup {
	setup := page.Setup{
		Setup: session.Setup{
			Catalogue: &catalogue.Catalogue{Entries: catalogue.Read(given.Get("catalogue").String()), Built: group.Problems},
			Home:      given.Get("home").String(), Base: given.Get("base").String(), Language: given.Get("language").String(),
			Python: given.Get("python").Bool(), GIF: given.Get("gif").Bool(), ReducedMotion: given.Get("reducedMotion").Bool(),
			CppBytes: given.Get("cppBytes").Int(), Downloads: given.Get("downloads").String(),
			Embed: given.Get("embed").Bool(), Text: given.Get("text").String(),
		},
		Params: bridge.Record(given.Get("params")), Asleep: given.Get("asleep").Bool(),
		Browser: &shelf{given.Get("browser")}, Tab: &shelf{given.Get("tab")},
	}
	setup.Hash, setup.Mark = address()
	return setup
}

func showPage(setup page.Setup) {
	var app *page.Page
	host := &browser{tasks: map[int]listeners{}}
	host.tree = newTree("root", func(change func()) { app.Do(change) })
	bridge.Export("hear", func(args []js.Value) { host.hear(args[0].Int(), args[1].Bool(), bridge.Record(args[2])) })
	app = page.New(host, setup)
	exportEvents(app, host)
	exportHandover(app)
	exportScript(app)
}

// exportEvents takes the window's events, which go to the program that is awake.
func exportEvents(app *page.Page, host *browser) {
	bridge.Export("popstate", func([]js.Value) { app.Navigate(address()) })
	bridge.Export("storage", func([]js.Value) { app.HearOtherTab() })
	bridge.Export("beforeunload", func(args []js.Value) {
		if app.Unload() {
			args[0].Call("preventDefault")
		}
	})
	bridge.Export("keydown", func(args []js.Value) {
		if e := args[0]; !e.Get("defaultPrevented").Truthy() && !e.Get("altKey").Truthy() {
			host.dispatch(e, ui.Handler{Type: "keydown", Do: app.Key})
		}
	})
}

func exportHandover(app *page.Page) {
	bridge.Export("tell", func(args []js.Value) { args[0].Invoke(bridge.Value(app.Handover())) })
	bridge.Export("sleep", func([]js.Value) { app.Sleep() })
	bridge.Export("enter", func(args []js.Value) {
		hash, mark := address()
		app.Enter(bridge.Record(args[0]), hash, mark)
	})
}
