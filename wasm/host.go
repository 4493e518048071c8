//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"

	"kankan/internal/protocol"
	"kankan/wasm/internal/bridge"
)

// browser is the page's host. web/src/programs.js puts together the other side.
type browser struct {
	*tree
	tasks  map[int]listeners // those still wanted
	lastID int
}

type listeners struct{ progress, done func(protocol.Record) }

func (b *browser) Start(request protocol.Record, progress, done func(protocol.Record)) func() {
	b.lastID++
	id := b.lastID
	b.tasks[id] = listeners{progress, done}
	bridge.Object.Call("start", id, bridge.Value(request))
	return func() {
		delete(b.tasks, id)
		bridge.Object.Call("cancel", id)
	}
}

func (b *browser) hear(id int, done bool, message protocol.Record) {
	task, wanted := b.tasks[id]
	if wanted && done {
		delete(b.tasks, id)
		task.done(message)
	} else if wanted {
		task.progress(message)
	}
}

// After uses the browser's timer: a Go timer that is already due would run on without letting the page paint.
func (b *browser) After(milliseconds int, do func()) {
	b.Start(protocol.Record{"kind": "wait", "milliseconds": strconv.Itoa(milliseconds)}, nil, func(protocol.Record) { do() })
}

func (b *browser) Now() int { return bridge.Now() }

func (b *browser) SetAddress(hash, mark string, push bool) {
	bridge.Object.Call("setAddress", hash, mark, push)
}

func (b *browser) Handover() protocol.Record { return bridge.Record(bridge.Object.Call("handover")) }
func (b *browser) TakeOver()                 { bridge.Object.Call("takeOver") }

// act calls an action of web/src/screen.js, once Go has returned and so has rendered what it refers to.
func act(action ...any) { bridge.Object.Call("act", action...) }

func (b *browser) Focus(id string)                     { act("focus", id) }
func (b *browser) Select(id string, from, to int)      { act("select", id, from, to) }
func (b *browser) Reveal(id string)                    { act("reveal", id) }
func (b *browser) ShowLine(id string, line int)        { act("showLine", id, line) }
func (b *browser) Zoom(in bool)                        { act("zoom", in) }
func (b *browser) Browse(id string)                    { act("browse", id) }
func (b *browser) Dress(language, theme, title string) { act("dress", language, theme, title) }
func (b *browser) PrefersDark() bool                   { return bridge.Object.Call("prefersDark").Bool() }

// shelf is a storage of web/src/storage.js.
type shelf struct{ storage js.Value }

func (s *shelf) Get(key string) string       { return s.storage.Call("get", key).String() }
func (s *shelf) Set(key, value string) bool  { return s.storage.Call("set", key, value).Bool() }
func (s *shelf) Remove(key string)           { s.storage.Call("remove", key) }
func (s *shelf) Keys(prefix string) []string { return bridge.Strings(s.storage.Call("keys", prefix)) }

func address() (hash, mark string) {
	now := bridge.Object.Call("address")
	return now.Get("hash").String(), now.Get("mark").String()
}
