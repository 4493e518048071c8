package scan

import (
	"strings"

	"kankan/engine"
)

type placed struct {
	Token
	line int32
}

func (t placed) spot() engine.Spot {
	return engine.Spot{Line: int(t.line), Column: int(t.Column), Length: int(t.Length)}
}

// quoted shows a token in a message, cut short if it is long.
func (t placed) quoted() engine.Text {
	text := []rune(t.Text)
	if len(text) > 20 {
		text = append(text[:20], '…')
	}
	return engine.Say("‘{0}’", "“{0}”", string(text))
}

// Reader reads an input from the front. After the first error every read
// returns zeros, so a parser checks once, with End.
type Reader struct {
	lines   []string
	tokens  []placed
	next    int
	flat    bool // line breaks say nothing about the layout
	cut     bool // the rest of the text was not read
	skipped []engine.Text
	err     error
}

// New starts reading a text, past any headings. Values is the most that a valid
// input can hold: a text is only read far enough to say what is wrong with it.
func New(text string, values int) *Reader {
	r, most := &Reader{}, 2*values+1000
	if len(text) > engine.MaxInput {
		r.Fail(engine.Spot{Line: 1, Column: 1}, engine.Say("입력이 한도인 1 MiB를 넘습니다.", "The input is over the limit of 1 MiB."))
		return r
	}
	r.lines = strings.Split(Decode(text), "\n")
	var buffer []Token
	for i, line := range r.lines {
		buffer = Split(buffer[:0], line, most)
		tokens := buffer
		if r.cut = len(tokens) >= most || len(r.tokens) >= most; r.cut && len(r.tokens) == 0 {
			r.keep(i+1, tokens)
			break
		}
		if len(tokens) > 0 && tokens[0].Text == ">" {
			// A block quote in Markdown.
			if tokens = tokens[1:]; len(tokens) > 0 {
				tokens[0].Opens = true
			}
		}
		if len(tokens) == 0 || isFence(line) {
			continue
		}
		if len(r.tokens) == 0 {
			tokens = r.afterHeading(i+1, line, tokens)
		}
		if r.keep(i+1, tokens); r.cut {
			break
		}
	}
	return r
}

func (r *Reader) keep(line int, tokens []Token) {
	for _, token := range tokens {
		r.tokens = append(r.tokens, placed{token, int32(line)})
	}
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

// lastGroup reports whether no line of numbers follows the current group.
func (r *Reader) lastGroup() bool {
	end := r.next + r.groupSize()
	return end == len(r.tokens) || mentions(r.lines[r.tokens[end].line-1], outputWords)
}

// Line reads fields that the judge writes on one line. They may also stand on
// a line each, or run on into an input that is all on one line.
func (r *Reader) Line(fields ...engine.Field) (values []int, spots []engine.Spot) {
	values, spots = make([]int, len(fields)), make([]engine.Spot, len(fields))
	for i, field := range fields {
		if r.done() || i > 0 && r.tokens[r.next].Opens && r.groupSize() > len(fields)-i {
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
				"Expected the line to end after {0}, found {1}.", fields[len(fields)-1].Title(), r.tokens[r.next].quoted()))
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
				field.Title(), strings.Join(strings.Split(field.Letters, ""), ", "), token.quoted()))
		}
		return value
	}
	value, ok := Number(token.Text)
	if !ok || value < field.HardMin || value > field.HardMax {
		r.Fail(token.spot(), field.Refusal(token.quoted()))
	}
	return value
}

// End checks that nothing but the expected output follows, and returns the sheet.
func (r *Reader) End(sheet engine.Sheet) (engine.Sheet, error) {
	if !r.cut {
		r.skipAnswer()
	}
	if !r.done() {
		token := r.tokens[r.next]
		r.Fail(token.spot(), engine.Say("입력이 끝나야 하는데 {0}{이} 더 있습니다. 크기가 맞는지, 입력을 하나만 넣었는지 확인하세요.",
			"Expected the end of the input, found {0}. Check the size, and give one input at a time.", token.quoted()))
	}
	if r.err != nil {
		return engine.Sheet{}, r.err
	}
	sheet.Skipped = r.skipped
	return sheet, nil
}
