package protocol

import "kankan/engine"

// The kinds of debugging job.
const (
	KindExplain  = "explain"
	KindContrast = "contrast"
	KindCompare  = "compare"
	KindStress   = "stress"
)

// Explain asks for the Explanation of a wrong answer.
type Explain struct {
	Input
	Got string
}

// Kind implements Request.
func (*Explain) Kind() string { return KindExplain }

func (e *Explain) fields(c *coder) {
	e.Input.fields(c)
	c.text("got", &e.Got)
}

// Explanation names the known mistakes that fit, by ID.
type Explanation struct {
	Verdict  Words
	Suspects []string
}

func (e *Explanation) fields(c *coder) {
	c.words("verdict", &e.Verdict)
	c.names("suspects", &e.Suspects)
}

// Contrast asks for the Duel that shows a mistake best.
type Contrast struct {
	Input
	Mistake string
}

// Kind implements Request.
func (*Contrast) Kind() string { return KindContrast }

func (r *Contrast) fields(c *coder) {
	r.Input.fields(c)
	c.text("mistake", &r.Mistake)
}

// Duel is a right and a mistaken run, to play side by side.
type Duel struct {
	Summary              Words
	RightPlan, WrongPlan string
	Index                int // the first frame that differs, or -1
}

func (d *Duel) fields(c *coder) {
	c.words("summary", &d.Summary)
	c.text("rightPlan", &d.RightPlan)
	c.text("wrongPlan", &d.WrongPlan)
	c.number("index", &d.Index)
}

// Compare asks for the Report on a debug print.
type Compare struct {
	Input
	Print, Plan string
}

// Kind implements Request.
func (*Compare) Kind() string { return KindCompare }

func (r *Compare) fields(c *coder) {
	r.Input.fields(c)
	c.text("print", &r.Print)
	c.text("plan", &r.Plan)
}

// Report is a debug.Report, worded.
type Report struct {
	Headline, Notes Words
	Match, Partial  bool
	Checked         int

	// The rest is set where a board is wrong.
	Plan      string
	At        engine.Position
	Playable  bool
	Phases    []string // those that may have gone wrong, by ID
	Printed   []string
	Expected  engine.Grid
	Differing []int // indexes into both
}

func (r *Report) fields(c *coder) {
	c.words("headline", &r.Headline)
	c.words("notes", &r.Notes)
	c.flag("match", &r.Match)
	c.flag("partial", &r.Partial)
	c.number("checked", &r.Checked)
	c.text("plan", &r.Plan)
	c.number("round", &r.At.Round)
	c.text("phase", &r.At.Phase)
	c.number("step", &r.At.Step)
	c.flag("playable", &r.Playable)
	c.names("phases", &r.Phases)
	c.names("printed", &r.Printed)
	c.number("rows", &r.Expected.Rows)
	c.number("cols", &r.Expected.Cols)
	c.numbers("expected", &r.Expected.Cells)
	c.numbers("differing", &r.Differing)
}

// Stress asks for the Finding on a Python program. Of its input, only the problem and options count.
type Stress struct {
	Input
	Code string
}

// Kind implements Request.
func (*Stress) Kind() string { return KindStress }

func (s *Stress) fields(c *coder) {
	s.Input.fields(c)
	c.text("code", &s.Code)
}

// Finding is a debug.Finding, worded.
type Finding struct {
	Headline Words

	// The rest is set where an input failed.
	Counterexample string
	Got            string
	Print          string // what came before the answer
	Crash          string
	Diagnosis      Words
	Suspects       []string
}

func (f *Finding) fields(c *coder) {
	c.words("headline", &f.Headline)
	c.text("counterexample", &f.Counterexample)
	c.text("got", &f.Got)
	c.text("print", &f.Print)
	c.text("crash", &f.Crash)
	c.words("diagnosis", &f.Diagnosis)
	c.names("suspects", &f.Suspects)
}

// Trial is what a stress job asks in return: one run of the program.
type Trial struct {
	Input        string
	Milliseconds int
}

func (t *Trial) fields(c *coder) {
	c.text("input", &t.Input)
	c.number("milliseconds", &t.Milliseconds)
}

// Outcome is how a Trial went. Ending is a debug.Ending.
type Outcome struct{ Ending, Output, Detail string }

func (o *Outcome) fields(c *coder) {
	c.text("ending", &o.Ending)
	c.text("output", &o.Output)
	c.text("detail", &o.Detail)
}
