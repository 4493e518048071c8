package main

import (
	"fmt"
	"strings"

	"kankan/engine"
	"kankan/engine/link"
	"kankan/internal/diagnose"
	"kankan/internal/subject"
	"kankan/internal/watch"
)

var (
	sideBySide   = engine.Say("왼쪽이 내 프로그램의 {0}, 오른쪽이 올바른 값입니다.", "Your {0} is on the left, and the right one beside it.")
	suspectLines = engine.Say("의심되는 줄(가능성이 높은 순):", "Suspect lines, the likeliest first:")
	readAs       = engine.Say("변수는 이렇게 읽었습니다(고치려면 --read 상태=변수):", "How the variables were read (correct it with --read STATE=VARIABLE):")
	adapted      = engine.Say("참고", "Note")
	warned       = engine.Say("주의", "Warning")
	noteAtLine   = engine.Say("{0}({1}번째 줄): {2}", "{0} (line {1}): {2}")
	stepByStep   = engine.Say("한 단계씩 보기(kankan serve를 켠 뒤): {0}", "Watch it step by step (start kankan serve first): {0}")
)

// debugPrinter words a report in paragraphs.
type debugPrinter struct {
	*cli
	diagnose.Report
	path   string
	source []string
	base   string
}

func (p *debugPrinter) paragraph(text engine.Text) { fmt.Fprintf(p.out, "\n%s\n", p.text(text)) }

func (p *debugPrinter) print() {
	p.say(p.Headline)
	if p.Failed() {
		fmt.Fprintf(p.out, "\n%s", p.Input.Text())
	}
	if p.Detail != "" {
		fmt.Fprintf(p.out, "\n%s\n", p.Detail)
	}
	if p.Watched != nil {
		p.paragraph(p.Watched.Summary)
		p.step(p.Watched.Step)
	}
	p.lines()
	if !p.Diagnosis.IsZero() {
		p.paragraph(p.Diagnosis)
		p.printMistakes(p.Mistakes)
		p.printMistakes(p.Near)
	}
	p.notes()
	if p.Watched != nil {
		p.readings()
		l := link.Link{Input: p.Input, Plan: p.Watched.Plan}
		if p.Watched.Step != nil {
			l.At = p.Watched.Step.At
		}
		p.paragraph(stepByStep.With(shareURL(p.base, l)))
	}
}

func (p *debugPrinter) step(step *watch.Step) {
	if step == nil {
		return
	}
	if got, want := step.Got.Grid, step.Want.Grid; got.Cells != nil {
		p.paragraph(sideBySide.With(step.Name))
		p.grids(got, want)
	}
	fmt.Fprintln(p.out)
	for _, id := range step.Phases {
		phase := p.Input.Problem.Phase(id)
		if id == engine.StartPhase {
			p.say(phase.Rule)
		} else {
			p.say(engine.Join(": ", phase.Name, phase.Rule))
		}
	}
}

func (p *debugPrinter) grids(got, want engine.Grid) {
	form := &p.Input.Problem.Form
	var cells []string
	var differing []engine.Cell
	for at, n := range got.All() {
		cell := "?"
		if n != watch.Unknown {
			cell = form.Spell(n)
		}
		if cells = append(cells, cell); n != want.At(at) {
			differing = append(differing, at)
		}
	}
	p.printBeside(cells, form, want, differing)
}

// lines shows each line among its neighbours, under a heading that editors can open.
func (p *debugPrinter) lines() {
	const around = 2
	if len(p.Lines) > 0 && p.Verdict != diagnose.Setup {
		p.paragraph(suspectLines)
	}
	for _, line := range p.Lines {
		fmt.Fprintf(p.out, "\n%s:%d\n", p.path, line)
		for n := max(line-around, 1); n <= min(line+around, len(p.source)); n++ {
			mark := " "
			if n == line {
				mark = ">"
			}
			text := fmt.Sprintf("%s %4d | %s", mark, n, strings.ReplaceAll(p.source[n-1], "\t", "    "))
			fmt.Fprintln(p.out, strings.TrimRight(text, " "))
		}
	}
}

func (p *debugPrinter) notes() {
	if len(p.Notes) > 0 {
		fmt.Fprintln(p.out)
	}
	for _, note := range p.Notes {
		label := warned
		if note.Kind == subject.Adapted {
			label = adapted
		}
		if note.Line > 0 {
			p.say(noteAtLine.With(label, note.Line, note.Text))
		} else {
			p.say(engine.Join(": ", label, note.Text))
		}
	}
}

func (p *debugPrinter) readings() {
	introduced := false
	for _, r := range p.Watched.Readings {
		if r.Name == "" {
			continue
		}
		if !introduced {
			p.paragraph(readAs)
		}
		introduced = true
		fmt.Fprintf(p.out, "  %s=%s  %s; %s\n", r.Variable, r.Name, p.text(r.Label), p.text(r.How))
	}
}
