package watch

import "slices"

// eye reads a variable through one lens, and remembers what it saw.
type eye struct {
	*lens
	source *variable
	seen   map[sight][]int
}

type sight struct {
	version version
	size    size
}

func (p *program) eye(l *lens) *eye { return &eye{l, p.variables[l.variable], map[sight][]int{}} }

// look returns nil where the holder does not have the lens's shape.
func (e *eye) look(at version, want size) []int {
	key := sight{at, want}
	numbers, known := e.seen[key]
	if !known {
		if seen, ok := e.see(e.reach(e.source.value(at)), want); ok {
			numbers = append([]int{}, seen...)
		}
		e.seen[key] = numbers
	}
	return numbers
}

// gauge holds one lens against one aspect.
type gauge struct {
	*eye
	aspect  *aspect
	codec   codec
	scratch []int
}

// wanted is a reading as the codec compares it.
func (g *gauge) wanted(r reading) []int {
	if !g.codec.clipped || !slices.ContainsFunc(r.numbers, func(n int) bool { return n < 0 }) {
		return r.numbers
	}
	return g.codec.translate(nil, r.numbers, aGrid)
}

// held is what the program holds, in the state's terms, or nil. It lasts until the next call.
func (g *gauge) held(at version, want size) []int {
	theirs := g.look(at, want)
	if theirs == nil {
		return nil
	}
	if g.scratch == nil {
		g.scratch = []int{}
	}
	g.scratch = g.codec.translate(g.scratch[:0], theirs, g.form)
	if !g.aspect.ordered {
		slices.Sort(g.scratch)
	}
	return g.scratch
}

// agrees also returns how many labels it took to make the two agree.
func (g *gauge) agrees(at version, with reading) (same bool, learned int) {
	held := g.held(at, with.size)
	if held == nil {
		return false, 0
	}
	if slices.Equal(held, g.wanted(with)) {
		return true, 0
	}
	learned = g.codec.learn(g.look(at, with.size), with.numbers)
	return learned > 0, learned
}
