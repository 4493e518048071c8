package habits

import (
	"regexp"
	"slices"
	"strings"

	"kankan/engine"
	"kankan/internal/subject"
)

// On a judge a number of any width may go to any format of printf, since each has a register of its own.
var printing = []habit{
	{pattern: regexp.MustCompile(`\busing[ \t]+std::((f|s|sn)?printf|[fs]?scanf)[ \t]*;`)},
	{pattern: regexp.MustCompile(inStd + `((?:f|s|sn)?printf)\b`), replacement: "kankan_$1"},
}

// AdaptToWasm is Adapt for Clang and libc++ in WebAssembly.
func AdaptToWasm(source string, isC bool) Source {
	h := Adapt(source, isC, true)
	h.doubt()
	for _, known := range printing {
		h.meet(known)
	}
	return h
}

var (
	// integerType matches the words of a type that has a long in it.
	integerType = regexp.MustCompile(`\b(?:(?:double|long)\s+(?:(?:const|int|signed|unsigned)\s+)*)*long\b(?:(?:\s+(?:const|int|signed|unsigned))*\s+(?:long|double)\b)*`)
	longHabits  = []habit{
		{pattern: regexp.MustCompile(`\b((?:[1-9][\d']*|0[xXbB]?[\dA-Fa-f']*)[uU]?)[lL]([uU]?)\b`), replacement: "${1}LL$2", unless: longReal},
		{pattern: regexp.MustCompile(`\b(U?)LONG_(MAX|MIN)\b`), replacement: "${1}LLONG_$2"},
		{pattern: regexp.MustCompile(`\b(atol|stoul|stol|strtoul|strtol|__builtin_(?:popcount|clz|ctz|parity)l)\b`), replacement: "${1}l"},
		{pattern: regexp.MustCompile(`\b(labs|lround)\b`), replacement: "l$1"},
		{pattern: regexp.MustCompile(inStd + `([fs]?scanf)\b`), replacement: "kankan_$1"},
	}
	sizeType = habit{
		pattern: regexp.MustCompile(inStd + `size_t\b`), replacement: "kankan_size_t",
		// What find gives for nothing would no longer equal -1.
		unless: regexp.MustCompile(`\.\s*r?find\w*\s*\(`),
	}
	// A container's size has 32 bits too, which shows once a difference of sizes meets a wider number.
	sizes     = habit{pattern: regexp.MustCompile(`((?:\.|->)\s*(?:size|length)\s*\(\s*\))`), replacement: "$1" + Widening}
	hasWide   = regexp.MustCompile(`\blong\b|int64|size_t\b|\bdouble\b`)
	longReal  = regexp.MustCompile(`\.\d*[lL]\b|\d[eE][-+]?\d+[lL]\b`)
	plainLong = regexp.MustCompile(`\blong\b`)
)

// Widening follows each size, and wasm/formats.h says what it does.
const Widening = "*kankan_wide"

// Widths lists the source as it should be tried: with long, size_t and sizes at a judge's
// 64 bits, then with fewer of those, and at last as it is, with a warning.
func (h Source) Widths() []Source {
	long := h
	line := long.widenLong()
	for _, known := range longHabits {
		long.meet(known)
	}
	both := long
	both.meet(sizeType)
	all := []Source{both, long}
	if withSizes := both; hasWide.MatchString(codeOf(h.Text)) && withSizes.meet(sizes) {
		all = slices.Insert(all, 0, withSizes)
	}
	if line > 0 {
		h.Notes = append(slices.Clone(h.Notes), subject.Note{Kind: subject.Warning, Line: line, Text: narrowLong})
		all = append(all, h)
	}
	return slices.CompactFunc(all, func(a, b Source) bool { return a.Text == b.Text })
}

// widenLong doubles each long that stands alone, and returns the line of the first, or 0.
func (h *Source) widenLong() (line int) {
	code := codeOf(h.Text)
	for _, at := range slices.Backward(integerType.FindAllStringIndex(code, -1)) {
		words := code[at[0]:at[1]]
		if len(plainLong.FindAllString(words, 2)) == 1 && !strings.Contains(words, "double") {
			h.Text, line = h.Text[:at[1]]+" long"+h.Text[at[1]:], h.lineAt(at[0])
		}
	}
	return line
}

// doubts are the things that work here and may not on a judge, or the other way round.
var doubts = []struct {
	pattern *regexp.Regexp // in the code
	with    *regexp.Regexp // must be in the code too
	unless  *regexp.Regexp // anywhere in the source
	text    engine.Text
}{
	{pattern: regexp.MustCompile(`\bunordered_(map|set|multi)`), with: regexp.MustCompile(`for\s*\([^;]*[^:]:[^:]|begin\s*\(`), text: otherOrder},
	{pattern: regexp.MustCompile(`\bscanf\b`), with: regexp.MustCompile(`(?s)` + unsynced + `.*\bcin\s*>>|\bcin\s*>>.*` + unsynced), text: mixedStreams.With("scanf", "cin")},
	{pattern: regexp.MustCompile(`\b(printf|puts)\b`), with: regexp.MustCompile(`(?s)` + unsynced + `.*\bcout\s*<<|\bcout\s*<<.*` + unsynced), text: mixedStreams.With("printf", "cout")},
	{pattern: regexp.MustCompile(`\b(memset|memcpy|strlen|strcpy|strcmp)\s*\(`), unless: includes(`cstring|string\.h|memory\.h`), text: lacksHeader.With("cstring")},
	{pattern: regexp.MustCompile(`\bstd::sort\s*\(|\b(next|prev)_permutation\s*\(|\b(sort|reverse)\s*\(\w+\.begin`), unless: includes(`algorithm`), text: lacksHeader.With("algorithm")},
	{pattern: regexp.MustCompile(`\b(INT|LLONG)_(MAX|MIN)\b`), unless: includes(`climits|limits\.h`), text: lacksHeader.With("climits")},
}

const unsynced = `sync_with_stdio\s*\(\s*(false|0|NULL)`

func includes(headers string) *regexp.Regexp {
	return regexp.MustCompile(`include\s*[<"](bits/stdc\+\+\.h|` + headers + `)[>"]`)
}

func (h *Source) doubt() {
	code := codeOf(h.Text)
	for _, d := range doubts {
		at := d.pattern.FindStringIndex(code)
		if at != nil && (d.with == nil || d.with.MatchString(code)) && (d.unless == nil || !d.unless.MatchString(h.Text)) {
			h.Notes = append(h.Notes, subject.Note{Kind: subject.Warning, Line: h.lineAt(at[0]), Text: d.text})
		}
	}
}
