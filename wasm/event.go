//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"kankan/internal/ui"
	"kankan/wasm/internal/bridge"
)

const (
	fields   = "input:not([type=range]), textarea, select, k-code"
	controls = "button, a, summary"
)

func (t *tree) dispatch(raw js.Value, handler ui.Handler) {
	// Patching causes events of its own, such as a change from a field that loses the focus.
	if t.patching {
		return
	}
	var e ui.Event
	switch handler.Type {
	case "input", "change", "edit":
		e.Value = raw.Get("target").Get("value").String()
		e.Pasted = bridge.Object.Call("cameWhole", raw).Bool()
	case "click":
		box := raw.Get("currentTarget").Call("getBoundingClientRect")
		e.Across = min(max((raw.Get("clientX").Float()-box.Get("left").Float())/max(box.Get("width").Float(), 1), 0), 0.999)
	case "keydown":
		readKey(raw, &e)
	default:
		if detail := raw.Get("detail"); detail.Type() == js.TypeString {
			e.Value = detail.String()
		}
	}
	if t.do(func() { handler.Do(&e) }); e.Consumed {
		raw.Call("preventDefault")
	}
}

func readKey(raw js.Value, e *ui.Event) {
	e.Key = raw.Get("key").String()
	// With a Korean layout the key is a jamo, so letters go by their place on the keyboard.
	if letter, ok := strings.CutPrefix(raw.Get("code").String(), "Key"); ok && len(e.Key) > 1 {
		e.Key = letter
	}
	if len(e.Key) == 1 {
		e.Key = strings.ToLower(e.Key)
	}
	e.Shift, e.Ctrl = raw.Get("shiftKey").Truthy(), raw.Get("ctrlKey").Truthy() || raw.Get("metaKey").Truthy()
	if target := raw.Get("target"); target.Get("closest").Truthy() {
		within := func(selector string) bool { return target.Call("closest", selector).Truthy() }
		e.Typing, e.OnControl = within(fields) || within("input") && strings.HasPrefix(e.Key, "Arrow"), within(controls)
	}
}
