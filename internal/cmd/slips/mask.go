package main

import (
	"path/filepath"
	"regexp"
)

// language is the name that tables and flags use.
type language string

const (
	python language = "python"
	cpp    language = "cpp"
	java   language = "java"
)

var languages = []language{python, cpp, java}

// languageOf returns "" for a file in none of the languages.
func languageOf(path string) language {
	byExtension := map[string]language{".py": python, ".cpp": cpp, ".cc": cpp, ".java": java}
	return byExtension[filepath.Ext(path)]
}

const (
	quoted       = `"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'`
	tripleDouble = `"""(?s:\\.|[^\\])*?"""`
	tripleSingle = `'''(?s:\\.|[^\\])*?'''`
	slashComment = `//.*|/\*(?s:.*?)\*/`
	rawString    = `\bR"\w*\((?s:.*?)\)\w*"`
	groupedDigit = `\b\d+(?:'\d+)+` // its quotes begin no character
	include      = `#[ \t]*include.*`
)

var notCode = map[language]*regexp.Regexp{
	python: regexp.MustCompile(`#.*|` + tripleDouble + `|` + tripleSingle + `|` + quoted),
	cpp:    regexp.MustCompile(slashComment + `|` + include + `|` + rawString + `|` + groupedDigit + `|` + quoted),
	java:   regexp.MustCompile(slashComment + `|` + tripleDouble + `|` + quoted),
}

// mask blanks comments, and fills strings with quotes so that they still read as operands.
// Every byte and line keeps its place.
func mask(lang language, source string) string {
	return notCode[lang].ReplaceAllStringFunc(source, func(text string) string {
		filler := byte('"')
		if text[0] == '#' || text[0] == '/' {
			filler = ' '
		}
		masked := []byte(text)
		for i, b := range masked {
			if b != '\n' {
				masked[i] = filler
			}
		}
		return string(masked)
	})
}
