package syntax

import (
	"strconv"
	"strings"
)

// Read builds a tree from the words that web/src/cpp/parse.js writes: for each node
// its kind, its field, its start, its end and the number of its children, which follow it.
func Read(nodes string) *Node {
	words := strings.Split(nodes, "\x1f")
	var next func() *Node
	next = func() *Node {
		const wordsANode = 5
		mine := words[:wordsANode]
		words = words[wordsANode:]
		n := &Node{Kind: mine[0], Field: mine[1]}
		n.Start, _ = strconv.Atoi(mine[2])
		n.End, _ = strconv.Atoi(mine[3])
		madeUp := n.Start == n.End
		n.Broken = madeUp || n.Kind == "ERROR"
		for children, _ := strconv.Atoi(mine[4]); children > 0; children-- {
			child := next()
			n.Children, n.Broken = append(n.Children, child), n.Broken || child.Broken
		}
		return n
	}
	return next()
}
