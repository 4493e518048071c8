// Package ui describes a page as plain data, so that the page's logic needs no
// browser. Text is only ever a text node or an attribute, never markup.
package ui

import "strings"

// Node is an element, or a text node if it has no Tag. A nil child keeps its
// place, so that its siblings survive when it comes and goes.
type Node struct {
	Tag      string
	Text     string
	Attrs    []Attr
	Kids     []*Node
	Handlers []Handler
}

// Attributes that the document's binding acts on.
const (
	// Key tells apart elements with one ID. A new key makes a new element, with no Undo of the old one's.
	Key = "data-key"
	// Reveal scrolls an element into sight when it appears, and when the value changes.
	Reveal = "data-reveal"
)

// Attr is an attribute, or a property if its name starts with a dot.
type Attr struct{ Name, Value string }

// Handler listens to one type of event.
type Handler struct {
	Type string
	Do   func(*Event)
}

// Event is what a handler needs to know of a browser event.
type Event struct {
	Value       string // the target's value, or what a board or file reports
	Key         string
	Shift, Ctrl bool
	Pasted      bool    // the input came whole, not key by key
	Typing      bool    // the key went to a field that needs it
	OnControl   bool    // the key went to a button, link or the like
	Across      float64 // where a click fell on the element, 0 to 1
	Consumed    bool    // set by the handler to keep the browser from acting too
}

// E returns an element, given as "tag.class.class#id".
//
//go:noinline
func E(spec string, kids ...*Node) *Node {
	spec, id, _ := strings.Cut(spec, "#")
	tag, classes, _ := strings.Cut(spec, ".")
	// Add copies, which lets callers keep kids on the stack and takes far less code.
	n := (&Node{Tag: tag}).Add(kids...)
	if id != "" {
		n.Set("id", id)
	}
	if classes != "" {
		n.Set("class", strings.ReplaceAll(classes, ".", " "))
	}
	return n
}

// T returns an element that holds only text, or a bare text node if spec is empty.
//
//go:noinline
func T(spec, text string) *Node {
	if spec == "" {
		return &Node{Text: text}
	}
	return E(spec, &Node{Text: text})
}

// Set adds attributes, as pairs of name and value.
//
//go:noinline
func (n *Node) Set(pairs ...string) *Node {
	for i := 0; i < len(pairs); i += 2 {
		n.Attrs = append(n.Attrs, Attr{pairs[i], pairs[i+1]})
	}
	return n
}

// Flag adds an attribute that is "true" if on, and absent otherwise.
//
//go:noinline
func (n *Node) Flag(name string, on bool) *Node {
	if on {
		n.Set(name, "true")
	}
	return n
}

// Add appends children.
//
//go:noinline
func (n *Node) Add(kids ...*Node) *Node {
	n.Kids = append(n.Kids, kids...)
	return n
}

// On adds a handler.
//
//go:noinline
func (n *Node) On(event string, do func(*Event)) *Node {
	n.Handlers = append(n.Handlers, Handler{event, do})
	return n
}

// If returns the node, or nil if the condition fails.
func (n *Node) If(condition bool) *Node {
	if condition {
		return n
	}
	return nil
}

// Attr returns an attribute's value, and whether it is there.
func (n *Node) Attr(name string) (string, bool) {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}
