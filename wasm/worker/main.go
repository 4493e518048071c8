//go:build js && wasm

// Command worker does the debugger's jobs in a Web Worker. It is a program of
// its own so that the debugger is no part of the first download.
package main

import (
	"syscall/js"

	"kankan/internal/jobs/debugging"
	"kankan/internal/protocol"
	"kankan/wasm/internal/bridge"
	"kankan/wasm/internal/thread"
)

func main() {
	worker, answers := thread.Worker(), make(chan protocol.Record, 1)
	ask := func(request protocol.Request) protocol.Record {
		thread.Post("ask", protocol.Write(request))
		return <-answers
	}
	bridge.Export("answer", func(args []js.Value) { answers <- bridge.Record(args[0]) })
	bridge.Export("run", func(args []js.Value) {
		request := bridge.Record(args[0])
		// A job may wait for the user's program, which a callback from JavaScript must not.
		go func() { thread.Post("done", debugging.Run(worker, ask, request)) }()
	})
	select {}
}
