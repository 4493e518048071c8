package view

import (
	"math"

	"kankan/internal/session/player"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// controls is what stands under the board.
func (s *stage) controls() *ui.Node {
	desk := s.session.Desk
	if desk.Editor.On() {
		return ui.E("div#controls", (&editing{s.kit, desk.Input, desk.Editor}).toolbar(func() { s.toggleEditor(s.session) }))
	}
	return ui.E("div#controls", s.transport().Flag("inert", !s.session.ShowsRun()))
}

func (s *stage) transport() *ui.Node {
	p := s.session.Player
	playIcon, playLabel := iconPlay, words.Play
	if p.Playing() {
		playIcon, playLabel = iconPause, words.Pause
	}
	var speeds []choice
	for i := range player.Speeds {
		speeds = append(speeds, choice{itoa(i), player.Speeds[i].Label})
	}
	return ui.E("div.transport",
		ui.E("div.buttons",
			iconButton("#first", iconFirst, s.say(words.FirstFrame), func() { p.Seek(0) }),
			iconButton("#back", iconBack, s.say(words.StepBack), func() { p.Step(-1) }),
			iconButton(".primary#play", playIcon, s.say(playLabel), p.Toggle),
			iconButton("#forward", iconForward, s.say(words.StepForward), func() { p.Step(1) }),
			iconButton("#last", iconLast, s.say(words.LastFrame), p.SeekEnd)),
		s.scrubber(), s.roundField().If(!s.session.Setup.Embed),
		menu("speed", itoa(p.Speed()), func(v string) { p.SetSpeed(atoi(v)) }, speeds...).Set("aria-label", s.say(words.Speed)))
}

func (s *stage) scrubber() *ui.Node {
	p := s.session.Player
	index, last := itoa(p.Index()), itoa(p.Len()-1)
	slider := ui.E("input#scrubber").Set("type", "range", "min", "0", "max", last, ".value", index,
		"aria-label", s.say(words.Position), "aria-valuetext", s.text(p.Input().Problem.Where(p.Frame().Position)))
	onValue(slider, "input", func(value string) { p.Seek(atoi(value)) })
	return ui.E("div.scrub", ui.E("div.track", s.gainMarks(), s.wrongMark(), slider), ui.T("span#position", index+"/"+last))
}

func (s *stage) roundField() *ui.Node {
	p := s.session.Player
	field := ui.E("input#round").Set("type", "number", "min", "0", ".value", itoa(p.Position().Round))
	field.On("focus", func(*ui.Event) { p.Pause() }).On("keydown", func(e *ui.Event) {
		// The step keys work again only once the field has let go of the focus.
		if e.Key == "Enter" || e.Key == "Escape" {
			s.screen.Focus("board")
		}
	})
	return labelled(s.say(words.Round), onValue(field, "change", func(text string) {
		if round, ok := wholeNumber(text, 0, math.MaxInt); ok {
			p.SeekRound(round)
		} else {
			s.flash(words.NoRound, text)
		}
	}))
}

// wrongMark shows on the scrubber where the user's program first goes wrong.
func (s *stage) wrongMark() *ui.Node {
	w := s.session.Watch()
	if w == nil || !w.HasStep() {
		return nil
	}
	return ticks(".wrong", "M"+itoa(w.Frame*1000/max(1, s.session.Player.Len()-1, w.Frame))+" 0v1")
}

// ticks draws a path over the scrubber, which is 1000 wide.
func ticks(class, path string) *ui.Node {
	return ui.E("svg.marks"+class, ui.E("path").Set("d", path)).Set("viewBox", "0 0 1000 1", "preserveAspectRatio", "none", "aria-hidden", "true")
}

// gainMarks puts a tick on the scrubber for each scoring frame, at most one in each of 200 slots.
func (s *stage) gainMarks() *ui.Node {
	const slots = 200
	p := s.session.Player
	return s.marks.get(itoa(p.Take())+" "+p.Plan()+" "+itoa(p.Len()), func() *ui.Node {
		path, previous := "M0 0", -slots
		if t := p.Timeline(); t != nil {
			for _, event := range t.Events() {
				if x := event.Index * 5 * slots / max(1, p.Len()-1); x/5 != previous/5 {
					path, previous = path+"M"+itoa(x)+" 0v1", x
				}
			}
		}
		return ticks("", path)
	})
}
