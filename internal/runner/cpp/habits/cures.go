package habits

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// OwnSuffix ends a name of the program's that the library has too.
const OwnSuffix = "_kankan"

var (
	clash        = regexp.MustCompile(`reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind`)
	sizedLate    = regexp.MustCompile(`:(\d+):(\d+): error: variable-sized object may not be initialized`)
	zeroedBraces = regexp.MustCompile(`^[^;={]*\][ \t]*(=?[ \t]*\{[ \t{]*(?:0|false|NULL)?[ \t,}]*\})`)
)

// Cure mends what Clang has refused and GCC would take. It reports whether it changed anything.
func (h *Source) Cure(messages string) bool {
	before := h.Text
	h.Notes = slices.Clone(h.Notes)
	for _, match := range sizedLate.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(match[1])
		column, _ := strconv.Atoi(match[2])
		h.dropZeros(line, column)
	}
	for _, match := range clash.FindAllStringSubmatch(messages, -1) {
		// With the name's own header, or with all of them, GCC refuses it too.
		if name := match[1] + match[2]; !includes(name).MatchString(h.Text) {
			h.rename(name)
		}
	}
	return h.Text != before
}

// dropZeros blanks the braces after an array whose size is a variable. The page's flags fill such an array with zeros anyway.
func (h *Source) dropZeros(line, column int) {
	lines := strings.SplitAfter(h.Text, "\n")
	if line > len(lines) || column > len(lines[line-1]) {
		return
	}
	before, rest := lines[line-1][:column-1], lines[line-1][column-1:]
	if at := zeroedBraces.FindStringSubmatchIndex(rest); at != nil {
		lines[line-1] = before + rest[:at[2]] + strings.Repeat(" ", at[3]-at[2]) + rest[at[3]:]
		h.Text = strings.Join(lines, "")
	}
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
