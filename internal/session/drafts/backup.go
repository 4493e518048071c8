package drafts

import (
	"strconv"
	"strings"
)

var kinds = [...]*Kind{Inputs, Programs, Prints}

// Everything is all entries and marks of some problems, under the keys of the current version.
func (s *Store) Everything(problems []string) map[string]string {
	items := map[string]string{}
	for _, key := range append(s.keys(entryPrefix), s.browser.Keys(markPrefix)...) {
		items[key] = s.get(key)
	}
	for _, problem := range problems {
		for _, kind := range kinds {
			h := history{kind: kind, problem: problem}
			for age, entry := range firstRelease(s.browser, kind, problem) {
				// These have no time, so their order is in the writer's name.
				items[h.prefix()+stamp(0)+".first"+strconv.Itoa(99-age)] = entry.Options + "\n" + entry.Text
			}
		}
	}
	return items
}

// Absorb adds what Everything gave in another browser, and counts what was new. It takes away nothing but older marks.
func (s *Store) Absorb(items map[string]string) (added int) {
	for key, value := range items {
		switch {
		case strings.HasPrefix(key, markPrefix) && value > s.browser.Get(key):
			s.browser.Set(key, value)
			added++
		case isEntry(key) && value != "" && s.get(key) == "":
			s.add(key, value)
			added++
		}
	}
	return added
}

// isEntry refuses a key whose time would not fit a stamp once later ones follow it.
func isEntry(key string) bool {
	rest, ours := strings.CutPrefix(key, entryPrefix)
	fields := strings.Split(rest, ".")
	if !ours || len(fields) != 4 {
		return false
	}
	time, err := strconv.Atoi(fields[2])
	return err == nil && time >= 0 && len(fields[2]) == len(stamp(0)) && fields[2][0] == '0'
}
