package scan

import (
	"strings"
	"unicode/utf8"
)

// longestLabel bounds, in bytes, the search for the end of a label.
const longestLabel = 200

// tokenize turns lines into tokens. It sets aside what no layout would read:
// fences, the left side of an array's declaration, and a remark after a row.
func (r *Reader) tokenize(lines []string) {
	for i, line := range lines {
		line = plainly(line)
		r.lines = append(r.lines, line)
		if !isFence(line) {
			r.addLine(line, int32(i+1))
		}
		if r.cut {
			return
		}
	}
}

// plainly folds a line to ASCII where it can and blanks Markdown's quote and
// bold marks. Every character keeps its column.
func plainly(line string) string {
	line = folded(line)
	if strings.HasPrefix(strings.TrimSpace(line)+" ", "> ") {
		line = strings.Replace(line, ">", " ", 1)
	}
	return strings.ReplaceAll(line, "**", "  ")
}

// folded keeps the bytes of a legacy encoding, which strings.Map would replace.
func folded(line string) string {
	out, length := []byte(line), 0
	for i := 0; i < len(line); {
		raw, size := utf8.DecodeRuneInString(line[i:])
		if r := fold(raw); r >= 0 && r < utf8.RuneSelf {
			out[length] = byte(r)
			length++
		} else {
			length += copy(out[length:], line[i:i+size])
		}
		i += size
	}
	return string(out[:length])
}

// isFence reports a code fence or a ruled line, which Markdown puts round inputs.
func isFence(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
		for _, token := range Split(nil, line[3:], 8) {
			if isNumber(token.Text) {
				return false
			}
		}
		return true
	}
	return isRule(line)
}

func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= 3 && strings.Trim(line, "-=|: ") == ""
}

func (r *Reader) addLine(line string, number int32) {
	if strings.Trim(line, digits+" ") == "" {
		r.add(line, 0, len(line), number)
		return
	}
	start, labelled := declarationEnd(line), false
	if start > 0 {
		r.setAside(number, line[:start])
		if r.array < 0 {
			r.array = len(r.tokens)
		}
	} else if start = r.labelEnd(line); start > 0 {
		r.add(line, 0, start, number)
		labelled = true
	}
	line = withoutAssignments(line)
	mark := start + firstOf(line[start:], marks)
	first := len(r.tokens)
	r.add(line, start, mark, number)
	beforeMark := len(r.tokens) - first
	r.add(line, mark, len(line), number)
	tokens := r.tokens[first:]
	if labelled && len(tokens) > 0 {
		tokens[0].labelled = true
	}
	if at := r.remarkStart(tokens, beforeMark); at > 0 {
		remark := string([]rune(line)[tokens[at].Column-1:])
		r.setAside(number, remark)
		alone := at == 1 && at != beforeMark && !labelled && isNumber(tokens[0].Text)
		tokens[0].answer = alone && namesAnswerBefore(remark)
		r.tokens = r.tokens[:first+at]
	}
}

// namesAnswerBefore tells the words of "8 (정답)" and "5 가 나와야 하는데 4가 나와요"
// from those of "0 정답 8", which ends a row.
func namesAnswerBefore(remark string) bool {
	remark, _, _ = strings.Cut(remark, shouldGive)
	return numbersIn(remark) == 0 && !strings.HasPrefix(remark, "#")
}

// withoutAssignments blanks each "=" that stands between a name and its value.
func withoutAssignments(line string) string {
	out, named := []byte(line), false
	for i, b := range out {
		inArrow := i+1 < len(out) && (out[i+1] == '>' || out[i+1] == '=')
		if b == '=' && named && !inArrow {
			out[i] = ' '
		} else if b != ' ' {
			named = hasLetter(line[i : i+1])
		}
	}
	return string(out)
}

// add appends the tokens of a stretch of a line, as a group of their own.
func (r *Reader) add(line string, from, to int, number int32) {
	room := r.layout.mostTokens() - len(r.tokens)
	r.buffer = Split(r.buffer[:0], line[from:to], room)
	r.cut = r.cut || len(r.buffer) >= room
	shift := int32(utf8.RuneCountInString(line[:from]))
	for _, token := range r.buffer {
		token.Column += shift
		r.tokens = append(r.tokens, placed{Token: token, line: number})
	}
}

// declarationEnd returns where the values of a line such as "int a[3][3] = {"
// or "board = np.array([" begin, or 0 for any other line.
func declarationEnd(line string) int {
	name, value, assigns := strings.Cut(line, "=")
	end := strings.IndexByte(line, '{')
	if assigns && (end < 0 || len(name) < end) {
		bracket := firstOf(value, "[ {")
		holdsScalar := numbersIn(value[:bracket]) > 0
		if holdsScalar || bracket == len(value) && strings.TrimSpace(value) != "" {
			return 0
		}
		end = len(name) + 1 + bracket
	}
	head := strings.TrimSpace(line[:max(end, 0)])
	if head == "" || !isLatin(head[0]) || mentions(head, answerWords) {
		return 0
	}
	return end
}

// labelEnd returns where the numbers begin in a line such as "입력: 3 3 1" or
// "[이름] [오후 3:21] 3 3 1", or 0 if it has no label.
func (r *Reader) labelEnd(line string) int {
	first := Split(nil, line, 1)
	beginsWithValue := len(first) > 0 && r.isValue(first[0].Text)
	for i, char := range line[:min(len(line), longestLabel)] {
		if !strings.ContainsRune(":)]>→", char) || isClock(line, i) || strings.HasPrefix(line[i:], "][") {
			continue
		}
		end := i + utf8.RuneLen(char)
		label := line[:i]
		named := !beginsWithValue && hasLetter(label)
		remarked := beginsWithValue && (firstOf(label, marks+" #") < i || mentions(label, answerWords))
		if !named && !hasClock(label) && (char != ':' || remarked) {
			continue
		}
		if next := Split(nil, line[end:min(len(line), end+40)], 1); len(next) > 0 && isNumber(next[0].Text) {
			return end
		}
	}
	return 0
}

// remarkStart returns the token at which a comment or an answer follows the
// values of a line, or 0 if none does. Mark is where an arrow or a comment stands.
func (r *Reader) remarkStart(tokens []placed, mark int) int {
	for i, token := range tokens {
		if i == mark || r.isHashComment(tokens, i) {
			return i
		}
		if r.isValue(token.Text) {
			continue
		}
		// A lone letter, or a word that begins with a digit, is more likely a mistyped value.
		word := len(token.Text) > 1 && !isDigit(token.Text[0]) && hasLetter(token.Text)
		if word && mentions(joined(tokens[i:]), answerWords) {
			return i
		}
		break
	}
	return 0
}

// isHashComment reports whether the i-th token of a line begins a comment. Where
// "#" is also a cell, it does so only if it cannot be one more cell of a row.
func (r *Reader) isHashComment(tokens []placed, i int) bool {
	text := tokens[i].Text
	if text[0] != '#' || !r.isGlyphs("#") || isNumber(text[1:]) {
		return text[0] == '#'
	}
	if text != "#" || i+1 == len(tokens) {
		return false
	}
	next, last := tokens[i+1].Text, tokens[len(tokens)-1].Text
	if r.isGlyphs(next) || r.isGlyphs(last) {
		return false
	}
	inSpacedRow := i > 0 && len(tokens[i-1].Text) == 1 && r.isGlyphs(tokens[i-1].Text)
	return !inSpacedRow || isNumber(next)
}
