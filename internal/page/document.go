package page

import (
	"maps"

	"kankan/engine"
	"kankan/internal/jobs"
)

const maxUndo = 200

// version is one state of the input box.
type version struct {
	text    string
	options engine.Options
}

// document is the input of one problem. It is kept while another is open.
type document struct {
	version
	problem    *engine.Problem
	good       *engine.Input // the last input that parsed
	sheet      engine.Sheet  // the last that could be read, if only half drawn
	fault      *engine.Error
	undo, redo []version
	typing     bool // the last change was a key press, so the next joins its undo step

	draft       draft
	earlier     []draft // the latest first
	code, print string
}

// switchTo makes a problem's document the current one, as it was left.
func (a *App) switchTo(p *engine.Problem) {
	d := a.documents[p.ID]
	if d == nil {
		d = &document{problem: p, draft: a.loadDraft("draft." + p.ID), earlier: a.loadEarlier(p.ID), code: a.load("code." + p.ID), print: a.load("print." + p.ID)}
		d.good, _ = p.Parse(p.Examples[0].Input, nil)
		d.version, d.sheet = version{text: p.Examples[0].Input}, d.good.Sheet
		if d.draft.text != "" {
			d.version = d.draft.version()
		}
		a.documents[p.ID] = d
	}
	if a.doc != d {
		a.debugger.leaveProblem()
		a.doc, a.editor = d, editor{brush: 1}
	}
}

func (d draft) version() version { return version{d.text, jobs.ReadOptions(d.options)} }

// openProblem shows a problem with whatever its document holds.
func (a *App) openProblem(p *engine.Problem) {
	a.switchTo(p)
	a.show(a.doc.version)
	a.editor.on = a.doc.fault != nil && len(a.doc.fault.Cells) > 0
}

// parse puts a version in the box. A bad one leaves the last good board.
func (d *document) parse(v version) {
	d.version, d.fault = v, nil
	in, err := d.problem.Parse(v.text, v.options)
	if err == nil {
		d.good, d.sheet = in, in.Sheet
		return
	}
	d.fault = engine.AsError(err)
	if sheet, err := d.problem.Read(v.text); err == nil {
		d.sheet = sheet.Clone()
	}
}

// show parses a version and plays it, unless it is the board that is playing already.
func (a *App) show(v version) {
	a.doc.parse(v)
	if in := a.doc.good; !sameInput(in, a.player.input) {
		a.play(in, "", engine.Position{})
	} else {
		a.player.input = in
	}
}

func sameInput(a, b *engine.Input) bool {
	return b != nil && a.Problem == b.Problem && a.Text() == b.Text() &&
		maps.Equal(a.Problem.Form.Options(a.Sheet), b.Problem.Form.Options(b.Sheet))
}

func (d *document) remember() {
	d.undo, d.redo, d.typing = append(d.undo[max(0, len(d.undo)-maxUndo):], d.version), nil, false
}

// replace shows a text that the user picked and did not write, so it is no draft.
func (a *App) replace(v version) {
	a.newEntry()
	a.doc.remember()
	a.show(v)
}

// write shows a version that is the user's own work.
func (a *App) write(v version) {
	continued := a.doc.text == a.doc.draft.text
	if !continued {
		a.newEntry()
	}
	a.show(v)
	a.keepDraft(continued)
}

func (a *App) typed(text string) {
	if !a.doc.typing {
		a.doc.remember()
	}
	a.write(version{text, a.doc.options})
	a.doc.typing = true
}

func (a *App) setOption(name string, value int) {
	options := engine.Options{}
	maps.Copy(options, a.doc.options)
	options[name] = value
	a.doc.remember()
	if v := (version{a.doc.text, options}); a.doc.text == a.doc.draft.text {
		a.write(v)
	} else {
		a.show(v)
	}
}

// travel moves one step from one of the undo and redo stacks to the other.
func (a *App) travel(from, to *[]version) {
	if last := len(*from) - 1; last >= 0 {
		v := (*from)[last]
		*from, *to, a.doc.typing = (*from)[:last], append(*to, a.doc.version), false
		if a.doc.text == a.doc.draft.text && !a.doc.isExample(v.text) {
			a.write(v)
		} else {
			a.show(v)
		}
	}
}

func (d *document) isExample(text string) bool {
	for _, example := range d.problem.Examples {
		if example.Input == text {
			return true
		}
	}
	return false
}

func (a *App) undo() { a.travel(&a.doc.undo, &a.doc.redo) }

func (a *App) redo() { a.travel(&a.doc.redo, &a.doc.undo) }
