package debug

import (
	"kankan/engine"
)

// MaxPrint is the size of the largest debug print, in bytes.
const MaxPrint = 16 << 20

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
}

type comparison struct {
	in      *engine.Input
	watch   engine.Watch
	steps   int
	stopped bool
	frames  []engine.Position // of the one run, where the board is derived
}

func (c *comparison) proceed() bool {
	c.steps++
	c.stopped = c.stopped || c.steps%64 == 0 && !c.watch.Allows(engine.Progress{Done: c.steps})
	return !c.stopped
}

// Compare finds the first wrong board in whatever a program printed. A plan
// fixes the placement of an engine.Placer; without one it is inferred.
func Compare(in *engine.Input, text, plan string, watch engine.Watch) (Report, error) {
	if len(text) > MaxPrint {
		return Report{}, engine.Refuse(engine.Say("디버그 출력이 한도인 16 MiB를 넘습니다.", "The print is over the limit of 16 MiB."))
	}
	choices := [][]string{{plan}}
	if placer, ok := in.Puzzle.(engine.Placer); ok && plan == "" {
		plans := placer.Plans()
		choices = nil
		for i := range plans {
			choices = append(choices, plans[i:i+1])
		}
		choices = append(choices, plans)
	}
	if _, chooses := in.Puzzle.(engine.Chooser); chooses && choices[0][0] == "" {
		best, _ := in.Puzzle.Solve(watch)
		choices[0][0] = best.Plan
	}
	first, err := in.Puzzle.Start(choices[0][0])
	if err != nil {
		return Report{}, err
	}
	start := first.Board()
	found := layouts(readRows(text, &in.Problem.Form, start.Rows, start.Cols), start.Rows, start.Cols)
	if len(found) == 0 {
		return Report{}, engine.Refuse(engine.Say("출력에서 {0}×{1} 격자를 찾지 못했습니다. 지금 입력으로 실행한 출력이고 한 칸에 값을 하나씩 찍었는지 확인하세요.",
			"No board of {0}×{1} was found in the print. Check that it comes from this input, and has one value for each cell.", start.Rows, start.Cols))
	}
	c := &comparison{in: in, watch: watch}
	var best *attempt
	if mover, ok := in.Puzzle.(engine.Mover); ok {
		for i := range found {
			if a := (moveSearch{c, mover, start}).check(&found[i]); a.beats(best) {
				best = a
			}
		}
	} else {
		best = c.strictest(found, choices, first)
	}
	if c.stopped {
		return Report{}, errStopped
	}
	if c.frames != nil && !best.convincing() {
		return Report{}, cannotTell(in.Problem, best)
	}
	return c.report(best, plan == ""), nil
}

// strictest reads the print as strictly as its first board allows. A looser
// reading always gets further, but only by missing what the stricter one sees.
func (c *comparison) strictest(found []layout, choices [][]string, first engine.Run) *attempt {
	notations := 1
	if reprinter, ok := first.(engine.Reprinter); ok {
		notations += len(reprinter.Reprints())
	}
	if derived(&c.in.Problem.Form) && len(choices) == 1 {
		c.frames = c.positions(first.Clone())
		return c.literally(found, choices, notations)
	}
	strict := c.bestOf(found, choices, exact, notations)
	got := strict.layout.boards[0].Grid
	if strict.matched > 0 || c.stopped || sameCensus(got, strict.want) {
		return strict
	}
	fallback := strict
	for _, level := range [...]struct {
		strictness strictness
		variants   int
	}{{renamed, notations}, {occupied, 2}, {occupiedLoose, 1}} {
		if level.strictness == occupied && strict.lens.mostlyAlike(got, strict.want) {
			break
		}
		a := c.bestOf(found, choices, level.strictness, level.variants)
		if a.matched > 0 {
			return a
		}
		if 2*len(a.wrong)+2 < len(fallback.wrong) {
			fallback = a
		}
	}
	return fallback
}

func (c *comparison) bestOf(found []layout, choices [][]string, level strictness, variants int) *attempt {
	var best *attempt
	for i := range found {
		for variant := range variants {
			for _, when := range c.schedules() {
				for _, plans := range choices {
					a := &attempt{layout: &found[i], schedule: when, lens: lens{form: &c.in.Problem.Form, strictness: level, variant: variant}}
					if c.follow(a, plans); a.beats(best) {
						best = a
					}
					if c.stopped || best.complete() && best.whole && best.layout.strays == 0 {
						return best
					}
				}
			}
		}
	}
	return best
}

func (c *comparison) report(a *attempt, inferred bool) Report {
	p := c.in.Problem
	r := Report{Match: a.complete(), Checked: min(a.matched+1, len(a.layout.boards)), Notes: a.layout.notes(), Plan: a.plan, At: a.at, Playable: true}
	if a.how.IsZero() {
		r.Notes = append(append(r.Notes, a.schedule.note(p, c.frames != nil)), a.lens.notes()...)
		r.Notes, r.Partial = append(r.Notes, a.runNotes(p, inferred)...), a.complete() && !a.whole
	} else {
		r.Notes = append(r.Notes, a.how)
		r.At = engine.Position{Round: len(a.plan), Phase: p.Phases[len(p.Phases)-1].ID}
		_, err := c.in.Puzzle.Start(a.plan)
		r.Playable = err == nil
	}
	if !r.Match {
		board := a.layout.boards[a.matched]
		if a.matched < 2 && 3*len(a.wrong) > len(board.Cells) {
			r.Notes = append(r.Notes, engine.Say("다른 칸이 아주 많습니다. 거리 배열처럼 크기가 같은 다른 배열을 함께 찍었다면 빼고 다시 비교하세요.",
				"Very many cells differ. If you also print another array of this size, such as distances, leave it out and compare again."))
		}
		r.Line, r.Expected, r.Cells, r.Overrun = board.line, a.want, a.wrong, a.overrun
		for _, value := range board.Cells {
			r.Printed = append(r.Printed, spell(&p.Form, value))
		}
	}
	return r
}

func (a *attempt) runNotes(p *engine.Problem, inferred bool) []engine.Text {
	var notes []engine.Text
	if a.games > 1 {
		notes = append(notes, engine.Say("배치를 차례로 도는 출력으로 보고 {0}번째 배치({1})까지 따라갔습니다.",
			"Followed through the placements in order, up to number {0} ({1}).", a.games, a.plan))
	} else if a.plan != "" && inferred {
		notes = append(notes, engine.Say("배치는 가장 잘 맞는 {0}{로} 추정했습니다.", "The placement was inferred: {0} fits best.", a.plan))
	}
	if a.complete() && !a.whole {
		notes = append(notes, engine.Say("출력은 끝까지 가지 않고 ‘{0}’에서 멈춥니다.", "The print stops before the run does, at “{0}”.", p.Where(a.at)))
	}
	return notes
}

// Headline says in one sentence what was found.
func (r Report) Headline(p *engine.Problem) engine.Text {
	switch {
	case r.Partial:
		return engine.Say("검사한 격자 {0}개는 맞지만, 올바른 진행은 그 뒤로도 이어집니다.", "{0} {0|board was checked and is|boards were checked and are} right, but the run goes on after that.", r.Checked)
	case r.Match:
		return engine.Say("검사한 격자 {0}개가 모두 맞습니다.", "{0} {0|board was checked, and it is|boards were checked, and all are} right.", r.Checked)
	case r.Overrun:
		return engine.Say("{0}번째 격자(출력 {1}번째 줄)는 진행이 이미 끝난 뒤에 찍혔습니다. 앞의 {2}개는 맞습니다.",
			"Board {0} (line {1} of the print) comes after the run has ended. {2} before it {2|is|are} right.", r.Checked, r.Line, r.Checked-1)
	}
	return engine.Say("{0}번째 격자(출력 {1}번째 줄)에서 처음 틀렸습니다. ‘{2}’의 격자와 {3}칸이 다릅니다.",
		"Board {0} (line {1} of the print) is the first wrong one: {3} {3|cell differs|cells differ} from “{2}”.", r.Checked, r.Line, p.Where(r.At), len(r.Cells))
}

// Rules returns the phases that may have gone wrong: those of the wrong board's round, up to its own.
func (r Report) Rules(p *engine.Problem) []engine.Phase {
	own := phaseIndex(p, r.At)
	// A phase that has come round again may follow any of the later ones.
	cameRound := own > 0 && r.At.Step > 0
	switch {
	case r.Overrun || cameRound:
		return p.Phases
	case own < 0:
		return nil
	}
	return p.Phases[:own+1]
}
