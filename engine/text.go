package engine

import (
	"strconv"
	"strings"
)

// Locale is how a reader wants text. The zero locale is Korean, counting from 1.
type Locale struct {
	English   bool
	ZeroBased bool
}

// Text is a message in both languages, worded only when it is shown.
// It is one word wide because wide values swell the browser program's code.
type Text struct{ m *message }

type message struct {
	ko, en string
	args   []any
}

// Index is a row or column counted from 0. It is shown as the locale counts.
type Index int

// listed is how many cells a text spells out before it only counts the rest.
const listed = 4

// Say makes a text from two templates. In them {0}, {1} and so on stand for the
// arguments: an int, string, Index, Cell, []Cell or Text. {0|one|many} picks a
// word by an int. {이} {은} {을} {과} {로} are the Korean particles that fit the
// sound before them. String arguments are never read as templates.
//
//go:noinline
func Say(ko, en string, args ...any) Text {
	// The copy lets callers keep args on the stack, which takes far less code.
	return Text{&message{ko, en, append([]any(nil), args...)}}
}

// Plain is a text that reads the same in both languages.
func Plain(s string) Text { return Say("{0}", "{0}", s) }

type joined struct {
	separator string
	parts     []Text
}

// Join strings texts together, leaving out the zero ones.
//
//go:noinline
func Join(separator string, parts ...Text) Text {
	return Say("{0}", "{0}", joined{separator, append([]Text(nil), parts...)})
}

// With returns the text with other arguments.
func (t Text) With(args ...any) Text { return Say(t.m.ko, t.m.en, args...) }

// IsZero reports whether this is the zero text.
func (t Text) IsZero() bool { return t.m == nil }

// In words the text for a locale.
func (t Text) In(l Locale) string { return string(t.appendTo(nil, l)) }

func (t Text) appendTo(out []byte, l Locale) []byte {
	if t.IsZero() {
		return out
	}
	rest := t.m.ko
	if l.English {
		rest = t.m.en
	}
	for {
		before, after, found := strings.Cut(rest, "{")
		out = append(out, before...)
		if !found {
			return out
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		out = t.appendSlot(out, slot, l)
	}
}

func (t Text) appendSlot(out []byte, slot string, l Locale) []byte {
	if particle, ok := fitParticle(slot, out); ok {
		return append(out, particle...)
	}
	number, words, picks := strings.Cut(slot, "|")
	i, err := strconv.Atoi(number)
	if err != nil || uint(i) >= uint(len(t.m.args)) {
		return append(out, "{"+slot+"}"...)
	}
	arg := t.m.args[i]
	if !picks {
		return appendArg(out, arg, l)
	}
	one, many, _ := strings.Cut(words, "|")
	if count, _ := arg.(int); count == 1 {
		return append(out, one...)
	}
	return append(out, many...)
}

func appendArg(out []byte, arg any, l Locale) []byte {
	switch v := arg.(type) {
	case string:
		return append(out, v...)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case Index:
		if !l.ZeroBased {
			v++
		}
		return strconv.AppendInt(out, int64(v), 10)
	case Cell:
		return Say("({0}, {1})", "({0}, {1})", Index(v.Row), Index(v.Col)).appendTo(out, l)
	case []Cell:
		for i, cell := range v {
			if i == listed {
				return Say(" 외 {0}곳", " and {0} more", len(v)-listed).appendTo(out, l)
			}
			if i > 0 {
				out = append(out, ", "...)
			}
			out = appendArg(out, cell, l)
		}
		return out
	case Text:
		return v.appendTo(out, l)
	case joined:
		separator := ""
		for _, part := range v.parts {
			if !part.IsZero() {
				out = part.appendTo(append(out, separator...), l)
				separator = v.separator
			}
		}
		return out
	}
	return append(out, "{?}"...)
}
