package engine

import (
	"strconv"
	"strings"
)

// Reporter is a Run whose answer is not just its score.
type Reporter interface {
	// Output is what the judge would expect if the run ended here. Each line ends in
	// a newline, and an output with nothing in it is one empty line.
	Output() string
}

// ResultOf returns a run's answer as it stands, with no plan.
func ResultOf(run Run) Solution {
	result := Solution{Answer: run.Status().Score}
	if reporter, ok := run.(Reporter); ok {
		result.Output = reporter.Output()
	}
	return result
}

// Text is the whole answer as the judge expects it, ending in a newline.
func (s Solution) Text() string {
	if s.Output == "" {
		return strconv.Itoa(s.Answer) + "\n"
	}
	return s.Output
}

// Brief puts an output on one line, cut short if it is long, to be quoted in a sentence.
func Brief(output string) Text {
	const longest = 60
	line := []rune(strings.ReplaceAll(strings.TrimSpace(strings.ReplaceAll(output, "\r", "")), "\n", " / "))
	switch {
	case len(line) == 0:
		return Say("빈 출력", "no output")
	case len(line) > longest:
		line = append(line[:longest], '…')
	}
	var shown []byte
	for _, r := range line {
		// A control character is invisible, and is often a number written as a character.
		if r < ' ' && r != '\t' {
			shown = append(shown, '\\', 'x', "01"[r>>4], "0123456789abcdef"[r&15])
		} else {
			shown = append(shown, string(r)...)
		}
	}
	return Plain(string(shown))
}

// ReadAnswer reads an answer as a user types it: whole numbers, parted by spaces,
// lines, commas or slashes. It returns them parted by single spaces.
func (p *Problem) ReadAnswer(typed string) (string, error) {
	words := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" \t\r\n,/", r) })
	for i, word := range words {
		number, err := strconv.Atoi(word)
		if err != nil {
			return "", Refuse(Say("답에는 정수가 와야 하는데 ‘{0}’{이} 있습니다.", "Expected whole numbers as the answer, found “{0}”.", word))
		}
		words[i] = strconv.Itoa(number)
	}
	if len(words) == 0 && !p.OpenEnded {
		return "", Refuse(Say("답에는 정수가 와야 하는데 값이 없습니다.", "Expected whole numbers as the answer, found nothing."))
	}
	return strings.Join(words, " "), nil
}
