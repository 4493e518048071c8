//go:build js && wasm

package main

import (
	"slices"
	"syscall/js"

	"kankan/internal/ui"
)

// live is a ui.Node with the document's node that shows it.
type live struct {
	node *ui.Node
	dom  js.Value
	kids []*live
	id   int // set once it has had a handler
}

// tree keeps the document equal to the latest ui.Node, touching only what differs.
type tree struct {
	document js.Value
	parent   js.Value
	root     *live
	do       func(change func())

	listener js.Func
	handlers map[int]*live
	lastID   int
	patching bool
	opening  []js.Value // dialogs to open once they are in the document
}

var nothing = &ui.Node{}

func newTree(rootID string, do func(func())) *tree {
	document := js.Global().Get("document")
	t := &tree{document: document, parent: document.Call("getElementById", rootID), do: do, handlers: map[int]*live{}}
	t.listener = js.FuncOf(func(this js.Value, args []js.Value) any {
		if l := t.handlers[this.Get("kankanHandler").Int()]; l != nil {
			kind := args[0].Get("type").String()
			if i := slices.IndexFunc(l.node.Handlers, func(h ui.Handler) bool { return h.Type == kind }); i >= 0 {
				t.dispatch(args[0], l.node.Handlers[i])
			}
			if value, controlled := l.node.Attr(".value"); controlled && kind == "change" {
				// A value that was refused leaves the node as it was, so no patch takes it out of the field.
				l.dom.Set("value", value)
			}
		}
		return nil
	})
	return t
}

// Render implements part of page.Host.
func (t *tree) Render(n *ui.Node) {
	t.patching = true
	defer func() { t.patching = false }()
	switch {
	case n == nil:
		// The nodes stay until the next program replaces them, so that the page keeps its scroll.
		t.release(t.root)
		t.root = nil
	case t.root == nil:
		t.root = t.create(n, false)
		t.parent.Set("textContent", "")
		t.parent.Call("appendChild", t.root.dom)
	default:
		t.root = t.patch(t.parent, t.root, n, false)
	}
	for _, dialog := range t.opening {
		dialog.Call("showModal")
	}
	t.opening = nil
}

func (t *tree) create(n *ui.Node, inSVG bool) *live {
	if n == nil {
		n = nothing
	}
	l := &live{node: nothing}
	switch {
	case n.Tag == "":
		return &live{node: n, dom: t.document.Call("createTextNode", n.Text)}
	case inSVG || n.Tag == "svg":
		l.dom = t.document.Call("createElementNS", "http://www.w3.org/2000/svg", n.Tag)
	default:
		l.dom = t.document.Call("createElement", n.Tag)
	}
	if n.Tag == "dialog" {
		t.opening = append(t.opening, l.dom)
	}
	t.update(l, n, inSVG)
	return l
}

// identity is what must stay the same for an element to be kept. A frame gets
// a new element for a new address, since loading one would add a history entry.
func identity(n *ui.Node) string {
	name := ui.Key
	if n.Tag == "iframe" {
		name = "src"
	}
	id, _ := n.Attr("id")
	key, _ := n.Attr(name)
	return id + key
}

func (t *tree) patch(parent js.Value, l *live, n *ui.Node, inSVG bool) *live {
	if n == nil {
		n = nothing
	}
	switch {
	case l.node == n:
	case l.node.Tag != n.Tag || identity(l.node) != identity(n):
		fresh := t.create(n, inSVG)
		t.release(l)
		parent.Call("replaceChild", fresh.dom, l.dom)
		return fresh
	case n.Tag != "":
		t.update(l, n, inSVG)
	case l.node.Text != n.Text:
		l.dom.Set("nodeValue", n.Text)
	}
	l.node = n
	return l
}

func (t *tree) update(l *live, n *ui.Node, inSVG bool) {
	old, element := l.node, l.dom
	l.node, inSVG = n, inSVG || n.Tag == "svg"
	for i, kid := range n.Kids {
		if i < len(l.kids) {
			l.kids[i] = t.patch(element, l.kids[i], kid, inSVG)
		} else {
			l.kids = append(l.kids, t.create(kid, inSVG))
			element.Call("appendChild", l.kids[i].dom)
		}
	}
	for _, gone := range l.kids[len(n.Kids):] {
		t.release(gone)
		element.Call("removeChild", gone.dom)
	}
	l.kids = slices.Delete(l.kids, len(n.Kids), len(l.kids))
	for _, attr := range old.Attrs {
		if _, kept := n.Attr(attr.Name); !kept && attr.Name[0] != '.' {
			element.Call("removeAttribute", attr.Name)
		}
	}
	for _, attr := range n.Attrs {
		if value, had := old.Attr(attr.Name); had && value == attr.Value {
			continue
		}
		if attr.Name == ui.Reveal {
			id, _ := n.Attr("id")
			act("reveal", id)
		}
		if attr.Name[0] != '.' {
			element.Call("setAttribute", attr.Name, attr.Value)
		} else if attr.Name != ".value" || element.Get("value").String() != attr.Value {
			// Writing back what was just typed would move the caret and break Korean composition.
			element.Set(attr.Name[1:], attr.Value)
		}
	}
	t.listen(l, old)
}

func (t *tree) listen(l *live, old *ui.Node) {
	for _, handler := range l.node.Handlers {
		if l.id == 0 {
			t.lastID++
			l.id, t.handlers[t.lastID] = t.lastID, l
			l.dom.Set("kankanHandler", l.id)
		}
		if !slices.ContainsFunc(old.Handlers, func(h ui.Handler) bool { return h.Type == handler.Type }) {
			l.dom.Call("addEventListener", handler.Type, t.listener)
		}
	}
}

func (t *tree) release(l *live) {
	delete(t.handlers, l.id)
	if l.node.Tag == "dialog" {
		// Closing it first gives the focus back to what opened it.
		l.dom.Call("close")
	}
	for _, kid := range l.kids {
		t.release(kid)
	}
}
