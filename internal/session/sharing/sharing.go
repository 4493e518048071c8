// Package sharing is what the share dialog has been told, and the pictures that it has made.
package sharing

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/player"
	"kankan/internal/session/work"
)

// Sharing is the state of the share dialog.
type Sharing struct {
	// These are the values of the dialog's menus. An empty one is the default.
	Destination, Theme, Language, Autoplay, Table string
	Export                                        Export

	runner   work.Runner
	player   *player.Player
	input    *engine.Input
	from, to string
	asking   work.Task
	features *protocol.Features
}

// New returns the sharing of whatever a player shows.
func New(runner work.Runner, p *player.Player) *Sharing {
	return &Sharing{Destination: "link", runner: runner, player: p}
}

// Open readies the dialog. A picture from an earlier opening may show another frame, language or theme.
func (s *Sharing) Open() {
	s.player.Pause()
	s.Export.drop()
	if s.features == nil {
		s.features = &protocol.Features{}
		s.asking.Start(s.runner, &protocol.AskHost{}, s.features, func() {})
	}
}

// Follow forgets the range and the picture of an input that no longer plays.
func (s *Sharing) Follow() {
	if s.input != s.player.Input() {
		s.input = s.player.Input()
		s.SetRange("", "")
	}
}

// Previews reports whether the server has the routes for link previews.
func (s *Sharing) Previews() bool { return s.features != nil && s.features.Previews }

// Typed is the range of rounds as it stands in its two fields.
func (s *Sharing) Typed() (from, to string) { return s.from, s.to }

// SetRange takes what is typed for the range.
func (s *Sharing) SetRange(from, to string) {
	s.from, s.to = from, to
	s.Export.drop()
}

// Whole is the range of all rounds that are known.
func (s *Sharing) Whole() player.Rounds {
	t := s.player.Timeline()
	if t == nil {
		return player.Rounds{}
	}
	return player.Rounds{From: min(1, t.Last().Round), To: t.Last().Round}
}

// Rounds reads the range, and reports whether the run has it. An empty field is the start or the end.
func (s *Sharing) Rounds() (rounds player.Rounds, valid bool) {
	whole := s.Whole()
	from, okFrom := readRound(s.from, whole.From)
	to, okTo := readRound(s.to, whole.To)
	inOrder := whole.From <= from && from <= to && to <= whole.To
	return player.Rounds{From: from, To: to}, okFrom && okTo && inOrder
}

func readRound(text string, otherwise int) (int, bool) {
	if text = strings.TrimSpace(text); text == "" {
		return otherwise, true
	}
	round, err := strconv.Atoi(text)
	return round, err == nil
}
