package engine

// StartPhase is the phase of round 0: the board before anything has happened.
const StartPhase = "start"

// Run is one play of a puzzle under the plain rules, standing at one frame.
type Run interface {
	// Step plays the next phase. At the end it returns false and changes nothing.
	Step() bool
	// Clone returns a run that steps independently of this one.
	Clone() Run
	// Status is cheap enough to call after every step.
	Status() Status
	// Board returns the board as a contestant would print it. Callers must not change it.
	Board() Grid
	// View explains and draws the phase just played.
	View() View
}

// Reprinter is a Run whose board contestants also print in other ways, such as
// with team numbers for people. Every frame has the same number of them.
type Reprinter interface {
	Reprints() []Grid
}

// Position names a frame in a way that outlives the addition of other frames.
type Position struct {
	Round int
	Phase string
	Step  int // how often the round has had this phase before
}

// Status is where a run stands.
type Status struct {
	Position
	Score  int // the run's result if it ended here
	Gain   int // what the phase just played scored; 0 unless it is worth a mark
	Series int // who gained it, counted from 0
}

// View is what a frame shows.
type View struct {
	Caption  Text
	Counters []Counter
	Scene    Scene
}

// Counter is a labelled running figure.
type Counter struct {
	Name  Text
	Value int
}

// Frame is everything about one step of a timeline.
type Frame struct {
	Index int
	Status
	View
	Board Grid
}
