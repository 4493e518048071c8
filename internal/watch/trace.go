package watch

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// tick is a time within one trace.
type tick = int32

// never is the end of a statement that a crash or a cut left open.
const never tick = math.MaxInt32

// node is one execution of a statement, a turn of a loop or a call.
type node struct {
	site, parent int32
	loop         int32 // the node of the innermost loop whose turn holds it, or -1
	start, end   tick
}

type change struct {
	at      tick
	node    int32 // the statement that made it, or -1
	version version
}

// trace is one watched run.
type trace struct {
	nodes   []node           // in the order of their starts
	visits  map[int][]int32  // the finished nodes of each site, in the order of their ends
	changes map[int][]change // of each variable
	whole   bool             // the program ended by itself, and all of it was recorded
	end     tick
}

func (t *trace) versionAt(variable int, at tick) version {
	changes := t.changes[variable]
	after := sort.Search(len(changes), func(i int) bool { return changes[i].at > at })
	if after == 0 {
		return 0
	}
	return changes[after-1].version
}

// between returns the range of nodes that start within a span of time.
func (t *trace) between(from, to tick) (first, last int) {
	first = sort.Search(len(t.nodes), func(i int) bool { return t.nodes[i].start >= from })
	return first, sort.Search(len(t.nodes), func(i int) bool { return t.nodes[i].start > to })
}

type call struct {
	depth    int // how many nodes were open, its own included
	function int
	caller   int // the site that its statements count as called from
}

type traceReader struct {
	*program
	trace
	open      []int32
	calls     []call
	outermost map[int]int // the index in calls of each function that is under way
	declared  map[int]int // the trace's own numbers for variables
}

// read passes over any line that it does not understand.
func (p *program) read(text string, finished bool) *trace {
	r := &traceReader{program: p, calls: []call{{caller: -1}}, outermost: map[int]int{}, declared: map[int]int{}}
	r.visits, r.changes, r.whole = map[int][]int32{}, map[int][]change{}, finished && text != ""
	for line := range strings.Lines(text) {
		kind, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if kind == "x" {
			r.whole = false
			break
		}
		word, rest, _ := strings.Cut(rest, " ")
		id, _ := strconv.Atoi(word)
		r.end++
		r.event(kind, id, rest)
	}
	if r.whole {
		r.closeTo(0)
	}
	return &r.trace
}

func (r *traceReader) event(kind string, id int, rest string) {
	switch kind {
	case "p":
		if words := strings.Fields(rest); len(words) == 3 && r.points[id].kind == 0 {
			parent, _ := strconv.Atoi(words[0])
			line, _ := strconv.Atoi(words[2])
			// A parent is declared first, so no chain of them is a ring.
			r.points[id] = point{parent * count(r.points[parent].kind != 0), line, words[1][0]}
		}
	case "v":
		word, name, _ := strings.Cut(rest, " ")
		function, _ := strconv.Atoi(word)
		r.declared[id] = r.variable(function, name)
	case "s":
		r.closeTo(r.depthOf(r.points[id].parent))
		r.begin(id)
	case "e":
		if depth := r.depthOf(id); depth > r.call().depth {
			r.closeTo(depth - 1)
		}
	case "c":
		r.enter(id)
	case "r":
		r.leave()
	case "=":
		if variable, ok := r.declared[id]; ok {
			r.change(variable, rest)
		}
	}
}

func (r *traceReader) call() call { return r.calls[len(r.calls)-1] }

func (r *traceReader) top() int32 {
	if len(r.open) == 0 {
		return -1
	}
	return r.open[len(r.open)-1]
}

// depthOf counts the open nodes up to a point of the current call, or up to the call itself.
func (r *traceReader) depthOf(point int) int {
	base := r.call().depth
	for i, n := range slices.Backward(r.open[base:]) {
		if r.sites[r.nodes[n].site].point == point {
			return base + i + 1
		}
	}
	return base
}

func (r *traceReader) closeTo(depth int) {
	for ; len(r.open) > depth; r.open = r.open[:len(r.open)-1] {
		n := &r.nodes[r.top()]
		n.end = r.end
		r.visits[int(n.site)] = append(r.visits[int(n.site)], r.top())
	}
}

func (r *traceReader) begin(point int) {
	n := node{site: int32(r.site(site{r.call().caller, point})), parent: r.top(), loop: -1, start: r.end, end: never}
	if r.points[point].kind == aTurn {
		n.loop = n.parent
	} else if n.parent >= 0 {
		n.loop = r.nodes[n.parent].loop
	}
	r.open, r.nodes = append(r.open, int32(len(r.nodes))), append(r.nodes, n)
}

func (r *traceReader) enter(function int) {
	c := call{depth: len(r.open) + 1, function: function, caller: -1}
	if outer, recursive := r.outermost[function]; recursive {
		c.caller = r.calls[outer].caller
	} else if r.outermost[function] = len(r.calls); r.top() >= 0 {
		c.caller = int(r.nodes[r.top()].site)
	}
	r.calls = append(r.calls, c)
	r.begin(function)
}

func (r *traceReader) leave() {
	last := len(r.calls) - 1
	if last == 0 {
		return
	}
	c := r.calls[last]
	if r.outermost[c.function] == last {
		delete(r.outermost, c.function)
	}
	r.closeTo(c.depth - 1)
	r.calls = r.calls[:last]
}

func (r *traceReader) change(variable int, text string) {
	now, changes := r.variables[variable].version(text), r.changes[variable]
	if len(changes) == 0 || changes[len(changes)-1].version != now {
		r.changes[variable] = append(changes, change{r.end, r.top(), now})
	}
}
