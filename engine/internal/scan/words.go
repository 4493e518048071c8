package scan

import (
	"strings"
	"unicode/utf8"
)

// The escaped words are 예제 and 입력, then 출력 and 정답, in CP949.
const (
	inputWords  = "예제 예시 입력 반례 케이스 테스트 test sample input example case tc \xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2"
	answerWords = shouldGive + " 출력 답 결과 기대 기댓 코드 output answer expect result correct wrong actual ans out got \xc3\xe2\xb7\xc2 \xc1\xa4\xb4\xe4"
	shouldGive  = "나와야"                     // unlike the other answer words, it follows its number
	arrows      = "--> -> = >> → ⇒ ⟶ ➡ ➔ ▶" // "=" also finds "=>"
	marks       = arrows + " // /* <- ←"
	digits      = "0123456789"
)

// mentions reports whether a text holds one of some words. A short English one
// must be a whole word, or "transpose" would hold "ans".
func mentions(text, words string) bool {
	text = " " + lower(text) + " "
	for _, word := range strings.Split(words, " ") {
		short := len(word) <= 3 && word[0] < utf8.RuneSelf
		for rest := text; ; {
			at := strings.Index(rest[1:], word) + 1
			if at == 0 {
				break
			}
			if !short || !isLatin(rest[at-1]) && !isLatin(rest[at+len(word)]) {
				return true
			}
			rest = rest[at:]
		}
	}
	return false
}

// firstOf returns where the first of some marks stands in a text, or else its length.
func firstOf(text, marks string) int {
	first := len(text)
	for _, mark := range strings.Split(marks, " ") {
		if at := strings.Index(text, mark); at >= 0 {
			first = min(first, at)
		}
	}
	return first
}

func lower(text string) string {
	out := []byte(text)
	for i, b := range out {
		if isLatin(b) {
			out[i] |= ' '
		}
	}
	return string(out)
}

func isLatin(b byte) bool { return b|' ' >= 'a' && b|' ' <= 'z' }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isNumber(text string) bool {
	_, ok := Number(text)
	return ok
}

// hasLetter counts anything outside ASCII as a letter.
func hasLetter(text string) bool {
	for i := range len(text) {
		if isLatin(text[i]) || text[i] >= utf8.RuneSelf {
			return true
		}
	}
	return false
}

// numbersIn counts the runs of digits in a text.
func numbersIn(text string) int {
	count := 0
	for i := range len(text) {
		if isDigit(text[i]) && (i == 0 || !isDigit(text[i-1])) {
			count++
		}
	}
	return count
}

// isClock reports whether the i-th byte is the colon of a time of day, as in 3:21.
func isClock(text string, i int) bool {
	return text[i] == ':' && i > 0 && i+2 < len(text) && isDigit(text[i-1]) && isDigit(text[i+1]) && isDigit(text[i+2])
}

func hasClock(text string) bool {
	for i := range len(text) {
		if isClock(text, i) {
			return true
		}
	}
	return false
}
