package drafts

import (
	"strconv"
	"strings"
)

// firstRelease lists what storage version 1 holds, the latest first. It is read
// where it lies, so that it opens even when the storage has no room for a copy.
func firstRelease(shelf Shelf, kind *Kind, problem string) []Entry {
	const earlierDrafts = 10
	keys := []string{firstPrefix + kind.name + "." + problem}
	if kind == Inputs {
		keys[0] = firstPrefix + "draft." + problem
		for i := range earlierDrafts {
			keys = append(keys, firstPrefix+"earlier."+problem+"."+strconv.Itoa(i+1))
		}
	}
	var entries []Entry
	for _, key := range keys {
		entry := Entry{Version: Version{Text: shelf.Get(key)}, key: key}
		if kind == Inputs {
			// A line of options and a line of links stand before the text.
			entry.Options, entry.Text, _ = strings.Cut(entry.Text, "\n")
			_, entry.Text, _ = strings.Cut(entry.Text, "\n")
		}
		if entry.Text != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}
