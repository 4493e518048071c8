package debug

import (
	"slices"

	"kankan/engine"
)

// Report is the result of holding a debug print against the rules.
type Report struct {
	Match   bool
	Partial bool          // it matches, but stops before the run does
	Checked int           // boards checked, the wrong one included: so its number, counted from 1
	Notes   []engine.Text // how the print was read

	// The rest is set where a board is wrong.
	Line     int             // where it starts in the print
	Plan     string          // the run that it was held against
	At       engine.Position // the frame that it should equal
	Playable bool            // whether Plan is one that the puzzle accepts
	Overrun  bool            // it comes after the run has ended
	Printed  []string        // its cells, in reading order
	Expected engine.Grid
	Cells    []engine.Cell // where the two differ

	since uint // a bit for each phase played since the last right board
}

func (c *comparison) report(r *reading, more ...engine.Text) Report {
	p := c.in.Problem
	report := Report{Match: r.complete(), Partial: r.complete() && !r.whole, Checked: r.matched, Plan: r.plan(), At: r.at, Playable: true}
	report.Notes = slices.Concat(r.layout.notes(), []engine.Text{r.when.note(p)}, r.lens.notes(&p.Form))
	switch {
	case r.game > 0:
		report.Notes = append(report.Notes, plansInOrder.With(r.game+1, r.plan()))
	case c.inferredPlan:
		report.Notes = append(report.Notes, planInferred.With(r.plan()))
	}
	if report.Partial {
		report.Notes = append(report.Notes, stopsEarly.With(p.Where(r.at)))
	}
	if report.Notes = append(report.Notes, more...); !report.Match {
		report.accuse(&p.Form, r.suspect(), r.want, r.cells())
		report.Overrun, report.since = r.overrun, r.since
	}
	return report
}

// accuse adds the board that follows those checked.
func (r *Report) accuse(form *engine.Form, board printed, want engine.Grid, cells []engine.Cell) {
	r.Checked++
	r.Line, r.Expected, r.Cells = board.line, want, cells
	for _, value := range board.Cells {
		r.Printed = append(r.Printed, spell(form, value))
	}
}

// Headline says in one sentence what was found.
func (r Report) Headline(p *engine.Problem) engine.Text {
	switch {
	case r.Partial:
		return rightButShort.With(r.Checked)
	case r.Match:
		return allBoardsRight.With(r.Checked)
	case r.Overrun:
		return afterTheEnd.With(r.Checked, r.Line, r.Checked-1)
	}
	return firstWrongBoard.With(r.Checked, r.Line, p.Where(r.At), len(r.Cells))
}

// Rules returns the phases that may have gone wrong: those of the wrong
// board's round up to its own, and any others since the last right board.
func (r Report) Rules(p *engine.Problem) []engine.Phase {
	own := phaseIndex(p, r.At)
	// A phase that has come round again may follow any of the later ones.
	cameRound := own > 0 && r.At.Step > 0
	var phases []engine.Phase
	for i, phase := range p.Phases {
		if i <= own || r.since>>i&1 == 1 || r.Overrun || cameRound {
			phases = append(phases, phase)
		}
	}
	return phases
}

func (l *layout) notes() []engine.Text {
	first := l.boards[0]
	notes := []engine.Text{boardsFound.With(len(l.boards), first.Rows, first.Cols)}
	switch l.padding {
	case padding{}:
	case padding{bottom: 1}:
		notes = append(notes, rowBelowLeftOut)
	case padding{top: 1}:
		notes = append(notes, rowAboveLeftOut)
	default:
		notes = append(notes, paddingLeftOut)
	}
	if l.shrinking {
		notes = append(notes, missingRowsEmpty)
	}
	if l.strays > 0 {
		notes = append(notes, straysUnchecked.With(l.strays))
	}
	return notes
}

const mostLabelsShown = 8

func (l *lens) notes(form *engine.Form) []engine.Text {
	var notes, meanings []engine.Text
	if !l.view.note.IsZero() {
		notes = append(notes, l.view.note)
	}
	for _, p := range l.labels {
		meaning := engine.Plain(spell(form, p.got) + " → " + form.Spell(p.want))
		if l.view.isMark(p.want) {
			meaning = markMeaning.With(meaning, l.view.marks[p.want-firstMark])
		}
		if p.got != p.want && len(meanings) < mostLabelsShown {
			meanings = append(meanings, meaning)
		}
	}
	if len(meanings) > 0 {
		notes = append(notes, labelsRead.With(engine.Join(", ", meanings...)))
	}
	return notes
}

func (s *schedule) words(p *engine.Problem) engine.Text {
	var names []engine.Text
	for i, phase := range p.Phases {
		if s.phases>>i&1 == 1 {
			names = append(names, phase.Name)
		}
	}
	switch {
	case s.rhythm == byRound:
		return eachRound
	case s.rhythm == byRun:
		return atTheEnd
	case len(names) == len(p.Phases):
		return everyPhase
	}
	return afterPhases.With(engine.Join(", ", names...))
}

func (s *schedule) note(p *engine.Problem) engine.Text {
	note := withoutStart.With(s.words(p))
	if s.start {
		note = withStart.With(s.words(p))
	}
	if s.stutters {
		return sentences(note, repeatsUncounted)
	}
	return note
}

func rightSoFar(boards int) engine.Text {
	if boards == 0 {
		return engine.Text{}
	}
	return firstBoardsRight.With(boards)
}
