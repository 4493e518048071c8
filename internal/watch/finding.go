package watch

// outcome is what following one run has come to.
type outcome uint8

const (
	unclear     outcome = iota
	wrongAnswer         // though all that was read is right
	agreed
	// The rest name a step.
	wrongState
	stoppedEarly
	wentOn
	brokeOff // a crash or a time-out
	missedPlan
	strayPlan
	tooDeep
)

// finding is the first wrong step of a run, or the lack of one.
type finding struct {
	outcome outcome
	play    *play
	frame   int
	since   int    // the frames after this one may be at fault too
	skipped string // a phase that follows the frame in the program, though not in the true run
	loose   bool   // only changes were compared
	seen    int    // the frame at which the difference was read
	gauge   *gauge // what was read; nil if nothing was
	version version
	doubted *gauge // it differs after the frame since, which leaves the step unclear
	window  span   // when the step was played
	outside []span // parts of the window that are known to be right
	fine    []span // when it was played rightly
	moments func() []Moment
}

type span struct{ from, to tick }
