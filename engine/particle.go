package engine

import (
	"strings"
	"unicode/utf8"
)

// The sound that a word ends on decides which form of a particle follows it.
const (
	endsOpen = iota
	endsRieul
	endsClosed
)

var particles = [...]struct {
	slot  string
	forms [3]string
}{
	{"이", [3]string{"가", "이", "이"}},
	{"은", [3]string{"는", "은", "은"}},
	{"을", [3]string{"를", "을", "을"}},
	{"과", [3]string{"와", "과", "과"}},
	{"로", [3]string{"로", "로", "으로"}},
}

func fitParticle(slot string, before []byte) (string, bool) {
	for _, p := range particles {
		if p.slot == slot {
			return p.forms[lastSound(before)], true
		}
	}
	return "", false
}

// lastSound reads digits and letters as Koreans say them. A final 0 is
// 영, 십, 백, 천 or 만, which all end closed.
func lastSound(text []byte) int {
	for len(text) > 0 {
		r, size := utf8.DecodeLastRune(text)
		text = text[:len(text)-size]
		final := (r - '가') % 28
		switch {
		case strings.ContainsRune(")]”’\"' ", r):
			continue
		case r >= '가' && r <= '힣' && final == 8, strings.ContainsRune("178LRlr", r):
			return endsRieul
		case r >= '가' && r <= '힣' && final != 0, strings.ContainsRune("036MNmn", r):
			return endsClosed
		}
		break
	}
	return endsOpen
}
