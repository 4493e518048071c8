package drafts

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is what a history holds.
type Kind struct {
	name string
	// Most is how many entries a problem keeps. Past it the oldest go.
	Most int
	// Longest is the size in bytes of the longest text that is stored.
	Longest int
}

// The kinds. A print is bounded more tightly, since the program can make it again.
var (
	Inputs   = &Kind{"input", 100, 1 << 21}
	Programs = &Kind{"code", 100, 1 << 21}
	Prints   = &Kind{"print", 5, 200_000}
)

// Version is one state of a text.
type Version struct {
	Text    string
	Options string // of an input, as protocol.WriteOptions spells them
}

// Entry is a version in a history.
type Entry struct {
	Version
	Time int // milliseconds since 1970, or 0 where the first release stored it
	key  string
}

// history is the versions of one kind that the user has made for one problem.
// An entry never changes: a later state is a new entry under a new key, and the
// old one goes only after that. So tabs share a history and need no lock.
type history struct {
	store   *Store
	kind    *Kind
	problem string
	list    []Entry  // the latest first
	listed  []Entry  // the list with each text once; nil when it must be read again
	latest  int      // the time in the last key written, so that no key is used twice
	burst   []string // the keys that the next edit supersedes
}

func (h *history) prefix() string { return entryPrefix + h.kind.name + "." + h.problem + "." }

func (h *history) entries() []Entry {
	if h.listed != nil {
		return h.listed
	}
	h.read()
	// A text is stored twice where the storage had no room to put one in place of the other.
	seen := Memory{}
	h.listed = []Entry{}
	for _, entry := range h.list {
		if seen[entry.Text] == "" {
			seen[entry.Text], h.listed = entry.key, append(h.listed, entry)
		}
	}
	return h.listed
}

func (h *history) read() {
	known := h.list
	h.list, h.listed = nil, nil
	for _, key := range h.store.keys(h.prefix()) {
		entry := h.entry(key, known)
		at := 0
		for at < len(h.list) && h.list[at].key > key {
			at++
		}
		if entry.Text != "" {
			h.list = slices.Insert(h.list, at, entry)
		}
	}
	h.list = append(h.list, firstRelease(h.store.browser, h.kind, h.problem)...)
}

func (h *history) entry(key string, known []Entry) Entry {
	for i := range known {
		if known[i].key == key {
			return known[i]
		}
	}
	entry := Entry{key: key}
	time, _, _ := strings.Cut(key[len(h.prefix()):], ".")
	entry.Time, _ = strconv.Atoi(time)
	entry.Options, entry.Text, _ = strings.Cut(h.store.get(key), "\n")
	return entry
}

// seal ends the burst, so that its entry stays.
func (h *history) seal() { h.burst = nil }

// extend stores the next state of the burst.
func (h *history) extend(v Version) {
	if strings.TrimSpace(v.Text) == "" || len(v.Text) > h.kind.Longest {
		h.abandon()
		return
	}
	key, madeBefore := h.add(v)
	h.burst = append(h.supersede(h.burst, key), key)
	if madeBefore {
		h.seal()
	}
	h.tidy()
}

// keep stores a version that is no part of the burst.
func (h *history) keep(v Version) {
	burst := h.burst
	h.seal()
	h.extend(v)
	h.burst = burst
}

// abandon drops the burst's entry.
func (h *history) abandon() {
	for _, key := range h.burst {
		h.store.remove(key)
	}
	h.seal()
	h.tidy()
}

// add writes a new entry, in place of any with the same text.
func (h *history) add(v Version) (key string, madeBefore bool) {
	h.read()
	time := max(h.store.now(), h.latest+1)
	var twins []string
	for _, entry := range h.list {
		time = max(time, entry.Time+1)
		if entry.Text == v.Text {
			twins = append(twins, entry.key)
			madeBefore = madeBefore || !slices.Contains(h.burst, entry.key)
		}
	}
	h.latest = time
	key = h.prefix() + stamp(time) + "." + h.store.writer
	h.store.add(key, v.Options+"\n"+v.Text)
	h.supersede(twins, key)
	return key, madeBefore
}

// stamp spells a time so that stamps sort as times do.
func stamp(time int) string {
	digits := strconv.Itoa(time)
	return "0000000000000000"[len(digits):] + digits
}

// supersede removes entries in favour of a later one, and returns those that
// must stay because they are stored more safely than it is.
func (h *history) supersede(old []string, later string) []string {
	var kept []string
	for _, key := range old {
		if h.store.safety(key) > h.store.safety(later) {
			kept = append(kept, key)
		} else {
			h.store.remove(key)
		}
	}
	return kept
}

// tidy enforces the bound, and gives any room that has come free to the entries that wait for it.
func (h *history) tidy() {
	h.read()
	for len(h.list) > h.kind.Most {
		last := len(h.list) - 1
		h.store.remove(h.list[last].key)
		h.list = h.list[:last]
	}
	h.store.Retry()
}

func (h *history) forget(text string) {
	h.read()
	for _, entry := range h.list {
		if entry.Text == text {
			h.store.remove(entry.key)
		}
	}
	h.tidy()
}
