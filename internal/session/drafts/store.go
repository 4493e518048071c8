// Package drafts keeps the user's work. Its one rule: text that the user typed,
// pasted or painted is never overwritten, only superseded.
package drafts

import "strings"

// Shelf is one of the browser's two storages. A missing key reads as empty.
type Shelf interface {
	Get(key string) string
	// Set reports false where the storage is blocked or full.
	Set(key, value string) bool
	Remove(key string)
	Keys(prefix string) []string
}

// Memory is a Shelf that lasts as long as the page.
type Memory map[string]string

// Get implements Shelf.
func (m Memory) Get(key string) string { return m[key] }

// Set implements Shelf.
func (m Memory) Set(key, value string) bool {
	m[key] = value
	return true
}

// Remove implements Shelf.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys implements Shelf.
func (m Memory) Keys(prefix string) []string {
	var keys []string
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

// The numbers are versions of what is stored. docs/storage.md lists the keys.
const (
	firstPrefix = "kankan.1."
	entryPrefix = "kankan.2.entry."
	tabPrefix   = "kankan.2.tab."
)

// safety is how much a stored entry will outlive.
type safety int

const (
	inMemory  safety = iota
	inTab            // a reload
	inBrowser        // closing the tab
)

// Store is the storage as one tab sees it. An entry that the browser refuses
// waits in the tab's own storage, or in memory, until there is room.
type Store struct {
	browser, tab Shelf
	now          func() int
	writer       string
	waiting      Memory
}

// NewStore opens the storage. No two pages may have the same writer name, which is part of their keys.
func NewStore(browser, tab Shelf, now func() int, writer string) *Store {
	s := &Store{browser, tab, now, writer, Memory{}}
	for _, key := range tab.Keys(entryPrefix) {
		s.waiting[key] = tab.Get(key)
	}
	s.Retry()
	return s
}

// Unsaved counts the entries that closing the tab would lose.
func (s *Store) Unsaved() int { return len(s.waiting) }

// Retry offers the browser the entries that it has refused.
func (s *Store) Retry() {
	for key, value := range s.waiting {
		if s.browser.Set(key, value) {
			delete(s.waiting, key)
			s.tab.Remove(key)
		}
	}
}

// HandOver adds the entries that wait for room to a record, for the tab's next store.
func (s *Store) HandOver(record map[string]string) {
	for key, value := range s.waiting {
		record[key] = value
	}
}

// TakeOver makes the entries that were handed over the ones that wait.
func (s *Store) TakeOver(record map[string]string) {
	s.waiting = Memory{}
	for _, key := range Memory(record).Keys(entryPrefix) {
		s.waiting[key] = record[key]
	}
}

// Preference returns a setting that all tabs share.
func (s *Store) Preference(name string) string { return s.browser.Get(firstPrefix + name) }

// Prefer changes a setting that all tabs share.
func (s *Store) Prefer(name, value string) { s.browser.Set(firstPrefix+name, value) }

// Recall returns something that this tab noted before a reload.
func (s *Store) Recall(name string) string { return s.tab.Get(tabPrefix + name) }

// Note keeps something for after a reload. Where it cannot, the outdated note must not come back.
func (s *Store) Note(name, value string) {
	if !s.tab.Set(tabPrefix+name, value) {
		s.tab.Remove(tabPrefix + name)
	}
}

func (s *Store) keys(prefix string) []string {
	return append(s.browser.Keys(prefix), s.waiting.Keys(prefix)...)
}

func (s *Store) get(key string) string {
	if value, waits := s.waiting[key]; waits {
		return value
	}
	return s.browser.Get(key)
}

func (s *Store) add(key, value string) {
	if !s.browser.Set(key, value) {
		s.waiting[key] = value
		s.tab.Set(key, value)
	}
}

func (s *Store) safety(key string) safety {
	switch {
	case s.waiting[key] == "":
		return inBrowser
	case s.tab.Get(key) != "":
		return inTab
	}
	return inMemory
}

func (s *Store) remove(key string) {
	if s.waiting[key] != "" {
		delete(s.waiting, key)
		s.tab.Remove(key)
	}
	s.browser.Remove(key)
}
