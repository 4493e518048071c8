package scan

import (
	"strings"

	"kankan/engine"
)

type placed struct {
	Token
	line     int32
	labelled bool // a label ends just before it
	answer   bool // the words after it call it the answer
}

func (t placed) spot() engine.Spot {
	return engine.Spot{Line: int(t.line), Column: int(t.Column), Length: int(t.Length)}
}

// quoted shows a stretch of text in a message, cut short if it is long.
func quoted(stretch string) engine.Text {
	text := []rune(stretch)
	if len(text) > 20 {
		text = append(text[:20], '…')
	}
	return engine.Say("‘{0}’", "“{0}”", string(text))
}

// joined spells tokens out again, a line for each group.
func joined(tokens []placed) string {
	var out []byte
	for i, token := range tokens {
		if i > 0 && token.Opens {
			out = append(out, '\n')
		} else if i > 0 {
			out = append(out, ' ')
		}
		out = append(out, token.Text...)
	}
	return string(out)
}

// Reader reads an input from the front. After the first error every read
// returns zeros, so a layout need not check after each.
type Reader struct {
	layout *Layout
	lines  []string
	tokens []placed
	buffer []Token
	cut    bool // the rest of the text was not read
	array  int  // how many tokens stand before the first declared array, or -1

	way   way
	next  int
	tries int
	flat  bool // line breaks say nothing about the layout
	err   *engine.Error

	sheet      engine.Sheet // of the first input
	inputs     [][]placed
	heading    []placed // the last line that was skipped before the input
	answerLine int32    // where the answer after the input begins, if there is one
	asides     []aside
	notices    []engine.Text
}

// Fail records an error, unless there is one already.
func (r *Reader) Fail(at engine.Spot, cause engine.Text) {
	if r.err == nil {
		r.err = &engine.Error{Spot: at, Cause: cause}
	}
}

// OK reports whether all has gone well so far.
func (r *Reader) OK() bool { return r.err == nil }

func (r *Reader) done() bool { return r.next == len(r.tokens) }

func (r *Reader) textOf(token placed) string { return r.lines[token.line-1] }

// restOfLine returns the tokens from here to the end of the line.
func (r *Reader) restOfLine() []placed {
	end := r.next
	for end < len(r.tokens) && r.tokens[end].line == r.tokens[r.next].line {
		end++
	}
	return r.tokens[r.next:end]
}

func (r *Reader) isGlyphs(text string) bool { return strings.Trim(text, r.layout.Letters) == "" }

func (r *Reader) isValue(text string) bool { return isNumber(text) || r.isGlyphs(text) }

// values counts the tokens that could be values of the input.
func (r *Reader) values(tokens []placed) int {
	count := 0
	for _, token := range tokens {
		if r.isValue(token.Text) {
			count++
		}
	}
	return count
}

// groupSize counts the tokens from here to the end of the line or bracket.
func (r *Reader) groupSize() int {
	size := 0
	for i := r.next; i < len(r.tokens) && (size == 0 || !r.tokens[i].Opens); i++ {
		size++
	}
	return size
}

// after is the spot just past the token before the i-th.
func (r *Reader) after(i int) engine.Spot {
	if i == 0 {
		return engine.Spot{Line: 1, Column: 1}
	}
	last := r.tokens[i-1]
	return engine.Spot{Line: int(last.line), Column: int(last.Column + last.Length)}
}

// lastGroup reports whether no line of values follows the current group.
func (r *Reader) lastGroup() bool {
	rest := *r
	rest.next += r.groupSize()
	return rest.done() || r.tokens[rest.next].answer || r.beginsRemark(rest.restOfLine())
}

// Line reads fields that the judge writes on one line. They may also stand on
// a line each, or run on into an input that is all on one line.
func (r *Reader) Line(fields ...engine.Field) (values []int, spots []engine.Spot) {
	values, spots = make([]int, len(fields)), make([]engine.Spot, len(fields))
	for i, field := range fields {
		r.skipName(field.Name)
		if r.done() || r.tokens[r.next].answer || i > 0 && r.tokens[r.next].Opens && r.groupSize() > len(fields)-i {
			r.Fail(r.after(r.next), engine.Say("{0}{이} 와야 하는데 값이 없습니다.", "Expected {0}, found nothing.", field.Title()))
		}
		if !r.OK() {
			return make([]int, len(fields)), spots
		}
		token := r.tokens[r.next]
		values[i], spots[i] = r.field(field, token), token.spot()
		r.next++
	}
	if r.OK() && !r.flat && !r.done() && !r.tokens[r.next].Opens {
		if r.flat = r.lastGroup(); !r.flat {
			r.Fail(r.tokens[r.next].spot(), engine.Say("{0} 뒤에서 줄이 끝나야 하는데 {1}{이} 더 있습니다.",
				"Expected the line to end after {0}, found {1}.", fields[len(fields)-1].Title(), quoted(r.tokens[r.next].Text)))
		}
	}
	if !r.OK() {
		clear(values)
	}
	return values, spots
}

func (r *Reader) field(field engine.Field, token placed) int {
	if field.Letters != "" {
		value := strings.Index(field.Letters, token.Text)
		if value < 0 || len(token.Text) != 1 {
			r.Fail(token.spot(), engine.Say("{0}에는 {1} 중 하나가 와야 하는데 {2}{이} 있습니다.", "Expected one of {1} for {0}, found {2}.",
				field.Title(), strings.Join(strings.Split(field.Letters, ""), ", "), quoted(token.Text)))
		}
		return value
	}
	value, ok := Number(token.Text)
	if !ok || !field.Takes(value) {
		r.Fail(token.spot(), field.Refusal(quoted(token.Text)))
	}
	return value
}

// skipName passes over the "int N =" before the value of N. Any other name
// stays, since the values may then stand in another order.
func (r *Reader) skipName(name string) {
	at := r.next
	if at < len(r.tokens) && r.tokens[at].Text == "int" {
		at++
	}
	if at+1 < len(r.tokens) && !r.isValue(r.tokens[at].Text) && lower(r.tokens[at].Text) == lower(name) {
		r.next = at + 1
	}
}

// Unknown passes over so many question marks, if they come next, and returns the spot of the first.
func (r *Reader) Unknown(count int) (engine.Spot, bool) {
	for i := r.next; i < r.next+count; i++ {
		if i >= len(r.tokens) || r.tokens[i].Text != "?" {
			return engine.Spot{}, false
		}
	}
	r.next += count
	return r.tokens[r.next-count].spot(), true
}
