package drafts

import "strings"

// pause is how many milliseconds without an edit end a burst.
const pause = 60_000

// State is what a text box holds.
type State struct {
	Version
	Own bool // the user made it; otherwise it is only looked at
}

// hand is how an edit was made. A burst is made by one hand.
type hand int

const (
	noHand hand = iota
	typing
	painting
	undoing
)

// Draft is a text box: this tab's current text, and the history behind it.
type Draft struct {
	history history
	now     State
	hand    hand
	edited  int // when
	erasure erasure

	forgotten string
	shown     int
}

// Open returns a draft as this tab left it, or else with the latest entry, or else with a fallback text.
func (s *Store) Open(kind *Kind, problem, fallback string) *Draft {
	d := &Draft{history: history{store: s, kind: kind, problem: problem}}
	d.now.Text = fallback
	if note := strings.SplitN(s.Recall(d.noteName()), "\n", 3); len(note) == 3 {
		d.now = State{Version{Text: note[2], Options: note[1]}, note[0] == "own"}
	} else if entries := d.history.entries(); len(entries) > 0 {
		d.set(State{entries[0].Version, true})
	} else {
		d.set(d.now)
	}
	return d
}

func (d *Draft) noteName() string { return d.history.kind.name + "." + d.history.problem }

// Text is what the box holds.
func (d *Draft) Text() string { return d.now.Text }

// State is the text with its options and owner.
func (d *Draft) State() State { return d.now }

// Kind is what the draft holds.
func (d *Draft) Kind() *Kind { return d.history.kind }

// Entries lists the history, the latest first. Callers must not change it.
func (d *Draft) Entries() []Entry { return d.history.entries() }

// Refresh takes in what other tabs have stored.
func (d *Draft) Refresh() { d.history.listed = nil }

// FillFromHistory puts the latest entry in a box that is empty.
func (d *Draft) FillFromHistory() {
	if entries := d.history.entries(); d.now.Text == "" && len(entries) > 0 {
		d.Show(State{entries[0].Version, true})
	}
}

// Forget deletes a text from the history, because the user said so.
func (d *Draft) Forget(text string) {
	d.forgotten = text
	d.history.forget(text)
}

// Shown counts the times that Show has put a text in the box.
func (d *Draft) Shown() int { return d.shown }

// Seal ends the burst: the text as it stands stays in the history, whatever follows.
func (d *Draft) Seal() {
	d.history.seal()
	d.hand, d.erasure = noHand, erasure{}
}

// Show puts a text in the box without adding to the history.
func (d *Draft) Show(s State) {
	d.leave()
	d.shown++
	d.set(s)
}

// Type takes the text after a key press.
func (d *Draft) Type(text string) {
	d.takeUp(typing)
	if lost, much := d.erasure.follow(d.now.Version, text, d.history.burst != nil); much {
		d.history.keep(lost)
	}
	d.write(Version{text, d.now.Options})
}

// Paste takes a text that came whole. It is an entry of its own.
func (d *Draft) Paste(text string) {
	d.leave()
	d.write(Version{text, d.now.Options})
	d.Seal()
}

// takeUp begins a new burst, unless the same hand made the last edit a moment ago.
func (d *Draft) takeUp(h hand) {
	now := d.history.store.now()
	if h != d.hand || now-d.edited > pause {
		d.leave()
	}
	d.hand, d.edited = h, now
}

// leave is Seal before the text changes. Its entry may have been another tab's burst, which has moved on.
func (d *Draft) leave() {
	d.Seal()
	if d.Refresh(); !d.now.Own || d.now.Text == d.forgotten {
		return
	}
	for _, entry := range d.Entries() {
		if entry.Text == d.now.Text {
			return
		}
	}
	d.history.keep(d.now.Version)
}

func (d *Draft) write(v Version) {
	if len(v.Text) > d.history.kind.Longest {
		d.history.seal()
	}
	d.history.extend(v)
	d.set(State{v, true})
}

func (d *Draft) set(s State) {
	d.now = s
	owner := "seen"
	if s.Own {
		owner = "own"
	}
	note := ""
	if len(s.Text) <= d.history.kind.Longest {
		note = s.Text
	}
	d.history.store.Note(d.noteName(), owner+"\n"+s.Options+"\n"+note)
}
