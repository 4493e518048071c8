package scan

import (
	"strings"

	"kankan/engine"
)

// skipHeadings moves to where the input begins: past whole lines of other text,
// and past a label on its first line.
func (r *Reader) skipHeadings() {
	for !r.done() {
		line := r.restOfLine()
		// An input begins with a number. The plain reading stops here all the same, to name a missing size.
		ornament := r.way != plainLabel && r.isGlyphs(line[0].Text)
		if at, ok := r.entry(line); ok && (at > 0 || !ornament) {
			r.skipLabel(line[:at])
			return
		}
		text := r.textOf(line[0])
		known := mentions(text, inputWords)
		if !known && !ornament && !r.looksLikeHeading(line) {
			return
		}
		// The 1 of "예제 입력 1" only counts the examples.
		serial := known && numbersIn(text) == 1 && !isNumber(line[0].Text) && !line[len(line)-1].labelled
		if (numbersIn(text) > 0 || ornament) && !serial {
			r.notices = append(r.notices, skippedHeading(line[0]))
		}
		r.heading = line
		r.next += len(line)
	}
}

func skippedHeading(first placed) engine.Text {
	return engine.Say("{0}번째 줄은 제목으로 보고 건너뛰었습니다.", "Line {0} was skipped as a heading.", int(first.line))
}

func (r *Reader) skipLabel(label []placed) {
	r.next += len(label)
	if len(label) > 0 {
		first := r.tokens[r.next]
		r.setAside(first.line, string([]rune(r.textOf(first))[:first.Column-1]))
	}
}

// entry returns the token of a line at which an input begins, if one may.
func (r *Reader) entry(line []placed) (int, bool) {
	tail := len(line)
	for tail > 0 && r.isValue(line[tail-1].Text) {
		tail--
	}
	if tail == 0 && !mentions(r.textOf(line[0]), inputWords) {
		return 0, true
	}
	for at := max(tail, 1); at < len(line); at++ {
		if line[at].labelled {
			return at, r.labelsInput(line, at)
		}
	}
	if (tail == 0 || r.way == anyLabel) && r.fits(0) {
		return 0, true
	}
	// One number after words may as well count the examples.
	if r.way != anyLabel || tail >= len(line)-1 {
		return 0, false
	}
	if r.fits(tail) {
		return tail, true
	}
	serial := tail > 0 && mentions(line[tail-1].Text, inputWords) && numbersIn(joined(line[:tail])) == 0 // "예제 입력 1 3 3 1"
	return tail + 1, serial && r.fits(tail+1)
}

// labelsInput reports whether the input begins after a line's label, which is so many tokens long.
func (r *Reader) labelsInput(line []placed, length int) bool {
	label := joined(line[:length])
	if mentions(label, answerWords) && !mentions(line[length-1].Text, inputWords) {
		return r.way == anyLabel && r.fits(length)
	}
	if length < len(line)-1 {
		return true
	}
	problemNumber := len(line[length].Text) > 3
	title := r.way == noLabel && !strings.ContainsAny(label, ":>→")
	return !problemNumber && !title
}

// looksLikeHeading tells a title or a chat stamp from a mistyped first line.
func (r *Reader) looksLikeHeading(line []placed) bool {
	first, text := line[0].Text, r.textOf(line[0])
	if !isNumber(first) && (hasClock(text) || mentions(text, answerWords)) {
		return true
	}
	dated := len(line) > 1 && !isNumber(first) && hasLetter(first)
	return 2*r.values(line) <= len(line) && !isNumber(first) && (!isDigit(first[0]) || dated)
}

// blameHeading adds to an error that a line was skipped before it. Where that
// line may be a mistyped size, such as "ㅁ3", the error points at it.
func (r *Reader) blameHeading() {
	if r.heading == nil {
		return
	}
	first := r.heading[0]
	mistyped := len(r.heading) == 1 && numbersIn(first.Text) > 0 && !isNumber(first.Text) && !mentions(first.Text, inputWords)
	if soon := r.err.Line <= int(first.line)+2; mistyped && soon {
		r.err = &engine.Error{Spot: first.spot(), Cause: engine.Say("{0}{은} 수가 아니라서 제목으로 보고 건너뛰었습니다. {1}",
			"{0} is not a number, so it was skipped as a heading. {1}", quoted(first.Text), r.err.Text())}
		return
	}
	r.err.Cause = engine.Join(" ", r.err.Cause, skippedHeading(first))
}
