// Package engine is the contract between kankan's problems and everything that
// shows, edits, shares or debugs them. Data flows one way:
// text, Sheet, Puzzle, Run, Frame, Scene.
package engine

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Problem describes one simulation. Callers must not change it.
type Problem struct {
	ID     string
	Title  Text
	Number string // the judge's number, or the name of the test that set it
	Goal   Text   // what the answer is, in one sentence
	Format Text   // the input and its limits
	Round  Text   // names round {0}
	Score  Text   // what Status.Score counts
	Gain   Text   // names a Status.Gain of {0} for series {1}, counted from 1
	Series Text   // names what the gains of series {0} add up to
	Phases []Phase
	// Caveat says where the rules or the limits rest on less than the judge's own statement. It is usually zero.
	Caveat Text
	// Twin is Codetree's retelling of a numbered problem, if it has one.
	Twin Twin
	// Year is that of the test that set it, or 0 where that is not known.
	Year int
	// Techniques is what a solution practises.
	Techniques []Technique
	// Aliases gives other titles that people search for, each with the ID or the number that it stands for.
	Aliases map[string]string

	Examples []Example // the first is the one that the page opens on
	Mistakes []Mistake
	Form     Form
	// Editions holds the options that some of the judge's numbers stand for.
	Editions map[string]Options
	// OpenEnded is set where the input does not fix how many numbers the answer has.
	// A debug print of bare numbers can then not be told from it.
	OpenEnded bool

	// Read checks syntax and hard limits alone, so it accepts a half-drawn board.
	Read func(text string) (Sheet, error)
	// Write prints a sheet the way the judge would. It accepts any values.
	Write func(Sheet) string
	// Sketch draws any sheet that Read accepts.
	Sketch func(Sheet) Scene
	// Open checks what the sheet means. A notice names a guarantee of the judge that it breaks.
	Open func(Sheet) (puzzle Puzzle, notices []Text, err error)
	// Generate makes an input of the given size (within the hard limits of Form.Scale)
	// and density (0 to 100). It is legal for the judge if the size is.
	Generate func(random *rand.Rand, size, density int) Sheet
}

// Twin is the same simulation under another story, with an input of its own.
type Twin struct {
	Title   string // in Korean
	Differs Text   // the rule that it changes, if any
}

// Phase is one named step of a round. Links store its ID.
type Phase struct {
	ID   string
	Name Text
	Rule Text
	Nth  Text // names step {0} of the phase, counted from 1, where a round has several; may be zero
}

// Example is a named input.
type Example struct {
	Name  Text
	Input string
}

// Mistake is a problem with one rule swapped for a common misreading.
type Mistake struct {
	ID   string
	Name Text
	Why  Text
	Trap string // a small legal input on which the answer comes out wrong
	// Search is set where each run is played rightly, but the wrong runs are tried or counted.
	Search bool
	// Apply returns the mistaken twin of a puzzle from the problem's Open.
	Apply func(Puzzle) Puzzle
}

// Puzzle is a valid input, ready to play. Its methods never change it.
type Puzzle interface {
	// Solve returns false if the watch stopped it.
	Solve(Watch) (Solution, bool)
	// Start begins the run that a plan picks. Only one with an ExplorerOf takes a plan.
	Start(plan string) (Run, error)
}

// Solution is an answer, and the plan of a run that ends with it as its score.
type Solution struct {
	Answer int
	Plan   string
	Output string // set where the answer is not just that number: see Reporter and Text
}

// NoMoves is the plan of a Mover that makes no move.
const NoMoves = "-"

// Placer is a Puzzle whose plan picks slots, counted from 1: "1,2,3".
// The highest score wins.
type Placer interface {
	// Slots returns where each slot lies in the scene.
	Slots() []Cell
	// Plans lists every plan, in the order of nested loops.
	Plans() []string
	// Scores returns the score of each of Plans, or false if the watch stopped it.
	Scores(Watch) ([]int, bool)
}

// Mover is a Puzzle whose plan is a direction a round: "LLUR".
type Mover interface {
	// Limit is the length of the longest plan.
	Limit() int
	// Move returns a new board: the given one, as Run.Board prints it, one move later.
	Move(Grid, Direction) Grid
	// Finish returns the best solution that begins with a plan that Start accepts.
	Finish(plan string, watch Watch) (Solution, bool)
}

// Progress is how far a long job has come. Total is 0 where it is unknown.
type Progress struct{ Done, Total, Best int }

// Watch is called often during a long job, and stops it by returning false.
type Watch func(Progress) bool

// Allows reports progress, and whether to go on. A nil watch allows everything.
func (w Watch) Allows(p Progress) bool { return w == nil || w(p) }

// Named reports whether name is the problem's ID or one of the judge's numbers
// for it. If so, it returns a new copy of the options that the name stands for.
func (p *Problem) Named(name string) (Options, bool) {
	numeric := name != "" && strings.Trim(name, "0123456789") == ""
	numbered := numeric && slices.Contains(strings.Split(p.Number, ", "), name)
	if name != p.ID && !numbered {
		return nil, false
	}
	options := Options{}
	for option, value := range p.Editions[name] {
		options[option] = value
	}
	return options, true
}

// Phase returns the phase with the given ID, or the starting phase.
func (p *Problem) Phase(id string) Phase {
	for _, phase := range p.Phases {
		if phase.ID == id {
			return phase
		}
	}
	return Phase{ID: StartPhase, Name: Say("시작", "Start"), Rule: p.Goal}
}

// Where names a position, as in "Turn 2 · Aim".
func (p *Problem) Where(at Position) Text {
	if at.Round == 0 {
		return p.Phase(at.Phase).Name
	}
	phase := p.Phase(at.Phase)
	if !phase.Nth.IsZero() {
		phase.Name = phase.Nth.With(at.Step + 1)
	}
	return Join(" · ", p.Round.With(at.Round), phase.Name)
}

// Random returns the input that a seed stands for. A size below 1 or a density
// below 0 is drawn from the seed too, within the judge's limits.
func (p *Problem) Random(seed uint64, size, density int) Sheet {
	random := rand.New(rand.NewPCG(seed, 0x6b616e6b616e))
	side := p.Form.Scale()
	if size < 1 {
		size = side.Min + random.IntN(side.Max-side.Min+1)
	}
	if density < 0 {
		// Drawn past both ends, so that empty and full boards come up often.
		density = random.IntN(121) - 10
	}
	size = min(max(size, side.Min), side.HardMax)
	return p.Generate(random, side.floor(size), min(max(density, 0), 100))
}
