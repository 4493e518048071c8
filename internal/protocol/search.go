package protocol

import "kankan/engine"

// The kinds of search.
const (
	KindSolve     = "solve"
	KindRank      = "rank"
	KindLookAhead = "look-ahead"
)

// Solve asks for an input's Solution.
type Solve struct{ Input }

// Kind implements Request.
func (*Solve) Kind() string { return KindSolve }

// Solution is an answer and a plan that reaches it.
type Solution engine.Solution

func (s *Solution) fields(c *coder) { s.named("", c) }

func (s *Solution) named(prefix string, c *coder) {
	c.number(prefix+"answer", &s.Answer)
	c.text(prefix+"plan", &s.Plan)
}

// Rank asks for the Ranking of an engine.Placer.
type Rank struct{ Input }

// Kind implements Request.
func (*Rank) Kind() string { return KindRank }

// Ranking has the score of each of a Placer's plans.
type Ranking struct{ Scores []int }

func (r *Ranking) fields(c *coder) { c.numbers("scores", &r.Scores) }

// LookAhead asks for the Outlook of an engine.Mover after some moves.
type LookAhead struct {
	Input
	Played string
}

// Kind implements Request.
func (*LookAhead) Kind() string { return KindLookAhead }

func (l *LookAhead) fields(c *coder) {
	l.Input.fields(c)
	c.text("played", &l.Played)
}

// Outlook is the best that can still be reached.
type Outlook struct {
	Best Solution
	// Through is indexed by direction. One that cannot be played has no plan.
	Through [engine.Left + 1]Solution
}

func (o *Outlook) fields(c *coder) {
	o.Best.fields(c)
	for _, to := range engine.Directions() {
		o.Through[to].named(to.Letter()+".", c)
	}
}
