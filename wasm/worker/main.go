//go:build js && wasm

// Command worker does the page's long jobs in a Web Worker. It is a program of
// its own so that the debugger is no part of the first download.
package main

import (
	"syscall/js"

	"kankan/engine/problems"
	"kankan/internal/jobs"
	"kankan/internal/jobs/debugging"
	"kankan/internal/protocol"
	"kankan/wasm/internal/bridge"
)

func post(kind string, message protocol.Record) {
	bridge.Object.Call("post", kind, bridge.Value(message))
}

func main() {
	answers := make(chan protocol.Record, 1)
	worker := &jobs.Worker{
		Find: problems.Find,
		Now:  bridge.Now,
		Pace: 100,
		Report: func(progress *protocol.Progress) bool {
			post("progress", protocol.Write(progress))
			return true
		},
	}
	python := func(trial *protocol.Trial) protocol.Record {
		post("ask", protocol.Write(trial))
		return <-answers
	}
	bridge.Export("answer", func(args []js.Value) { answers <- bridge.Record(args[0]) })
	bridge.Export("run", func(args []js.Value) {
		request := bridge.Record(args[0])
		// A job may wait for Python, which a callback from JavaScript must not.
		go func() { post("done", debugging.Run(worker, python, request)) }()
	})
	select {}
}
