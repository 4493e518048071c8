//go:build js && wasm

// Command worker does the page's long jobs in a Web Worker. It is a program of
// its own so that the debugger is no part of the first download.
package main

import (
	"syscall/js"

	"kankan/internal/jobs"
	"kankan/wasm/internal/bridge"
)

func post(kind string, message []string) { bridge.Object.Call("post", kind, bridge.Array(message)) }

func main() {
	answers := make(chan []string, 1)
	peer := jobs.Peer{
		Pace: 100,
		Report: func(progress []string) bool {
			post("progress", progress)
			return true
		},
		Python: func(input, milliseconds string) []string {
			post("ask", []string{input, milliseconds})
			return <-answers
		},
	}
	bridge.Export("answer", func(args []js.Value) { answers <- bridge.Strings(args[0]) })
	bridge.Export("run", func(args []js.Value) {
		request := bridge.Strings(args[0])
		// A job may wait for Python, which a callback from JavaScript must not.
		go func() { post("done", jobs.Run(request, peer)) }()
	})
	select {}
}
