package instrument

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// unit is a preprocessor's output, with the user's lines picked out of those of the headers.
type unit struct {
	whole string
	user  string
	lines []userLine
}

type userLine struct {
	start   int // in user
	inWhole int
	number  int // in the user's file
}

// edit inserts text at an offset of the user's lines.
type edit struct {
	at   int
	text string
}

var lineMarker = regexp.MustCompile(`^#(?:line)? (\d+) "(.*)"`)

func split(preprocessed, file string) *unit {
	u := &unit{}
	var whole, user strings.Builder
	isUsers, number := false, 0
	for line := range strings.Lines(preprocessed) {
		if marker := lineMarker.FindStringSubmatch(line); marker != nil {
			number, _ = strconv.Atoi(marker[1])
			isUsers = marker[2] == file
			whole.WriteString(line)
			continue
		}
		isPragma := strings.HasPrefix(strings.TrimLeft(line, " \t"), "#pragma")
		switch {
		case isUsers && !isPragma:
			u.lines = append(u.lines, userLine{user.Len(), whole.Len(), number})
			user.WriteString(line)
		case isUsers && !strings.Contains(line, "pack"):
			// Pragmas that optimise only slow the build, and those for a loop must stand right before it.
			line = "\n"
		}
		whole.WriteString(line)
		number++
	}
	u.whole, u.user = whole.String(), user.String()
	return u
}

var cppKeyword = regexp.MustCompile(`\b(new|delete|class|this|template|typename|operator|namespace|using|try|catch|throw|` +
	`public|private|protected|friend|virtual|explicit|mutable|concept|requires|and|or|xor|not|compl|final|override)\b`)

// The grammar lacks the stars of `new int *[n]`.
var newOfPointers = regexp.MustCompile(`\bnew\s[\w\s:<>,]+(\*[* ]*)\[`)

// forParser returns the user's lines in ASCII, with every offset kept. C is read
// with the grammar of C++, so the words that only C++ reserves are disguised.
func (u *unit) forParser(isC bool) string {
	text := []byte(u.user)
	for i, c := range text {
		if c >= 0x80 || c == 0 {
			text[i] = '_'
		}
	}
	for _, stars := range newOfPointers.FindAllSubmatchIndex(text, -1) {
		copy(text[stars[2]:], strings.Repeat(" ", stars[3]-stars[2]))
	}
	if isC {
		text = cppKeyword.ReplaceAllFunc(text, func(word []byte) []byte { return append([]byte{'_'}, word[1:]...) })
	}
	return string(text)
}

func (u *unit) lineAt(offset int) userLine {
	i, starts := slices.BinarySearchFunc(u.lines, offset, func(line userLine, offset int) int { return cmp.Compare(line.start, offset) })
	if !starts {
		i--
	}
	return u.lines[i]
}

func (u *unit) line(offset int) int { return u.lineAt(offset).number }

// apply returns the whole text with the edits. Those at one offset keep their order.
func (u *unit) apply(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.at, b.at) })
	var out strings.Builder
	copied := 0
	for _, e := range edits {
		line := u.lineAt(e.at)
		at := line.inWhole + e.at - line.start
		out.WriteString(u.whole[copied:at])
		out.WriteString(e.text)
		copied = at
	}
	return out.String() + u.whole[copied:]
}
