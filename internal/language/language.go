// Package language tells the languages of the test apart. It is small enough for the page's own program.
package language

import (
	"strconv"
	"strings"

	"kankan/engine"
)

// Language is one that the debugger runs.
type Language struct {
	ID, Name string
	File     string // a usual name for a source
	starts   string // beginnings of lines that only it has, parted by bars
}

// The languages.
var (
	Python = &Language{"python", "Python", "main.py", "def |import sys|from collections |from sys |print(|elif |for _ in "}
	Cpp    = &Language{"cpp", "C++", "main.cpp", "#include|# include <|#define |#pragma |using namespace |int main(|signed main(|void main("}
	Java   = &Language{"java", "Java", "Main.java", "import java.|public static void main|public class "}

	all = [...]*Language{Cpp, Java, Python}
)

// Named finds a language by its ID, or returns nil.
func Named(id string) *Language {
	for _, l := range all {
		if l.ID == id {
			return l
		}
	}
	return nil
}

// Sign returns the first line that only this language could have, or 0.
func (l *Language) Sign(source string) int {
	number := 0
	for line := range strings.Lines(source) {
		number++
		line = strings.TrimLeft(line, " \t\u00a0\ufeff")
		for start := range strings.SplitSeq(l.starts, "|") {
			if strings.HasPrefix(line, start) {
				return number
			}
		}
	}
	return 0
}

// Of is the language whose sign comes first. A source with none is Python, which needs none.
func Of(source string) *Language {
	found, first := Python, 0
	// A comment in Python may well begin like a directive.
	mayBeOther := strings.Contains(source, ";") || strings.Contains(source, "main() {")
	for _, l := range all {
		if line := l.Sign(source); line > 0 && (first == 0 || line < first) && (l == Python || mayBeOther) {
			found, first = l, line
		}
	}
	return found
}

// Command debugs a solution in the language.
func (l *Language) Command(p *engine.Problem, options engine.Options) string {
	command := "kankan debug " + p.ID + " " + l.File
	for _, field := range p.Form.Params {
		if value, chosen := options[field.Name]; chosen && value != field.Default {
			command += " --" + field.Name + " " + strconv.Itoa(value)
		}
	}
	return command
}
