package engine

// Portrayer is a Stater that draws the state of a user's program in the problem's
// own picture. Without it, that state is drawn as plain numbers and discs.
type Portrayer interface {
	// Portray draws what no run changes, and the variables that it picks. It must not
	// draw the run's own state, which would then pass for the program's.
	//
	// pick takes the IDs of variables that tell the same thing, and returns the one to
	// draw, or the zero Var if the program has none. Its rows are as long as they should be,
	// and a heading is a Direction or 0. Any other number may be nonsense, or math.MinInt32
	// where it is not known, and a grid may have any size.
	Portray(pick func(ids ...string) Var) Scene
}
