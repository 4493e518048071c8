package view

import (
	"strings"
	"unicode/utf16"

	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/drafts"
	"kankan/internal/session/editor"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

type inputPanel struct {
	*kit
	session *session.Session
	doc     *drafts.Document
}

func (p *inputPanel) render() *ui.Node {
	doc, editor := p.doc, p.session.Desk.Editor
	messages, marked := ui.E("div#messages").Set("aria-live", "polite"), 0
	if fault := doc.Fault(); fault != nil {
		messages.Add(p.fault(fault))
		marked = fault.Line
	}
	for _, notice := range doc.Notices() {
		messages.Add(ui.T("p.notice", p.text(notice)))
	}
	field := ui.E("textarea.code#input").Set("rows", "9", "aria-label", p.say(words.Input), "aria-describedby", "messages")
	p.takeOverUndo(field)
	mine, away := doc.Mine()
	return ui.E("div",
		ui.E("div.row", p.examples(), button("#random", p.say(words.Random), p.randomize),
			pressed(button("#edit", p.say(words.Edit), func() { p.toggleEditor(p.session) }), editor.On())),
		button(".link#my-draft", p.say(words.BackToMine), func() { doc.Show(mine) }).If(away),
		p.textBox(field.Flag("aria-invalid", doc.Fault() != nil), doc.Problem.ID, doc, engine.MaxInput, marked),
		messages, p.options(), (&editing{p.kit, doc, editor}).lists(),
		p.history("inputs", words.MyInputs, doc.History(), doc), p.randomSettings(), p.extras())
}

// takeOverUndo gives the box the document's Undo. The browser's knows nothing
// of strokes and examples, and would splice an old text into the new one.
func (p *inputPanel) takeOverUndo(field *ui.Node) {
	travel := func(step func()) {
		before := p.doc.Text()
		step()
		after := p.doc.Text()
		for before != "" && after != "" && before[len(before)-1] == after[len(after)-1] {
			before, after = before[:len(before)-1], after[:len(after)-1]
		}
		p.screen.Select("input", units(after), units(after))
	}
	field.Set("data-own-undo", "").
		On("historyUndo", func(*ui.Event) { travel(p.doc.Undo) }).On("historyRedo", func(*ui.Event) { travel(p.doc.Redo) }).
		On("keydown", func(e *ui.Event) {
			if step := undoStep(e, p.doc); step != nil {
				e.Consumed = true
				travel(step)
			}
		})
}

func (p *inputPanel) examples() *ui.Node {
	var texts []string
	choices, current := []choice{{"", p.say(words.Examples)}}, ""
	add := func(label, text string) {
		if text == p.doc.Text() && current == "" {
			current = itoa(len(texts))
		}
		choices, texts = append(choices, choice{itoa(len(texts)), label}), append(texts, text)
	}
	for _, example := range p.doc.Problem.Examples {
		add(p.text(example.Name), example.Input)
	}
	for _, mistake := range p.doc.Problem.Mistakes {
		add(p.say(words.Trap, mistake.Name), mistake.Trap)
	}
	return menu("examples", current, func(picked string) {
		if picked != "" {
			p.doc.Look(texts[atoi(picked)])
		}
	}, choices...).Set("aria-label", p.say(words.Examples))
}

func (p *inputPanel) options() *ui.Node {
	row, chosen, params := ui.E("div.row.fields"), p.doc.Options(), p.doc.Problem.Form.Params
	for i := range params {
		field := &params[i]
		if value, isOption := chosen[field.Name]; isOption {
			row.Add(p.numberField("field-"+field.Name, field, value, func(v int) { p.doc.Choose(engine.Options{field.Name: v}) }))
		}
	}
	return row.If(len(row.Kids) > 0)
}

func (p *inputPanel) extras() *ui.Node {
	copyBoard := func() {
		switch sheet, readable := p.doc.Sheet(); {
		case p.session.ShowsRun():
			p.copy(p.doc.Problem.Form.Print(p.session.Player.Frame().Board))
		case readable:
			p.copy(p.doc.Problem.Form.Print(sheet.Grid))
		default:
			p.flash(words.FixFirst)
		}
	}
	origin := menu("origin", p.origin(), p.preferences.SetOrigin, choice{"1", p.say(words.FromOne)}, choice{"0", p.say(words.FromZero)})
	return ui.E("div.row", p.fileButton("input"), button("#copy-board", p.say(words.CopyBoard), copyBoard), labelled(p.say(words.Coordinates), origin))
}

// fault shows the error, with a choice among several inputs or else its spot.
func (p *inputPanel) fault(fault *engine.Error) *ui.Node {
	const mostChoices = 20
	view := ui.E("div.fault#fault", ui.T("p", p.text(fault.Text())))
	if len(fault.Inputs) == 0 {
		return view.Add(p.excerpt(fault.Spot))
	}
	row := ui.E("div.row")
	for i, text := range fault.Inputs[:min(len(fault.Inputs), mostChoices)] {
		row.Add(button("#part-"+itoa(i+1), p.say(words.NthInput, i+1), func() { p.doc.Look(text) }))
	}
	return view.Add(row)
}

// excerpt is a button that shows a spot marked in its line, and goes there.
func (p *inputPanel) excerpt(at engine.Spot) *ui.Node {
	const context = 18
	lines := strings.Split(p.doc.Text(), "\n")
	if at.Line < 1 || at.Line > len(lines) || len(p.doc.Text()) > engine.MaxInput {
		return nil
	}
	line := []rune(lines[at.Line-1])
	from := min(at.Column-1, len(line))
	to := min(from+min(at.Length, context), len(line))
	before, marked, after := string(line[max(0, from-context):from]), string(line[from:to]), string(line[to:min(to+context, len(line))])
	goThere := func() {
		start := units(strings.Join(append(lines[:at.Line-1:at.Line-1], string(line[:from])), "\n"))
		p.screen.Select("input", start, start+units(marked))
	}
	mark := ui.T("mark", marked)
	if marked == "" {
		mark = ui.T("mark", " ? ")
	}
	return onClick(ui.E("button.excerpt", ui.T("", before), mark, ui.T("", after)), goThere).Set("title", p.say(words.GoToSpot))
}

// units is a text's length as the browser counts it.
func units(text string) int { return len(utf16.Encode([]rune(text))) }

func (p *inputPanel) randomSettings() *ui.Node {
	field := func(id string, label *words.Phrase, value *string) *ui.Node {
		input := textField("input#random-"+id, *value, into(value))
		return labelled(p.say(label), input.Set("inputmode", "numeric", "placeholder", p.say(words.Any)))
	}
	shell := p.shell
	return ui.E("details", ui.T("summary", p.say(words.RandomSettings)),
		ui.E("div.row", field("size", words.Size, &shell.RandomSize), field("density", words.Density, &shell.RandomDensity),
			field("seed", words.Seed, &shell.RandomSeed)),
		ui.T("p.hint#last-random", p.text(shell.LastRandom)).If(!shell.LastRandom.IsZero()))
}

func (p *inputPanel) randomize() {
	valid := true
	setting := func(typed string, name *words.Phrase, least, most int) int {
		if strings.TrimSpace(typed) == "" {
			return editor.Open
		}
		value, ok := wholeNumber(typed, least, most)
		if valid = valid && ok; !ok {
			p.flash(words.OutOfRange, name.With(), least, most, typed)
		}
		return value
	}
	side := p.doc.Problem.Form.Scale()
	recipe := editor.Recipe{
		Size:    setting(p.shell.RandomSize, words.Size, side.Min, side.HardMax),
		Density: setting(p.shell.RandomDensity, words.Density, 0, 100),
		Seed:    setting(p.shell.RandomSeed, words.Seed, 0, 1<<53),
	}
	if valid {
		text, used := editor.Random(p.doc.Problem, recipe)
		p.shell.LastRandom = words.LastMade.With(used.Size, used.Density, used.Seed)
		p.doc.Look(text)
	}
}
