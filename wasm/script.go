//go:build js && wasm

package main

import (
	"syscall/js"

	"kankan/engine"
	"kankan/internal/page"
	"kankan/wasm/internal/bridge"
)

// exportScript backs window.kankan. Each function ends with a callback that takes an error message and a result.
func exportScript(app *page.App) {
	withBoard := func(name string, do func(args []js.Value) any) {
		bridge.Export(name, func(args []js.Value) {
			reply := args[len(args)-1]
			if failure := app.Failure(); failure != "" {
				reply.Invoke(failure)
				return
			}
			reply.Invoke("", do(args))
		})
	}
	seek := func(index int) any {
		app.Do(func() { app.Seek(index) })
		return snapshot(app.Frame())
	}
	withBoard("frame", func([]js.Value) any { return snapshot(app.Frame()) })
	withBoard("seek", func(args []js.Value) any { return seek(args[0].Int()) })
	withBoard("step", func(args []js.Value) any { return seek(app.Frame().Index + args[0].Int()) })
	withBoard("link", func([]js.Value) any { return app.Link() })
	bridge.Export("open", func(args []js.Value) {
		options := engine.Options{}
		for name, value := range entries(args[3]) {
			options[name] = value.Int()
		}
		app.Do(func() {
			app.Load(args[0].String(), args[1].String(), args[2].String(), options, func(answer, frames int, failure string) {
				args[4].Invoke(failure, map[string]any{"answer": answer, "frames": frames})
			})
		})
	})
}

func snapshot(f page.Snapshot) map[string]any {
	return map[string]any{"index": f.Index, "round": f.Round, "phase": f.Phase, "caption": f.Caption, "board": f.Board}
}
