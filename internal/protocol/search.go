package protocol

import "kankan/engine"

// The kinds of search.
const (
	KindSolve = "solve"
	KindRate  = "rate"
)

// Solve asks for an input's Solution.
type Solve struct{ Input }

// Kind implements Request.
func (*Solve) Kind() string { return KindSolve }

// Solution is an answer and a plan that reaches it.
type Solution engine.Solution

func (s *Solution) fields(c *coder) {
	c.number("answer", &s.Answer)
	c.text("plan", &s.Plan)
	c.text("output", &s.Output)
}

// Rate asks an engine.Chooser for the Ratings at a fork.
type Rate struct {
	Input
	Fork string
}

// Kind implements Request.
func (*Rate) Kind() string { return KindRate }

func (r *Rate) fields(c *coder) {
	r.Input.fields(c)
	c.text("fork", &r.Fork)
}

// Ratings has the best solution from a fork, and the best answer through each choice there.
type Ratings struct {
	Best    Solution
	Answers []int
}

func (r *Ratings) fields(c *coder) {
	r.Best.fields(c)
	c.numbers("answers", &r.Answers)
}
