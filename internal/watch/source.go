package watch

import (
	"math"
	"slices"
	"strconv"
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

// namesNumber reports whether a line has a number that is at least some limit.
func (s *Study) namesNumber(line, limit int) bool {
	return slices.ContainsFunc(s.words(line), func(word string) bool {
		n, err := strconv.Atoi(word)
		return err == nil && n >= limit
	})
}

// printedWords lists the words of the lines that print.
func (s *Study) printedWords() []string {
	prints := func(word string) bool { return strings.HasPrefix(word, "print") || word == "cout" || word == "write" }
	var printed []string
	for line := range len(s.source) {
		if words := s.words(line + 1); slices.ContainsFunc(words, prints) {
			printed = append(printed, words...)
		}
	}
	return printed
}
