package watch

import (
	"math"
	"strings"
	"unicode"
)

func (s *Study) text(line int) string {
	if line < 1 || line > len(s.source) {
		return ""
	}
	code, _, _ := strings.Cut(s.source[line-1], "# ")
	if before, after, found := strings.Cut(code, "//"); found && strings.ContainsAny(before, ";{}") && !strings.Contains(after, ";") {
		return before
	}
	return code
}

func (s *Study) words(line int) []string {
	return strings.FieldsFunc(s.text(line), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// intricacy is greater for a line that compares or computes than for one that only passes values on.
func (s *Study) intricacy(p point) float64 {
	const plainLine, mostMarks = 0.3, 4
	text := strings.NewReplacer("++", "", "->", "", "<<", "", ">>", "").Replace(s.text(p.line))
	marks := count(p.kind == aJump && !strings.Contains(text, "return"))
	for _, r := range text {
		marks += count(strings.ContainsRune("<>+-*/%!", r))
	}
	return plainLine + math.Sqrt(float64(min(marks, mostMarks)))/2
}
