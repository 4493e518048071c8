package drafts

import "strings"

// Mark is how the user's latest judged program for a problem fared.
type Mark = string

// The marks.
const (
	Untried Mark = "untried"
	Failing Mark = "failing"
	Passed  Mark = "passed"
)

const markPrefix = "kankan.2.mark."

// Mark returns a problem's.
func (s *Store) Mark(problem string) Mark {
	if _, mark, _ := strings.Cut(s.browser.Get(markPrefix+problem), " "); mark == Failing || mark == Passed {
		return mark
	}
	return Untried
}

// SetMark stores the time first, so that the later of two marks sorts last.
func (s *Store) SetMark(problem string, mark Mark) {
	s.browser.Set(markPrefix+problem, stamp(s.now())+" "+mark)
}
