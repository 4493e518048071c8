package subject

import (
	"strings"

	"kankan/engine"
)

// Language is one that the debugger runs.
type Language string

// The languages.
const (
	Python Language = "Python"
	Cpp    Language = "C++"
	Java   Language = "Java"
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

// signs are beginnings of lines that only one language has.
var signs = []struct {
	language Language
	file     string
	starts   []string
}{
	{Cpp, "main.cpp", []string{"#include <", "#include<", "using namespace ", "int main("}},
	{Java, "Main.java", []string{"import java.", "public static void main", "public class "}},
	{Python, "main.py", []string{"def ", "import sys", "from collections ", "from sys ", "print(", "elif ", "for _ in "}},
}

// Mismatch explains a program that failed to build by its being in another language. It returns nil if it is not.
func Mismatch(source string, expected Language) *Setup {
	found := map[Language]int{}
	for i, line := range strings.Split(source, "\n") {
		for _, sign := range signs {
			for _, start := range sign.starts {
				if found[sign.language] == 0 && strings.HasPrefix(strings.TrimSpace(line), start) {
					found[sign.language] = i + 1
				}
			}
		}
	}
	for _, sign := range signs {
		// C may well have a function called print.
		if line := found[sign.language]; line > 0 && sign.language != expected && (found[expected] == 0 || expected == Python) {
			return &Setup{Line: line, Cause: otherLanguage.With(string(sign.language), string(expected), sign.file)}
		}
	}
	return nil
}
