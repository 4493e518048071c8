// Package link turns a board, plan and position into a URL hash and back.
// docs/link-format.md specifies the format.
package link

import (
	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/hash"
)

// Link is what a hash holds.
type Link struct {
	Input *engine.Input
	Plan  string // empty for the best one
	At    engine.Position
}

// Encode returns the hash, without its "#".
func (l Link) Encode() string { return hash.Link{Input: l.Input, Plan: l.Plan, At: l.At}.Encode() }

// Decode reads a hash, a URL that ends in one, or a preview URL. It ignores what a
// sentence sticks to the end, and how the page should show the frame. Its errors are of type *engine.Error.
func Decode(url string) (Link, error) {
	l, err := hash.Decode(url, problems.Find)
	return Link{l.Input, l.Plan, l.At}, err
}
