// Package debugger holds the user's program and what has been found out about it.
// Each result remembers what it was about, so none outlives its code, input or print unmarked.
package debugger

import (
	"slices"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
	"kankan/internal/session/player"
	"kankan/internal/session/work"
)

// Debugger is the three tools of one problem.
type Debugger struct {
	Stress     *Stress
	Comparison *Comparison
	Mistakes   *Mistakes

	bench *bench
	about *engine.Input
}

// bench is what the tools share.
type bench struct {
	runner work.Runner
	player *player.Player
	store  *drafts.Store
	doc    *drafts.Document
	leadIn int // how many frames play before a wrong step
}

func (b *bench) input() protocol.Input { return protocol.InputOf(b.doc.Good()) }

// New returns the debugger of a document.
func New(runner work.Runner, p *player.Player, store *drafts.Store, doc *drafts.Document) *Debugger {
	b, id := &bench{runner: runner, player: p, store: store, doc: doc}, doc.Problem.ID
	d := &Debugger{bench: b, Mistakes: &Mistakes{bench: b}}
	d.Comparison = &Comparison{bench: b, Print: store.Open(drafts.Prints, id, "")}
	d.Stress = &Stress{bench: b, debugger: d, Code: store.Open(drafts.Programs, id, "")}
	return d
}

// LeadIn makes a finding play some frames on its way to the wrong step.
func (d *Debugger) LeadIn(frames int) { d.bench.leadIn = frames }

// Follow drops what was found about an input that is no longer the document's.
func (d *Debugger) Follow() {
	doc := d.bench.doc
	if doc.Good() != d.about || doc.Fault() != nil {
		d.drop()
	}
	if doc.Good() != d.about {
		d.about = doc.Good()
		d.Mistakes.SetGot("")
	}
	if c := d.Comparison; c.ofStress && d.Stress.Stale() || !c.ofStress && c.compared != c.Print.Text() {
		c.drop()
	}
}

// Leave drops what needs the player, and ends the burst of edits to the code. A stress test goes on.
func (d *Debugger) Leave() {
	d.Stress.Code.Seal()
	d.drop()
}

func (d *Debugger) drop() {
	d.Comparison.drop()
	d.Mistakes.drop()
}

// Look shows an input, such as a trap, and makes it the one that the tools work on.
func (d *Debugger) Look(text string, options engine.Options) {
	d.bench.doc.LookWith(text, options)
	d.Follow()
}

// Known returns the mistakes with some IDs.
func Known(p *engine.Problem, ids []string) []*engine.Mistake {
	var mistakes []*engine.Mistake
	for i := range p.Mistakes {
		if slices.Contains(ids, p.Mistakes[i].ID) {
			mistakes = append(mistakes, &p.Mistakes[i])
		}
	}
	return mistakes
}
