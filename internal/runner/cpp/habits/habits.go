// Package habits rewrites what works only on a candidate's own machine, or only with GCC on 64 bits.
package habits

import (
	"regexp"
	"strings"

	"kankan/engine"
	"kankan/internal/subject"
)

// Source is a program with stand-ins for what works only on its author's machine. Its lines are where they were.
type Source struct {
	Text      string
	Notes     []subject.Note
	UsesFiles bool
}

// habit is a pattern in the code, and what replaces it.
type habit struct {
	pattern     *regexp.Regexp
	unless      *regexp.Regexp // the program has seen to it itself
	replacement string
	note        engine.Text // those that depend on the run are told by the runtime
	opensFiles  bool
	onlyCpp     bool
	onlyClang   bool
}

const inStd = `(?:\bstd\s*::\s*|::|\b)`

var knownHabits = []habit{
	// The stand-ins are global already.
	{pattern: regexp.MustCompile(`\busing[ \t]+std::([io]?fstream|fopen|freopen)[ \t]*;`)},
	{pattern: regexp.MustCompile(inStd + `(fopen|freopen|fopen_s|freopen_s)\b`), replacement: "kankan_$1", opensFiles: true},
	{pattern: regexp.MustCompile(inStd + `(i?fstream)\b`), replacement: "kankan_file<std::$1, false>", opensFiles: true, onlyCpp: true},
	{pattern: regexp.MustCompile(inStd + `ofstream\b`), replacement: "kankan_file<std::ofstream, true>", opensFiles: true, onlyCpp: true},
	{pattern: regexp.MustCompile(`\bscanf_s\b`), replacement: "kankan_scanf_s"},
	{pattern: regexp.MustCompile(`\bprintf_s\b`), replacement: "printf", note: onlyMicrosoft.With("printf_s", "printf")},
	{
		pattern: regexp.MustCompile(`\b__int64\b`), replacement: "long long", note: onlyMicrosoft.With("__int64", "long long"),
		unless: regexp.MustCompile(`(define|using)\s+__int64|__int64\s*;`),
	},
	{pattern: regexp.MustCompile(inStd + `system([ \t]*\([ \t]*"(?i:pause|cls|clear)[^"\n]*")`), replacement: "kankan_system$1"},
	// GCC takes a main with no type.
	{pattern: regexp.MustCompile(`([;}]\s*)(main\s*\([^;{]*\{)`), replacement: "${1}signed $2", onlyCpp: true, onlyClang: true},
	{pattern: regexp.MustCompile(inStd + `__gcd\b`), replacement: "kankan_gcd", onlyCpp: true, onlyClang: true},
}

var (
	// notCode matches comments, literals and the names of headers.
	notCode  = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\[^']*|\\')'|#[ \t]*include.*`)
	voidMain = habit{pattern: regexp.MustCompile(`\bvoid(\s+)main\b`), replacement: "void${1}kankan_main", note: usedVoidMain}
	bareMain = regexp.MustCompile(`kankan_main\s*\(\s*(void)?\s*\)`)
	// These change no answer. One asks for instructions that this processor may lack, and the other slows the build.
	tuningPragma = habit{pattern: regexp.MustCompile(`#[ \t]*pragma[ \t]+GCC[ \t]+(target|optimize).*`)}
	// Visual Studio puts these into every new project.
	projectHeader = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"(stdafx|pch)\.h"`)
)

// Adapt meets the habits that a source shows.
func Adapt(source string, isC, isClang bool) Source {
	h := Source{Text: source}
	for _, known := range knownHabits {
		if applies := (!known.onlyCpp || !isC) && (!known.onlyClang || isClang); applies {
			h.meet(known)
		}
	}
	h.meet(tuningPragma)
	if at := projectHeader.FindStringIndex(h.Text); at != nil {
		h.note(at[0], usedProjectHeader)
		h.Text = projectHeader.ReplaceAllString(h.Text, "")
	}
	// A main of our own gives the exit code that a void one lacks. It says "signed" since "int" may be a macro.
	if h.meet(voidMain) {
		arguments := "count, words"
		if bareMain.MatchString(h.Text) {
			arguments = ""
		}
		h.Text += "\n#line 1 \"kankan\"\nsigned main(signed count, char **words) { kankan_main(" + arguments + "); return 0; }"
	}
	h.Text += "\n"
	return h
}

// meet replaces a habit wherever it begins in code, and reports whether it did.
func (h *Source) meet(known habit) (found bool) {
	if known.unless != nil && known.unless.MatchString(h.Text) {
		return false
	}
	code := codeOf(h.Text)
	var out []byte
	copied := 0
	for _, match := range known.pattern.FindAllStringSubmatchIndex(h.Text, -1) {
		if code[match[0]] == ' ' {
			continue
		}
		if !found && !known.note.IsZero() {
			h.note(match[0], known.note)
		}
		out = known.pattern.ExpandString(append(out, h.Text[copied:match[0]]...), known.replacement, h.Text, match)
		copied, found = match[1], true
	}
	h.Text = string(out) + h.Text[copied:]
	h.UsesFiles = h.UsesFiles || found && known.opensFiles
	return found
}

func (h *Source) note(offset int, text engine.Text) {
	h.Notes = append(h.Notes, subject.Note{Kind: subject.Adapted, Line: h.lineAt(offset), Text: text})
}

func (h *Source) lineAt(offset int) int { return 1 + strings.Count(h.Text[:offset], "\n") }

// codeOf blanks all that is not code, and keeps every offset.
func codeOf(source string) string {
	return notCode.ReplaceAllStringFunc(source, func(text string) string { return strings.Repeat(" ", len(text)) })
}

// Told words a habit that the runtime tells of, by its word for it.
func Told(word string, line int) (note subject.Note, known bool) {
	text, known := told[word]
	return subject.Note{Kind: subject.Adapted, Line: line, Text: text}, known
}
