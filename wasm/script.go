//go:build js && wasm

package main

import (
	"syscall/js"

	"kankan/engine"
	"kankan/internal/page"
	"kankan/wasm/internal/bridge"
)

// exportScript backs window.kankan. Each function ends with a callback that takes an error message and a result.
func exportScript(app *page.Page) {
	withBoard := func(name string, do func(args []js.Value, reply js.Value)) {
		bridge.Export(name, func(args []js.Value) {
			if reply, failure := args[len(args)-1], app.Failure(); failure != "" {
				reply.Invoke(failure)
			} else {
				do(args, reply)
			}
		})
	}
	seek := func(index int, reply js.Value) {
		app.Seek(index, func(failure string) { reply.Invoke(failure, snapshot(app.Frame())) })
	}
	withBoard("frame", func(_ []js.Value, reply js.Value) { reply.Invoke("", snapshot(app.Frame())) })
	withBoard("seek", func(args []js.Value, reply js.Value) { seek(args[0].Int(), reply) })
	withBoard("step", func(args []js.Value, reply js.Value) { seek(app.Frame().Index+args[0].Int(), reply) })
	withBoard("link", func(_ []js.Value, reply js.Value) { reply.Invoke("", app.Link()) })
	bridge.Export("open", func(args []js.Value) {
		app.Load(args[0].String(), args[1].String(), args[2].String(), readOptions(args[3]), func(best engine.Solution, frames int, failure string) {
			args[4].Invoke(failure, map[string]any{"answer": best.Answer, "output": best.Text(), "frames": frames})
		})
	})
	bridge.Export("debug", func(args []js.Value) {
		app.Debug(readDebugging(args[0].String(), args[1]), func(result map[string]any, failure string) { args[2].Invoke(failure, result) })
	})
}

func readOptions(given js.Value) engine.Options {
	options := engine.Options{}
	for _, name := range bridge.Keys(given) {
		options[name] = given.Get(name).Int()
	}
	return options
}

func readDebugging(problem string, given js.Value) page.Debugging {
	d := page.Debugging{
		Problem: problem, Language: given.Get("language").String(), Source: given.Get("source").String(),
		Options: readOptions(given.Get("options")), Seed: given.Get("seed").Int(),
	}
	if input := given.Get("input"); !input.IsUndefined() {
		text := input.String()
		d.Input = &text
	}
	return d
}

func snapshot(f page.Snapshot) map[string]any {
	frame := map[string]any{"index": f.Index, "round": f.Round, "phase": f.Phase, "caption": f.Caption, "board": f.Board}
	if f.Step != 0 {
		frame["step"] = f.Step
	}
	return frame
}
