package drafts

import (
	"kankan/engine"
	"kankan/internal/protocol"
)

// reading is what a document's text means.
type reading struct {
	good     *engine.Input
	notices  []engine.Text
	sheet    engine.Sheet
	readable bool
	fault    *engine.Error
}

func (r *reading) take(p *engine.Problem, v Version) {
	// Should the parser panic, the old board must not pass for this text.
	r.fault, r.readable, r.notices = &engine.Error{}, false, nil
	in, err := p.Parse(v.Text, optionsOf(p, v.Options))
	if err == nil {
		r.sheet, r.readable, r.fault, r.notices = in.Sheet, true, nil, in.Notices
		if !SameBoard(in, r.good) {
			r.good = in
		}
		return
	}
	r.fault = engine.AsError(err)
	if sheet, err := p.Read(v.Text); err == nil {
		r.sheet, r.readable = sheet.Clone(), true
	}
}

// optionsOf gives each of a problem's options its stored value, or its default.
func optionsOf(p *engine.Problem, stored string) engine.Options {
	chosen, options := protocol.ReadOptions(stored), engine.Options{}
	for _, field := range p.Form.Params {
		if value, given := chosen[field.Name]; given && field.Default != 0 {
			options[field.Name] = value
		} else if field.Default != 0 {
			options[field.Name] = field.Default
		}
	}
	return options
}

// SameBoard reports whether two inputs differ in spelling at most.
func SameBoard(a, b *engine.Input) bool {
	return a == b || a != nil && b != nil && protocol.InputOf(a) == protocol.InputOf(b)
}

// Good is the last input that parsed. It is the same pointer until the board changes.
func (d *Document) Good() *engine.Input { return d.reading.good }

// Fault is what is wrong with the text, or nil.
func (d *Document) Fault() *engine.Error { return d.reading.fault }

// Notices are the remarks on a text that has no fault.
func (d *Document) Notices() []engine.Text { return d.reading.notices }

// Sheet is the text as a board, if only half drawn. Where it is not readable, it is the last that was.
func (d *Document) Sheet() (sheet engine.Sheet, readable bool) {
	return d.reading.sheet, d.reading.readable
}

// FallBackOn names the last good input of a text that is at fault, after a reload has forgotten it.
func (d *Document) FallBackOn(in *engine.Input) {
	if r := &d.reading; r.fault != nil {
		if r.good = in; !r.readable {
			r.sheet = in.Sheet
		}
	}
}
