package page

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/hash"
	"kankan/internal/session/player"
	"kankan/internal/view/words"
)

// attributes are those of a <kankan-board>, or the query of embed.html.
type attributes map[string]string

// on reads an option as HTML reads a bare attribute.
func (a attributes) on(name string) bool {
	value, given := a[name]
	return given && value != "0" && value != "false"
}

// rounds reads the range to loop: "2-5", or "3" for one round. It is nil if there is none.
func (a attributes) rounds() (*player.Rounds, error) {
	text := a["rounds"]
	if text == "" {
		return nil, nil
	}
	first, last, found := strings.Cut(text, "-")
	if !found {
		last = first
	}
	from, errFrom := strconv.Atoi(first)
	to, errTo := strconv.Atoi(last)
	if errFrom != nil || errTo != nil || from > to {
		return nil, engine.Refuse(words.BadRounds.With(text))
	}
	return &player.Rounds{From: from, To: to}, nil
}

func (p *Page) startEmbed(given attributes, fragment string) {
	s := p.session
	if lang := given["lang"]; lang != "" {
		s.Preferences.SetLanguage(lang)
	}
	if given.on("zero-based") {
		s.Preferences.SetOrigin("0")
	}
	s.Preferences.SetTheme(given["theme"])
	s.Setup.Table = given.on("table")

	l, err := p.embedded(given, fragment)
	rounds, badRounds := given.rounds()
	if err == nil {
		err = badRounds
	}
	if rounds != nil {
		l.At, l.View.Past, l.View.Still = engine.Position{Round: rounds.From}, 0, ""
	}
	if p.showEmbedded(l, err); rounds != nil || given.on("autoplay") {
		s.Player.Loop(rounds)
	}
	if err == nil && given.lackBoard(fragment) {
		s.Shell.Alert = words.NoBoard.With()
	}
	if given.on("autoplay") && !s.Setup.ReducedMotion {
		s.Player.Resume()
	}
}

func (p *Page) showEmbedded(l hash.Link, err error) {
	if err != nil {
		p.session.Shell.Alert = engine.AsError(err).Text()
		return
	}
	p.session.Shell.Alert = engine.Text{}
	p.session.Show(l)
}

// lackBoard reports a frame whose address has lost its hash. An element has a text instead.
func (a attributes) lackBoard(fragment string) bool {
	return fragment == "" && !a.on("element")
}

// embedded is the board of an embed: a link, or the attributes and text of a <kankan-board>.
func (p *Page) embedded(given attributes, fragment string) (hash.Link, error) {
	if fragment != "" {
		return hash.Decode(fragment, p.find)
	}
	problem, err := p.find(given["problem"])
	if given.lackBoard(fragment) {
		if err != nil {
			problem = p.session.Setup.Catalogue.Built[0]
		}
		in, err := problem.Parse(problem.Examples[0].Input, nil)
		return hash.Link{Input: in}, err
	}
	if err != nil {
		return hash.Link{}, err
	}
	options, _ := problem.Named(given["problem"])
	for _, field := range problem.Form.Params {
		if text, set := given[field.Name]; set && field.Default != 0 {
			if options[field.Name], err = strconv.Atoi(text); err != nil {
				return hash.Link{}, engine.Refuse(field.Refusal(engine.Plain(text)))
			}
		}
	}
	l := hash.Link{Plan: given["plan"], At: engine.Position{Phase: given["phase"]}}
	l.At.Round, _ = strconv.Atoi(given["round"])
	l.At.Step, _ = strconv.Atoi(given["step"])
	if l.Input, err = problem.Parse(p.session.Setup.Text, options); err == nil && l.Plan != "" {
		_, err = l.Input.Puzzle.Start(l.Plan)
	}
	return l, err
}
