package scan

import (
	"strings"

	"kankan/engine"
)

// The escaped words are 예제 and 입력, then 출력 and 정답, in CP949.
var (
	inputWords  = []string{"예제", "예시", "입력", "반례", "sample", "input", "example", "case", "\xbf\xb9\xc1\xa6", "\xc0\xd4\xb7\xc2"}
	outputWords = []string{"출력", "답", "output", "answer", "ans", "expected", "\xc3\xe2\xb7\xc2", "\xc1\xa4\xb4\xe4"}
)

func mentions(line string, words []string) bool {
	lower := []byte(line)
	for i, b := range lower {
		if b >= 'A' && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	for _, word := range words {
		if strings.Contains(string(lower), word) {
			return true
		}
	}
	return false
}

// isFence reports a code fence or a ruled line, which Markdown puts round inputs.
func isFence(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
		return numbersIn(Split(nil, line[3:], 8)) == 0
	}
	return len(line) >= 3 && strings.Trim(line, "-=|: ") == ""
}

func numbersIn(tokens []Token) int {
	count := 0
	for _, token := range tokens {
		if _, ok := Number(token.Text); ok {
			count++
		}
	}
	return count
}

// afterHeading returns what is input on a line that stands before any input.
func (r *Reader) afterHeading(number int, line string, tokens []Token) []Token {
	for i, token := range tokens {
		if rest := tokens[i+1:]; strings.HasSuffix(token.Text, ":") && len(rest) > 0 && numbersIn(rest) == len(rest) {
			rest[0].Opens = true
			return rest
		}
	}
	known, first := mentions(line, inputWords), tokens[0].Text
	if !known && (numbersIn(tokens[:1]) == 1 || first[0] >= '0' && first[0] <= '9' || numbersIn(tokens) > len(tokens)/2) {
		return tokens
	}
	if numbersIn(tokens) > 1 || !known && strings.ContainsAny(line, "0123456789") {
		r.skipped = append(r.skipped, engine.Say("{0}번째 줄은 제목으로 보고 건너뛰었습니다.", "Line {0} was skipped as a heading.", number))
	}
	return nil
}

// skipAnswer passes over an "expected output" heading and the one number under it.
func (r *Reader) skipAnswer() {
	if r.done() {
		return
	}
	start := r.tokens[r.next]
	if !start.Opens || !mentions(r.lines[start.line-1], outputWords) {
		return
	}
	for !r.done() && r.tokens[r.next].line == start.line {
		r.next++
	}
	if !r.done() && r.groupSize() == 1 {
		r.next++
	}
	r.skipped = append(r.skipped, engine.Say("{0}번째 줄부터는 예제 출력으로 보고 건너뛰었습니다.",
		"The text from line {0} on was skipped as the expected output.", int(start.line)))
}
