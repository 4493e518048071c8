package main

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// The kinds of slip.
const (
	bound    = "bound"      // < for <=, > for >=, and back
	offByOne = "off-by-one" // a dropped + 1 or - 1
	assign   = "assign"     // = for += or -=
	jump     = "jump"       // break for continue, and back
)

// edit replaces one token of a source.
type edit struct {
	kind       string
	start, end int
	with       string
}

func (e edit) apply(source string) string { return source[:e.start] + e.with + source[e.end:] }

// place counts lines and bytes from 1.
func (e edit) place(source string) (line, column int) {
	before := source[:e.start]
	return strings.Count(before, "\n") + 1, e.start - strings.LastIndexByte(before, '\n')
}

var swaps = map[string]struct{ kind, with string }{
	"<": {bound, "<="}, "<=": {bound, "<"}, ">": {bound, ">="}, ">=": {bound, ">"},
	"+=": {assign, "="}, "-=": {assign, "="},
	"break": {jump, "continue"}, "continue": {jump, "break"},
}

var (
	// Longer operators are listed so that no part of one is taken for a token.
	token = regexp.MustCompile(`[\w.]+|<=>|<<=?|>>>?=?|\+\+|--|->|[-+<>]=?`)
	// typeArguments is the innermost <...> of a template or a generic type.
	typeArguments = regexp.MustCompile(`<[\w \t,:.?*\[\]]*>`)
	loneOne       = regexp.MustCompile(`^[ \t]*1\b[ \t]*([.*/%]?)`)
	endsInOperand = regexp.MustCompile(`[\w)\]"]$`)
	endsInKeyword = regexp.MustCompile(`\b(?:return|case|else|in|and|or|not|if|elif|while|yield|is)$`)
)

// edits lists every slip that a source allows, in the order of the text.
func edits(lang language, source string) []edit {
	code := mask(lang, source)
	for lang != python && typeArguments.MatchString(code) {
		code = typeArguments.ReplaceAllStringFunc(code, func(text string) string { return strings.Repeat(" ", len(text)) })
	}
	var found []edit
	for _, at := range token.FindAllStringIndex(code, -1) {
		word := code[at[0]:at[1]]
		if swap, ok := swaps[word]; ok {
			found = append(found, edit{swap.kind, at[0], at[1], swap.with})
		} else if word == "+" || word == "-" {
			found = append(found, droppedOne(code, at[0])...)
		}
	}
	return found
}

// droppedOne returns the slip at a sign, if that sign adds or takes a plain 1.
func droppedOne(code string, sign int) []edit {
	one := loneOne.FindStringSubmatch(code[sign+1:])
	if one == nil || one[1] != "" {
		return nil
	}
	before := strings.TrimRight(code[:sign], " \t")
	line := before[strings.LastIndexByte(before, '\n')+1:]
	if !endsInOperand.MatchString(line) || endsInKeyword.MatchString(line) {
		return nil
	}
	return []edit{{offByOne, len(before), sign + 1 + len(strings.TrimRight(one[0], " \t")), ""}}
}

// shuffled takes the kinds in turn, since the bounds of loops would otherwise crowd out the rest.
func shuffled(all []edit, random *rand.Rand) []edit {
	byKind := map[string][]edit{}
	var kinds []string
	for _, i := range random.Perm(len(all)) {
		kind := all[i].kind
		if byKind[kind] == nil {
			kinds = append(kinds, kind)
		}
		byKind[kind] = append(byKind[kind], all[i])
	}
	var order []edit
	for turn := 0; len(order) < len(all); turn++ {
		for _, kind := range kinds {
			if turn < len(byKind[kind]) {
				order = append(order, byKind[kind][turn])
			}
		}
	}
	return order
}
