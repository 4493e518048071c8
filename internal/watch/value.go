package watch

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

type valueKind uint8

const (
	nothing valueKind = iota
	number
	list
	set
	mapping
	object
)

// infinity is what any number past the range of a board's values is read as.
const infinity = 1 << 30

// value is what a variable held, as docs/traces.md writes it.
type value struct {
	kind   valueKind
	padded bool // zeros follow the items
	number int
	items  []*value
	keys   []*value // of a mapping
	names  []string // of an object
}

var (
	none = &value{}
	// zero stands for what a fixed array leaves out: a number, or an array or object of them.
	zero = &value{kind: number, padded: true}
)

func (v *value) holdsMany() bool { return v.kind == list || v.kind == set || v.kind == mapping }

// at returns an item of a list, counting from the end for a negative index.
func (v *value) at(i int) *value {
	if i < 0 {
		i += len(v.items)
	}
	switch {
	case v.kind == list && i >= 0 && i < len(v.items):
		return v.items[i]
	case v.padded:
		return zero
	}
	return none
}

func (v *value) field(name string) *value {
	for i := range v.names {
		if v.names[i] == name {
			return v.items[i]
		}
	}
	if v == zero {
		return zero
	}
	return none
}

// leaves appends every number inside a value, and Unknown for each nothing.
func (v *value) leaves(to []int) []int {
	switch v.kind {
	case nothing:
		return append(to, Unknown)
	case number:
		return append(to, v.number)
	}
	for _, item := range v.items {
		to = item.leaves(to)
	}
	return to
}

// deepest guards the stack against a broken trace.
const deepest = 16

type valueReader struct {
	rest  string
	depth int
}

// readValue reads what it cannot understand as nothing.
func readValue(text string) *value { return (&valueReader{rest: text}).value() }

func (r *valueReader) peek() byte {
	if r.rest = strings.TrimLeft(r.rest, " ,"); r.rest == "" {
		return 0
	}
	return r.rest[0]
}

func (r *valueReader) take(mark byte) bool {
	if r.peek() != mark {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

func (r *valueReader) value() *value {
	first := r.peek()
	if i := strings.IndexByte("[({<", first); i >= 0 {
		r.rest = r.rest[1:]
		return r.group([...]valueKind{list, list, set, object}[i], "])}>"[i])
	}
	if first == '"' || first == '\'' {
		return r.text(first)
	}
	return numberOf(r.word())
}

func (r *valueReader) group(kind valueKind, closer byte) *value {
	if r.depth++; r.depth > deepest {
		r.rest = ""
	}
	v := &value{kind: kind}
	for r.peek() != 0 && !r.take(closer) {
		switch {
		case r.take('~'):
			v.padded = true
		case kind == object:
			v.names = append(v.names, r.word())
			r.take(':')
			v.items = append(v.items, r.value())
		default:
			item := r.value()
			if r.take(':') {
				v.kind, v.keys, item = mapping, append(v.keys, item), r.value()
			}
			v.items = append(v.items, item)
		}
	}
	r.depth--
	if v.kind == mapping && len(v.keys) != len(v.items) {
		return none
	}
	return v
}

func (r *valueReader) word() string {
	end := strings.IndexAny(r.rest, " ,:[](){}<>~")
	if end < 0 {
		end = len(r.rest)
	}
	// A stray mark is taken too, so that reading always moves on.
	end = min(max(end, 1), len(r.rest))
	word := r.rest[:end]
	r.rest = r.rest[end:]
	return word
}

func (r *valueReader) text(quote byte) *value {
	v := &value{kind: list}
	for r.rest = r.rest[1:]; r.rest != "" && r.rest[0] != quote; {
		code, _, rest, err := strconv.UnquoteChar(r.rest, quote)
		if err != nil {
			// An escape that Go does not have stands for what follows it.
			rest = strings.TrimPrefix(r.rest, `\`)
			var size int
			code, size = utf8.DecodeRuneInString(rest)
			rest = rest[size:]
		}
		v.items, r.rest = append(v.items, &value{kind: number, number: int(code)}), rest
	}
	if r.rest = r.rest[min(1, len(r.rest)):]; len(v.items) == 1 {
		return v.items[0]
	}
	return v
}

func numberOf(word string) *value {
	switch word {
	case "true", "True":
		word = "1"
	case "false", "False":
		word = "0"
	}
	n, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil:
		return none
	case n >= infinity || n <= -infinity:
		n = min(max(n, -infinity), infinity)
	case n != float64(int(n)):
		return none
	}
	return &value{kind: number, number: int(n)}
}
