package drafts

import (
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
)

const maxUndo = 200

// Document is the input of one problem: a draft, what its text means, and its own Undo.
type Document struct {
	Problem *engine.Problem
	draft   *Draft
	reading reading

	undo, redo []State
	mine       State // the last of the user's own that this tab showed
	visits     int
}

// OpenDocument returns a problem's input as Open finds it, with the first example as the fallback.
func (s *Store) OpenDocument(p *engine.Problem) *Document {
	d := &Document{Problem: p, draft: s.Open(Inputs, p.ID, p.Examples[0].Input)}
	d.reading.take(p, Version{Text: p.Examples[0].Input})
	return d
}

// Read brings the meaning up to date with the text. The methods that change the text call it.
func (d *Document) Read() {
	if d.draft.now.Own {
		d.mine = d.draft.now
	}
	d.reading.take(d.Problem, d.draft.now.Version)
}

// Text is what the box holds.
func (d *Document) Text() string { return d.draft.Text() }

// State is the text with its options and owner.
func (d *Document) State() State { return d.draft.now }

// History is for listing and forgetting entries. Changes to the text go through the document.
func (d *Document) History() *Draft { return d.draft }

// Options has the value of each of the problem's options.
func (d *Document) Options() engine.Options { return optionsOf(d.Problem, d.draft.now.Options) }

// Visits counts the times that another text took over, as against edits of one.
func (d *Document) Visits() int { return d.visits }

// Mine is the user's own text to go back to from one that is only looked at, if there is one.
func (d *Document) Mine() (State, bool) {
	mine := d.mine
	if entries := d.draft.Entries(); strings.TrimSpace(mine.Text) == "" && len(entries) > 0 {
		mine = State{entries[0].Version, true}
	}
	return mine, mine.Own && !d.draft.now.Own
}

// Look shows a text that the user picked and did not write. The options stay.
func (d *Document) Look(text string) { d.LookWith(text, d.Options()) }

// LookWith is Look for a text that brings its own options.
func (d *Document) LookWith(text string, options engine.Options) {
	d.Show(State{Version: Version{text, protocol.WriteOptions(options)}})
}

// Show goes to a state from the history, or from earlier in this visit.
func (d *Document) Show(s State) {
	d.visits++
	if s != d.draft.now {
		d.remember()
	}
	d.draft.Show(s)
	d.Read()
}

// Type takes the text after a key press. Typing without a break is one step of Undo.
func (d *Document) Type(text string) {
	const breath = 1000 // milliseconds
	if d.draft.hand != typing || d.draft.history.store.now()-d.draft.edited > breath {
		d.beginEdit()
	}
	d.draft.Type(text)
	d.Read()
}

// Paste takes a text that came whole.
func (d *Document) Paste(text string) {
	d.beginEdit()
	d.draft.Paste(text)
	d.Read()
}

// Paint takes the sheet after a stroke, and writes its text.
func (d *Document) Paint(sheet engine.Sheet) {
	text := d.Problem.Write(sheet)
	if now, readable := d.Sheet(); readable && text == d.Problem.Write(now) {
		return
	}
	d.beginEdit()
	d.draft.takeUp(painting)
	d.draft.write(Version{text, d.draft.now.Options})
	d.Read()
}

// Replace is Paint for an edit that may wipe out much, so the board before it stays in the history.
func (d *Document) Replace(sheet engine.Sheet) {
	d.draft.Seal()
	d.Paint(sheet)
}

// Choose sets some options. That makes no text the user's own.
func (d *Document) Choose(chosen engine.Options) {
	options := d.Options()
	before := protocol.WriteOptions(options)
	for name, value := range chosen {
		options[name] = value
	}
	if next := d.draft.now; protocol.WriteOptions(options) != before {
		next.Options = protocol.WriteOptions(options)
		d.remember()
		d.revisit(next)
	}
}

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a step to redo.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

// Undo goes back one step. The text that it leaves stays in the history.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo undoes an Undo.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) beginEdit() {
	if !d.draft.now.Own {
		d.visits++
	}
	d.remember()
}

func (d *Document) remember() {
	d.undo, d.redo = append(d.undo[max(0, len(d.undo)-maxUndo):], d.draft.now), nil
}

func (d *Document) travel(from, to *[]State) {
	if last := len(*from) - 1; last >= 0 {
		next := (*from)[last]
		*from, *to = (*from)[:last], append(*to, d.draft.now)
		d.revisit(next)
	}
}

// revisit goes to a state that may be in no entry, as one from the middle of a burst is.
func (d *Document) revisit(s State) {
	d.draft.takeUp(undoing)
	if s.Own {
		d.draft.write(s.Version)
	} else {
		d.draft.history.abandon()
		d.draft.Seal()
		d.draft.set(s)
	}
	d.Read()
}
