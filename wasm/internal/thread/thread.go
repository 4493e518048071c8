//go:build js && wasm

// Package thread is a Go program's side of web/src/workers/engine.js.
package thread

import (
	"kankan/internal/catalogue"
	"kankan/internal/jobs"
	"kankan/internal/protocol"
	"kankan/wasm/internal/bridge"
	"kankan/wasm/internal/group"
)

// Post sends a message to the page.
func Post(kind string, message protocol.Record) {
	bridge.Object.Call("post", kind, bridge.Value(message))
}

// Worker does jobs on the program's problems, and posts their progress.
func Worker() *jobs.Worker {
	return &jobs.Worker{
		Find: (&catalogue.Catalogue{Built: group.Problems}).Find,
		Now:  bridge.Now,
		Pace: 100,
		Report: func(progress *protocol.Progress) bool {
			Post("progress", protocol.Write(progress))
			return true
		},
	}
}
