//go:build js && wasm

package main

import (
	"strconv"
	"strings"

	"honnef.co/go/js/dom/v2"

	"kankan/wasm/internal/bridge"
)

// browser is the page's host.
type browser struct {
	*tree
	tasks  map[int][2]func([]string) // progress and done, of the tasks still wanted
	lastID int
}

func (b *browser) Start(task string, args []string, progress, done func([]string)) func() {
	b.lastID++
	id := b.lastID
	b.tasks[id] = [2]func([]string){progress, done}
	bridge.Object.Call("start", id, task, bridge.Array(args))
	return func() {
		delete(b.tasks, id)
		bridge.Object.Call("cancel", id)
	}
}

func (b *browser) hear(id int, done bool, message []string) {
	listeners, wanted := b.tasks[id]
	if wanted && done {
		delete(b.tasks, id)
		listeners[1](message)
	} else if wanted {
		listeners[0](message)
	}
}

// After uses the browser's timer: a Go timer that is already due would run on without letting the page paint.
func (b *browser) After(milliseconds int, do func()) {
	b.Start("wait", []string{strconv.Itoa(milliseconds)}, nil, func([]string) { do() })
}

func (b *browser) Load(key string) string { return bridge.Object.Call("load", key).String() }

func (b *browser) Save(key, value string) bool { return bridge.Object.Call("save", key, value).Bool() }

func (b *browser) SetHash(hash string, push bool) {
	bridge.Object.Call("setHash", hash, push)
}

func currentHash() string { return strings.TrimPrefix(dom.GetWindow().Location().Hash(), "#") }
