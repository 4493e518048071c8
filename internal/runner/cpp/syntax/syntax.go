// Package syntax is a syntax tree in the terms of tree-sitter's C++ grammar, apart from any parser.
package syntax

// Node is a piece of source. Its methods accept nil, so that look-ups can be chained.
type Node struct {
	Kind       string // the grammar's name for it, or the token itself
	Field      string // its role in its parent, if that has a name
	Start, End int    // in bytes
	Broken     bool   // it is or holds something that could not be parsed
	Children   []*Node
}

// Parser parses ASCII text.
type Parser func(text string) (*Node, error)

// Is reports whether the node is of one of the kinds.
func (n *Node) Is(kinds ...string) bool {
	for _, kind := range kinds {
		if n != nil && n.Kind == kind {
			return true
		}
	}
	return false
}

// All returns the children that have a role.
func (n *Node) All(field string) []*Node {
	var found []*Node
	for _, child := range n.Parts() {
		if child.Field == field {
			found = append(found, child)
		}
	}
	return found
}

// Get returns the first child that has a role, or nil.
func (n *Node) Get(field string) *Node {
	for _, child := range n.Parts() {
		if child.Field == field {
			return child
		}
	}
	return nil
}

// Find returns the first child of one of the kinds, or nil.
func (n *Node) Find(kinds ...string) *Node {
	for _, child := range n.Parts() {
		if child.Is(kinds...) {
			return child
		}
	}
	return nil
}

// Parts returns all children.
func (n *Node) Parts() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// Inside returns the children between the first and the last, which are brackets.
func (n *Node) Inside() []*Node {
	if len(n.Parts()) < 2 {
		return nil
	}
	return n.Children[1 : len(n.Children)-1]
}

// Last returns the last child, or nil.
func (n *Node) Last() *Node {
	if len(n.Parts()) == 0 {
		return nil
	}
	return n.Children[len(n.Children)-1]
}

// Any reports whether the node, or any node below it, passes a test.
func (n *Node) Any(test func(*Node) bool) bool {
	if n == nil {
		return false
	}
	if test(n) {
		return true
	}
	for _, child := range n.Children {
		if child.Any(test) {
			return true
		}
	}
	return false
}
