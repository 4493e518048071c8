package drafts

// slip is how many bytes may be erased as a mere correction, within a burst.
const slip = 12

// erasure watches typing for the loss of a text, at one stroke or a character at a time.
type erasure struct {
	from    Version // the text before this run of deletions
	atRisk  bool    // only the burst's entry held it, which each edit supersedes
	lost    int
	ongoing bool
}

// follow takes one edit. Once much of a text has gone, it returns that text, once.
func (e *erasure) follow(before Version, after string, inBurst bool) (lost Version, much bool) {
	removed, added := difference(before.Text, after)
	if added > 0 || !e.ongoing {
		*e = erasure{from: before, atRisk: inBurst}
	}
	e.ongoing, e.lost = added == 0, e.lost+removed
	much = e.atRisk && (e.lost > slip || 2*e.lost > len(e.from.Text))
	e.atRisk = e.atRisk && !much
	return e.from, much
}

// difference counts the bytes between the start and the end that two texts share.
func difference(before, after string) (removed, added int) {
	for before != "" && after != "" && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return len(before), len(after)
}
