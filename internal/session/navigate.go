package session

import (
	"strconv"
	"strings"

	"kankan/engine"
	"kankan/internal/hash"
)

// What a tab notes for a reload, beside its texts.
const (
	markNote  = "mark"
	placeNote = "place"
	lastNote  = "last"
)

// Navigate shows an entry of the browser's history: at the start, on Back and
// Forward, and when a link is opened. Only the page's own entries have a mark.
func (s *Session) Navigate(fragment, mark string) {
	reloaded := s.Desk == nil && mark != "" && mark == s.Store.Recall(markNote)
	// The text that this tab noted for a problem is that of the problem's latest entry.
	marked, _, _ := strings.Cut(mark, " ")
	latest := mark != "" && mark == s.Store.Recall(markNote+"."+marked)
	known, last := s.address.find(mark), strings.Split(s.Store.Recall(lastNote), "\n")
	noted := reloaded && len(last) == 4 && last[0] == mark
	if s.Store.Note(lastNote, ""); noted && fragment != "" {
		fragment = last[1]
	}
	l, err := hash.Decode(fragment, s.Setup.Catalogue.Find)
	s.Shell.Close()
	s.Shell.Alert = engine.Text{}
	s.address.arrive(mark)
	if s.Desk == nil && fragment == "" {
		s.enterByFrontDoor()
	}
	if err != nil && fragment != "" {
		s.Shell.Alert = engine.AsError(err).Text()
	}
	switch {
	case known != nil:
		s.Open(known.desk.Input.Problem)
		s.Desk.Input.Show(known.state)
		s.returnTo(l)
	case reloaded:
		s.Open(s.problemOf(fragment, mark))
		s.returnTo(l)
		s.recallPlace()
		if tools := s.Desk.Debugger; noted {
			tools.Follow()
			tools.Mistakes.SetGot(last[2])
			tools.Comparison.SetPlan(last[3])
		}
	case latest:
		s.Open(s.problemOf(fragment, mark))
		s.returnTo(l)
	case err == nil:
		s.Show(l)
	case s.Desk == nil || fragment == "":
		s.Open(s.problemOf(fragment, mark))
	}
}

// enterByFrontDoor greets a newcomer, and keeps the rules of a problem's own page on screen.
func (s *Session) enterByFrontDoor() {
	if s.Shell.Greeting == Unmet {
		s.Shell.Greeting = Greeting
	}
	if s.Setup.Home != "" {
		s.Shell.tab = RulesTab
	}
}

// returnTo takes what the text alone does not hold from the address: the frame, and the last good board.
func (s *Session) returnTo(l hash.Link) {
	doc := s.Desk.Input
	if l.Input == nil {
		s.Player.Play(doc.Good(), "", engine.Position{})
	} else if l.Input.Problem == doc.Problem {
		doc.FallBackOn(l.Input)
		s.resume(l)
	}
}

// wanted is the problem that a mark names, or else the page's own, the one last worked on, or the first.
// web/src/route.js chooses the first program in the same way.
func (s *Session) wanted(mark string) string {
	marked, _, _ := strings.Cut(mark, " ")
	for _, id := range [...]string{marked, s.Setup.Home, s.Store.Preference(lastProblem)} {
		if s.Setup.Catalogue.Lists(id) {
			return id
		}
	}
	return s.Setup.Catalogue.Entries[0].ID
}

// problemOf is the problem to open where the address has no board. A damaged
// link may have led to a program without the wanted one, and then its own will do.
func (s *Session) problemOf(fragment, mark string) *engine.Problem {
	if p, err := s.Setup.Catalogue.Find(s.wanted(mark)); err == nil {
		return p
	}
	for _, p := range s.Setup.Catalogue.Built {
		if strings.Contains(fragment, "."+p.ID+".") {
			return p
		}
	}
	return s.Setup.Catalogue.Built[0]
}

// notePlace keeps the panel for a reload, and the problem of the user's own work for the next visit.
func (s *Session) notePlace() {
	doc := s.Desk.Input
	works := doc.State().Own || s.Desk.Debugger.Stress.Code.Text() != ""
	place := strings.Join([]string{
		s.Shell.tab, s.Shell.Tool, strconv.FormatBool(s.Desk.Editor.On()), doc.Problem.ID, strconv.FormatBool(works),
	}, " ")
	if place == s.place {
		return
	}
	s.place = place
	if s.Store.Note(placeNote, place); works {
		s.Store.Prefer(lastProblem, doc.Problem.ID)
	}
}

// NoteLast keeps, as the page goes, what changes too often to be noted each time: the address lags behind it.
func (s *Session) NoteLast() {
	if s.Desk != nil && s.address.here != nil && s.Shell.Alert.IsZero() {
		tools := s.Desk.Debugger
		last := []string{s.address.here.mark, s.Link().Encode(), tools.Mistakes.Got(), tools.Comparison.Plan()}
		s.Store.Note(lastNote, strings.Join(last, "\n"))
	}
}

func (s *Session) recallPlace() {
	if place := strings.Fields(s.Store.Recall(placeNote)); len(place) >= 3 {
		s.Shell.tab, s.Shell.Tool = place[0], place[1]
		s.Desk.Editor.Switch(place[2] == "true")
	}
}
