package scan

import (
	"slices"
	"strings"

	"kankan/engine"
)

// readRest goes through what follows the input: answers, prose and further
// inputs. A line of bare values is none of these unless a label or a rule has announced
// it, so a row too many is an error.
func (r *Reader) readRest() {
	announced := false
	for !r.done() {
		line := r.restOfLine()
		text := r.textOf(line[0])
		at, enters := r.entry(line)
		if !line[0].Opens || r.cut || r.tries > mostTries && len(r.inputs) > 1 {
			r.failAtSurplus()
			return
		}
		if enters && r.fits(at) {
			r.next += at
			r.readInput()
			announced = false
			continue
		}
		announced = announced || r.underRule()
		answers := mentions(text, answerWords) && !r.rowBeforeAnswer(line)
		switch remark := r.beginsRemark(line); {
		case remark && (answers || isBareArrow(text)):
			announced = true
		case remark && mentions(text, inputWords):
			announced = false
		case announced, remark && r.isProse(line):
		case line[0].answer:
		case answers && isNumber(line[0].Text) && numbersIn(text) == 1: // "8 // 정답"
		default:
			r.failAtSurplus()
			return
		}
		if r.answerLine == 0 && (announced || answers || r.isMarked(line)) {
			r.answerLine = line[0].line
		}
		r.setAside(line[0].line, text)
		r.next += len(line)
	}
	if r.cut {
		r.Fail(r.after(r.next), engine.Say("입력 뒤에 붙은 글이 너무 깁니다.", "The text after the input is too long."))
	}
}

// underRule reports whether a ruled line parts the input from a short rest. A longer rest may be
// a faulty second input, and where the input has rules of its own, it may be more rows of a table.
func (r *Reader) underRule() bool {
	const longestAnswer = 2 // in lines
	input := r.inputs[len(r.inputs)-1]
	first, last, next := input[0], input[len(input)-1], r.tokens[r.next]
	if r.tokens[r.next-1] != last {
		return false
	}
	ruled := func(from, to placed) bool { return slices.ContainsFunc(r.lines[from.line-1:to.line], isRule) }
	return ruled(last, next) && !ruled(first, last) && linesIn(r.tokens[r.next:]) <= longestAnswer
}

// failAtSurplus blames the second input if there is one, or else the next token.
func (r *Reader) failAtSurplus() {
	token := r.tokens[r.next]
	if len(r.inputs) > 1 {
		token = r.inputs[1][0]
	}
	r.Fail(token.spot(), engine.Say("입력이 끝나야 하는데 {0}{이} 더 있습니다. 크기가 맞는지, 입력을 하나만 넣었는지 확인하세요.",
		"Expected the end of the input, found {0}. Check the size, and give one input at a time.", quoted(token.Text)))
}

// beginsRemark reports whether a line begins with something that no row does.
func (r *Reader) beginsRemark(line []placed) bool {
	first := line[0].Text
	if !r.isValue(first) {
		return true
	}
	// Where "#" is a cell, a Markdown heading differs from a row by its width and its words.
	_, words, _ := strings.Cut(r.textOf(line[0]), first)
	words = strings.TrimSpace(words)
	rowAndAnswer := len(first) == r.sheet.Grid.Cols && numbersIn(words) > 0 && !mentions(words, inputWords)
	titled := words != "" && hasLetter(words[:1]) && !r.isGlyphs(words[:1])
	return strings.Trim(first, "#") == "" && titled && !rowAndAnswer || r.isHashComment(line, 0)
}

// rowBeforeAnswer reports whether what stands before the answer's label is mostly values.
func (r *Reader) rowBeforeAnswer(line []placed) bool {
	label := 0
	for label < len(line) && !mentions(line[label].Text, answerWords) {
		label++
	}
	values := r.values(line[:label])
	return values > 1 && 2*values > label
}

// isMarked reports whether a line begins with an arrow or as a comment.
func (r *Reader) isMarked(line []placed) bool {
	return firstOf(line[0].Text, marks) == 0 || r.isHashComment(line, 0)
}

func isBareArrow(text string) bool {
	return numbersIn(text) == 0 && firstOf(strings.TrimSpace(text), arrows) == 0
}

// isProse tells a comment or a sentence from a row with a mistyped value.
func (r *Reader) isProse(line []placed) bool {
	text, initial := r.textOf(line[0]), line[0].Text[:1]
	packedRow := len(line) == 1 && r.isValue(initial)
	worded := hasLetter(text) || numbersIn(text) == 0
	return r.isMarked(line) || worded && !packedRow && 2*r.values(line) <= len(line)
}
