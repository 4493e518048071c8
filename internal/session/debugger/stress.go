package debugger

import (
	"slices"
	"strings"

	"kankan/internal/language"
	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
	"kankan/internal/session/work"
)

// Stress looks for an input on which the user's program is wrong, and watches the program on it.
type Stress struct {
	Code *drafts.Draft
	Task work.Task
	// Rereading watches the same input again, after a reading has been corrected.
	Rereading work.Task

	bench    *bench
	debugger *Debugger
	finding  *protocol.Finding
	tested   protocol.Stress
	unseen   bool
	screen   screening

	language   *language.Language
	recognised string // the code that it is of
}

// Run tests the code. Nothing but the user's press may call it. A counterexample
// takes the board only if the user is still waiting for it, and has left the input alone.
func (s *Stress) Run(waiting func() bool) {
	doc := s.bench.doc
	example := protocol.Input{Problem: doc.Problem.ID, Text: doc.Problem.Examples[0].Input, Options: protocol.WriteOptions(doc.Options())}
	s.start(protocol.Stress{Input: example}, waiting)
}

// RunHere is Run on the document's input alone.
func (s *Stress) RunHere(waiting func() bool) {
	s.start(protocol.Stress{Input: s.bench.input(), Given: true, Only: true}, waiting)
}

func (s *Stress) start(request protocol.Stress, waiting func() bool) {
	doc := s.bench.doc
	before, finding := doc.State(), &protocol.Finding{}
	s.debugger.Leave()
	s.Rereading.Stop()
	request.Language, request.Code, request.Seed = s.Language().ID, s.Code.Text(), 1
	if request.Code == s.tested.Code {
		// Other code may have other variables.
		request.Pins = s.tested.Pins
	}
	s.finding, s.unseen, s.tested = nil, false, request
	s.Task.Start(s.bench.runner, &request, finding, func() {
		s.finding, s.unseen, s.screen = finding, !waiting(), screening{}
		s.mark(finding, request.Only)
		if undisturbed := !s.unseen && doc.State() == before && !s.Stale(); undisturbed {
			s.Open()
		}
	})
}

// mark notes a verdict for the catalogue. Passing a single input says too little.
func (s *Stress) mark(f *protocol.Finding, single bool) {
	switch problem := s.bench.doc.Problem.ID; {
	case f.Failed():
		s.bench.store.SetMark(problem, drafts.Failing)
	case f.Verdict == protocol.Passed && !single:
		s.bench.store.SetMark(problem, drafts.Passed)
	}
}

// Language is that of the code.
func (s *Stress) Language() *language.Language {
	if code := s.Code.Text(); s.language == nil || code != s.recognised {
		s.language, s.recognised = language.Of(code), code
	}
	return s.language
}

// Finding is the last result, or nil.
func (s *Stress) Finding() *protocol.Finding { return s.finding }

// Given reports whether the finding is about an input that the user chose.
func (s *Stress) Given() bool { return s.tested.Given }

// Stale reports whether the code or the options have changed since the finding.
func (s *Stress) Stale() bool {
	return s.tested.Code != s.Code.Text() || s.tested.Options != protocol.WriteOptions(s.bench.doc.Options())
}

// Unseen reports whether a finding came while the user was elsewhere.
func (s *Stress) Unseen() bool { return s.unseen }

// See notes that the finding is on screen.
func (s *Stress) See() { s.unseen = false }

// Shown reports whether the finding's input is the document's, however that is spelled.
func (s *Stress) Shown() bool {
	doc := s.bench.doc
	if doc.Good() != s.screen.compared {
		s.screen.compared, s.screen.same = doc.Good(), doc.Good().Text() == s.finding.Input
	}
	return s.screen.same && doc.Fault() == nil && protocol.WriteOptions(doc.Options()) == s.tested.Options
}

// Open shows the finding's input, if it has one, and plays up to the wrong step.
// Where no step is named, it checks the boards that the program printed.
func (s *Stress) Open() {
	f, d := s.finding, s.debugger
	if f.Input == "" {
		return
	}
	s.Look()
	s.play(s.bench.leadIn)
	if f.Failed() && f.Print != "" && !f.Watch.HasStep() {
		d.Comparison.start(f.Print, "", true)
	}
}

// Look makes the finding's input the one that the tools work on.
func (s *Stress) Look() {
	if !s.Shown() {
		s.debugger.Look(s.finding.Input, protocol.ReadOptions(s.tested.Options))
	}
	s.debugger.Mistakes.SetGot(strings.Join(strings.Fields(s.finding.Got), " "))
}

// Pinned is the program's variable that the user has chosen for a part of the state, if they have.
func (s *Stress) Pinned(variable string) (name string, chosen bool) {
	for _, pin := range s.tested.Pins {
		if name, chosen = strings.CutPrefix(pin, variable+"="); chosen {
			return name, true
		}
	}
	return "", false
}

// Pin reads a part of the state from another variable, or with no name from none.
func (s *Stress) Pin(variable, name string) { s.reread(append(s.pinsBut(variable), variable+"="+name)) }

// Unpin leaves the choice to the debugger again.
func (s *Stress) Unpin(variable string) { s.reread(s.pinsBut(variable)) }

func (s *Stress) pinsBut(variable string) []string {
	return slices.DeleteFunc(slices.Clone(s.tested.Pins), func(pin string) bool { return strings.HasPrefix(pin, variable+"=") })
}

// reread keeps the verdict, which other inputs have had a part in, and replaces what was watched.
func (s *Stress) reread(pins []string) {
	request, again := s.tested, &protocol.Finding{}
	request.Text, request.Given, request.Only, request.Pins = s.finding.Input, true, true, pins
	s.Rereading.Start(s.bench.runner, &request, again, func() {
		s.tested.Pins, s.finding.Watch, s.finding.Lines, s.screen = pins, again.Watch, again.Lines, screening{}
		if s.Shown() && !s.Stale() && s.bench.player.Input() == s.bench.doc.Good() {
			s.play(0)
		}
	})
}
