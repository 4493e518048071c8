//go:build js && wasm

// Command wasm is the browser program: it binds the page's state to the
// document and the URL hash. web/src/engine.js starts it.
package main

import (
	"syscall/js"

	"kankan/internal/page"
	"kankan/internal/ui"
	"kankan/wasm/internal/bridge"
)

func entries(object js.Value) map[string]js.Value {
	found := map[string]js.Value{}
	for _, key := range bridge.Strings(js.Global().Get("Object").Call("keys", object)) {
		found[key] = object.Get(key)
	}
	return found
}

func main() {
	given := bridge.Object.Get("setup")
	setup := page.Setup{
		Base: given.Get("base").String(), Hash: currentHash(), Language: given.Get("language").String(),
		Python: given.Get("python").Bool(), GIF: given.Get("gif").Bool(), ReducedMotion: given.Get("reducedMotion").Bool(),
		Embed: given.Get("embed").Bool(), Text: given.Get("text").String(), Params: map[string]string{},
	}
	for name, value := range entries(given.Get("params")) {
		setup.Params[name] = value.String()
	}
	var app *page.App
	host := &browser{tasks: map[int][2]func([]string){}}
	host.tree = newTree("root", func(change func()) { app.Do(change) })
	bridge.Export("hear", func(args []js.Value) { host.hear(args[0].Int(), args[1].Bool(), bridge.Strings(args[2])) })
	app = page.New(host, setup)

	onWindow("hashchange", func(js.Value) { app.Do(func() { app.Navigate(currentHash()) }) })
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
