// Package scan is the one tokenizer for inputs and debug prints. It finds an
// input in pasted text, and reads its fields and grids with errors that point
// into the text.
package scan

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode turns UTF-16 into UTF-8 and every line ending into "\n". Bytes of a
// legacy encoding stay as they are: they only ever occur in headings.
func Decode(text string) string {
	if len(text) >= 2 {
		little := text[:2] == "\xff\xfe" || text[0] != 0 && text[1] == 0
		big := text[:2] == "\xfe\xff" || text[0] == 0 && text[1] != 0
		if little || big {
			units := make([]uint16, len(text)/2)
			for i := range units {
				low, high := text[2*i], text[2*i+1]
				if big {
					low, high = high, low
				}
				units[i] = uint16(high)<<8 | uint16(low)
			}
			text = string(utf16.Decode(units))
		}
	}
	text = strings.TrimPrefix(text, "\ufeff")
	for _, ending := range [...]string{"\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\u0085"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text
}

// Token is a word or number, in ASCII wherever it has an ASCII form.
type Token struct {
	Text           string
	Column, Length int32
	Opens          bool // it begins its line, or a bracket stands before it
}

// fold maps look-alikes to ASCII, and invisible characters to -1.
func fold(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '−' || r == '–' || r == '‐' || r == '‑' || r == '—':
		return '-'
	case r == 0xa0 || r == 0x3000 || r >= 0x2000 && r <= 0x200a || r == 0x202f || r == 0x205f || r == 0x3164:
		return ' '
	case r == '‘' || r == '’' || r == '“' || r == '”':
		return '"'
	case r >= 0x200b && r <= 0x200f || r >= 0x202a && r <= 0x202e || r == 0x2060 || r == 0xfeff || r == 0xad:
		return -1
	}
	return r
}

const (
	brackets   = "[]{}"
	separators = " \t\v\f\x1a,;|\"'`()" + brackets
)

// Split appends the tokens of one line, and stops once there are most of them.
func Split(tokens []Token, line string, most int) []Token {
	start, first, column, opens, plain := -1, int32(0), int32(0), true, true
	flush := func(end int) {
		if start < 0 {
			return
		}
		text := line[start:end]
		if !plain {
			text = strings.Map(fold, text)
		}
		tokens = append(tokens, Token{text, first, column - first, opens})
		start, opens, plain = -1, false, true
	}
	for i, raw := range line {
		if len(tokens) >= most {
			return tokens
		}
		column++
		r := fold(raw)
		digit := r >= '0' && r <= '9'
		switch {
		case !digit && r >= 0 && strings.ContainsRune(separators, r):
			flush(i)
			opens = opens || strings.ContainsRune(brackets, r)
		case start >= 0:
			plain = plain && r == raw
		case r >= 0:
			start, first, plain = i, column, r == raw
		}
	}
	column++
	flush(len(line))
	return tokens
}

// Number reads a whole number. One too large for any limit comes out as ±2^62.
func Number(text string) (int, bool) {
	sign := 1
	if len(text) > 1 && (text[0] == '-' || text[0] == '+') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	value := 0
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return 0, false
		}
		if value < 1<<58 {
			value = value*10 + int(text[i]-'0')
		} else {
			value = 1 << 62
		}
	}
	return sign * value, text != ""
}
