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

// Cells lists those that differ.
func (r *Report) Cells() []engine.Cell {
	var cells []engine.Cell
	for _, i := range r.Differing {
		cells = append(cells, engine.Cell{Row: i / r.Expected.Cols, Col: i % r.Expected.Cols})
	}
	return cells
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
