package catalogue

import "strings"

// Match is a problem that a query finds.
type Match struct {
	*Entry
	Name string // the number or the ID that the query stands for, which may choose an edition
	As   string // the other title that matched, if its own did not
}

// padding is what people put round a title or a number, and says nothing about which problem it is.
const padding = " 백준 boj baekjoon acmicpc 코드트리 codetree 삼성 samsung 삼성전자 sw 역량테스트 역량 테스트 기출 문제 problem no 번 "

// Search lists the problems that fit a query, those that it names in full first.
func (c *Catalogue) Search(query string) []Match {
	whole, words := squash(query), keywords(query)
	var named, others []Match
	for i := range c.Entries {
		switch m, found := c.Entries[i].match(whole, words); {
		case !found:
		case m.isNamed(whole) || m.isNamed(strings.Join(words, "")):
			named = append(named, m)
		default:
			others = append(others, m)
		}
	}
	return append(named, others...)
}

func (m *Match) isNamed(name string) bool {
	for _, own := range [...]string{m.ID, m.Name, m.Korean, m.English, m.As} {
		if own = squash(own); own != "" && (own == name || initials(own) == name) {
			return true
		}
	}
	return false
}

func (e *Entry) match(whole string, words []string) (Match, bool) {
	own := e.Korean + "\n" + e.English + "\n" + e.ID + "\n" + e.Year + "\n" + spelledOut(e.Number)
	fits := func(text string) bool {
		text = squash(text)
		for _, word := range words {
			if !holds(text, word) {
				return holds(text, whole)
			}
		}
		return true
	}
	if fits(own) {
		return Match{Entry: e, Name: e.numberIn(words)}, true
	}
	for alias := range strings.SplitSeq(e.Aliases+e.Twin+"="+e.ID, "|") {
		if title, name, _ := strings.Cut(alias, "="); fits(own + "\n" + title) {
			return Match{e, name, title}, true
		}
	}
	return Match{}, false
}

func (e *Entry) numberIn(words []string) string {
	for _, word := range words {
		if strings.Contains(", "+e.Number+", ", ", "+word+", ") {
			return word
		}
	}
	return e.ID
}

// spelledOut adds the Korean for the half-year and the sitting of a test.
func spelledOut(number string) string {
	for _, pair := range [...][2]string{{" H1", "상반기"}, {" H2", "하반기"}, {" AM", "오전"}, {" PM", "오후"}} {
		if strings.Contains(number, pair[0]) {
			number += "\n" + pair[1]
		}
	}
	return number
}

// keywords splits a query at spaces and round numbers, as in "백준3190번", and drops its padding.
func keywords(query string) []string {
	var spaced []rune
	var afterDigit bool
	for _, r := range query {
		if isDigit := r >= '0' && r <= '9'; isDigit != afterDigit {
			spaced, afterDigit = append(spaced, ' '), isDigit
		}
		spaced = append(spaced, r)
	}
	var words []string
	for word := range strings.FieldsSeq(string(spaced)) {
		if word = squash(word); word != "" && word != "년" && !strings.Contains(padding, " "+word+" ") {
			words = append(words, word)
		}
	}
	return words
}

// squash lower-cases text and drops spaces and signs, since titles are spaced in many ways.
func squash(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \u00a0!#'’(),-.:[]", r) {
			return -1
		}
		return r
	}, strings.ToLower(text))
}

// holds reports whether a text has a word, in which a bare consonant stands for any syllable that begins with it.
func holds(text, word string) bool {
	letters, wanted := []rune(text), []rune(word)
	for from := 0; from+len(wanted) <= len(letters); from++ {
		i := 0
		for i < len(wanted) && (wanted[i] == letters[from+i] || wanted[i] == initial(letters[from+i])) {
			i++
		}
		if i == len(wanted) {
			return true
		}
	}
	return false
}

var consonants = []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")

// initial is the first consonant of a Korean syllable. Any other letter stays as it is.
func initial(r rune) rune {
	const syllablesEach = 21 * 28
	if r < '가' || r > '힣' {
		return r
	}
	return consonants[(r-'가')/syllablesEach]
}

func initials(text string) string { return strings.Map(initial, text) }
