package subject

import (
	"strings"

	"kankan/engine"
	"kankan/internal/language"
)

var (
	blogSpaces = engine.Say("블로그에서 복사할 때 섞이는 특수 공백을 보통 공백으로 바꿔 실행했습니다. 채점 서버는 이를 문법 오류로 볼 수 있습니다.",
		"No-break spaces, as blogs leave in copied code, were read as plain ones. A judge may take them for a syntax error.")
	otherLanguage = engine.Say("{1} 코드가 아니라 {0} 코드로 보입니다. {2} 같은 이름으로 저장한 뒤 kankan debug로 실행해 주세요.",
		"This looks like {0}, not {1}. Save it under a name such as {2}, and run kankan debug on that.")
)

const oddSpaces = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u200b\ufeff"

// Tidy undoes what saving and copying do to code, and keeps its line numbers.
func Tidy(source string) (string, []Note) {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(source, "\ufeff"))
	var notes []Note
	for i, line := range strings.Split(source, "\n") {
		code, _, _ := strings.Cut(line, "//")
		if code, _, _ = strings.Cut(code, "# "); notes == nil && strings.ContainsAny(code, oddSpaces) {
			notes = []Note{{Kind: Adapted, Line: i + 1, Text: blogSpaces}}
		}
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\u200b' || r == '\ufeff':
			return -1
		case strings.ContainsRune(oddSpaces, r):
			return ' '
		}
		return r
	}, source), notes
}

// Mismatch explains a program that failed to build by its being in another language. It returns nil if it is not.
func Mismatch(source string, expected *language.Language) *Setup {
	found := language.Of(source)
	line := found.Sign(source)
	if found == expected || line == 0 {
		return nil
	}
	return &Setup{Line: line, Cause: otherLanguage.With(found.Name, expected.Name, found.File)}
}
