package habits

import (
	"regexp"
	"slices"
	"strings"
)

// OwnSuffix ends a name of the program's that the library has too.
const OwnSuffix = "_kankan"

var (
	clash        = regexp.MustCompile(`reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind`)
	sizedLate    = regexp.MustCompile(`:(\d+):\d+: error: variable-sized object may not be initialized`)
	zeroedBraces = regexp.MustCompile(`(\]\s*=?\s*)\{[\s{]*(?:0|false|NULL)[\s,}]*\}`)
)

// Cure mends what Clang has refused and GCC would take. It reports whether it changed anything.
func (h *Source) Cure(messages string) bool {
	before := h.Text
	h.Notes = slices.Clone(h.Notes)
	if sizedLate.MatchString(messages) {
		h.meet(habit{pattern: zeroedBraces, replacement: "${1}{}"})
	}
	for _, match := range clash.FindAllStringSubmatch(messages, -1) {
		// With the name's own header, or with all of them, GCC refuses it too.
		if name := match[1] + match[2]; !includes(name).MatchString(h.Text) {
			h.rename(name)
		}
	}
	return h.Text != before
}

// rename sets the program's own use of a name apart from the library's, which has more of them in sight here than on a judge.
func (h *Source) rename(name string) {
	code := codeOf(h.Text)
	first := -1
	for _, at := range slices.Backward(regexp.MustCompile(`\b`+name+`\b`).FindAllStringIndex(code, -1)) {
		before, after := strings.TrimSpace(code[:at[0]]), strings.TrimSpace(code[at[1]:])
		isMethod := (strings.HasSuffix(before, ".") || strings.HasSuffix(before, "->")) && strings.HasPrefix(after, "(")
		if !isMethod && !strings.HasSuffix(before, "std::") {
			h.Text, first = h.Text[:at[1]]+OwnSuffix+h.Text[at[1]:], at[0]
		}
	}
	if first >= 0 {
		h.note(first, takenName.With(name))
	}
}
