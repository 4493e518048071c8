package view

import (
	"slices"
	"strings"

	"kankan/engine"
	"kankan/internal/catalogue"
	"kankan/internal/protocol"
	"kankan/internal/session"
	"kankan/internal/session/drafts"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// picker is the catalogue of problems.
type picker struct {
	*kit
	session *session.Session
}

// marked is a problem that is listed, with the user's mark for it.
type marked struct {
	catalogue.Match
	mark drafts.Mark
}

var markNames = map[drafts.Mark]*words.Phrase{drafts.Untried: words.Untried, drafts.Failing: words.Failing, drafts.Passed: words.PassedMark}

func (p *picker) render() *ui.Node {
	s := p.session
	found, counts := p.find()
	label := p.say(words.Search)
	search := textField("input#search", p.shell.Query, into(&p.shell.Query)).Set("type", "search", "placeholder", label, "aria-label", label, "autofocus", "")
	onEnter(search, func() {
		if len(found) > 0 {
			s.Pick(found[0].ID, found[0].Name)
		}
	})
	none := p.hint(words.NoMatch, p.shell.Query)
	if p.shell.Technique+p.shell.Standing != "" {
		none = p.hint(words.NoneOfThese)
	}
	return ui.E("div.stack", ui.E("div.finder", search, p.standings(counts)), p.techniques(),
		button(".link#to-saving", p.say(words.ToSaving), func() { p.screen.Focus("save-work") }), p.shelves(found),
		none.Set("role", "status").If(len(found) == 0), p.backup(), p.offline(s.Offline), p.travel(s, true))
}

// find also counts the marks of all that fit the query and the technique.
func (p *picker) find() (found []marked, counts map[drafts.Mark]int) {
	counts = map[drafts.Mark]int{}
	for _, match := range p.session.Setup.Catalogue.Search(p.shell.Query) {
		if p.shell.Technique != "" && !match.Uses(engine.Technique(p.shell.Technique)) {
			continue
		}
		mark := p.session.Store.Mark(match.ID)
		if counts[mark]++; p.shell.Standing == "" || p.shell.Standing == mark {
			found = append(found, marked{match, mark})
		}
	}
	return found, counts
}

func (p *picker) standings(counts map[drafts.Mark]int) *ui.Node {
	choices := []choice{{"", p.say(words.AnyMark)}}
	for _, mark := range [...]drafts.Mark{drafts.Untried, drafts.Failing, drafts.Passed} {
		choices = append(choices, choice{mark, p.say(markNames[mark]) + " " + itoa(counts[mark])})
	}
	return menu("marks", p.shell.Standing, into(&p.shell.Standing), choices...).Set("aria-label", p.say(words.MyMarks))
}

func (p *picker) techniques() *ui.Node {
	row := ui.E("div.techniques").Set("role", "group", "aria-label", p.say(words.ByTechnique))
	for i := range words.Techniques {
		id := string(words.Techniques[i].ID)
		row.Add(pressed(button("#technique-"+id, p.say(&words.Techniques[i].Name), func() { p.shell.Technique = id }), p.shell.Technique == id))
	}
	return row
}

// shelves lists the problems by year, the latest first. What a query finds is in the order of the search.
func (p *picker) shelves(found []marked) *ui.Node {
	all, byYear := ui.E("div.stack"), strings.TrimSpace(p.shell.Query) == ""
	for len(found) > 0 {
		latest := ""
		for _, m := range found {
			latest = max(latest, m.Year)
		}
		cards := ui.E("div.problems")
		found = slices.DeleteFunc(slices.Clone(found), func(m marked) bool {
			belongs := !byYear || m.Year == latest
			if belongs {
				cards.Add(p.card(m))
			}
			return belongs
		})
		if latest == "" {
			latest = p.say(words.OtherTests)
		}
		all.Add(ui.E("div", ui.T("h3", latest).If(byYear), cards))
	}
	return all
}

func (p *picker) card(m marked) *ui.Node {
	s := p.session
	to := s.Travel.To()
	awaited := to != nil && to.Problem == m.ID && s.Travel.Task.Running()
	thumbnail := ui.E("k-thumbnail").Set("problem", m.ID, "aria-hidden", "true")
	card := ui.E("button#problem-"+m.ID, thumbnail, ui.T("strong", p.text(m.Title())), ui.T("small", m.Number),
		ui.T("small", p.say(words.AlsoCalled, m.As)).If(m.As != ""), ui.T("span.mark."+m.mark, p.say(markNames[m.mark])))
	return onClick(card, func() { s.Pick(m.ID, m.Name) }).Flag("aria-current", m.ID == s.Desk.Input.Problem.ID).Flag("aria-busy", awaited)
}

// backup offers all of the user's work as one file, and takes such a file.
func (p *picker) backup() *ui.Node {
	s := p.session
	save := func() {
		if !s.SaveBackup() {
			p.flash(words.NothingToSave)
		}
	}
	said := p.hint(words.WhyBackup)
	switch file := s.Backup.Opened; {
	case file == nil:
	case file.Fault == protocol.ForeignFile:
		said = p.notice(words.ForeignBackup, file.File)
	case file.Fault == protocol.NewerFile:
		said = p.notice(words.NewerBackup, file.File)
	default:
		said = ui.T("p", p.say(words.Restored, file.File, s.Backup.Added))
	}
	return ui.E("div.offline#backup", ui.E("div.row", button("#save-work", p.say(words.SaveWork), save),
		button("#open-work", p.say(words.OpenWork), s.OpenBackup)), said.Set("role", "status"))
}
