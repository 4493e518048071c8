package protocol

import "kankan/engine"

// Watch is a watch.Result, worded and drawn.
type Watch struct {
	Summary  Words
	Agrees   bool
	Plan     string
	Readings []*Reading

	// These are set where a step is known to be wrong.
	At             engine.Position
	Sure           bool // no earlier round or phase may be wrong too
	Frame          int  // that of At, or the later one at which the fault could first be read
	Phases         []string
	Variable, Name string
	Still          string // the program's board at Frame, as a link carries it

	// Glimpses has a packed Glimpse for each frame from First on. Only the one on screen is ever unpacked.
	Glimpses []string
	First    int
	// Scenes are in Korean. English has each again, or nothing where it is the same.
	Scenes, English []string
}

func (w *Watch) fields(c *coder) {
	c.words("summary", &w.Summary)
	c.flag("agrees", &w.Agrees)
	c.text("plan", &w.Plan)
	list(c, "readings", &w.Readings)
	c.number("round", &w.At.Round)
	c.text("phase", &w.At.Phase)
	c.number("step", &w.At.Step)
	c.flag("sure", &w.Sure)
	c.number("frame", &w.Frame)
	c.names("phases", &w.Phases)
	c.text("variable", &w.Variable)
	c.text("name", &w.Name)
	c.text("still", &w.Still)
	c.texts("glimpses", &w.Glimpses)
	c.number("first", &w.First)
	c.texts("scenes", &w.Scenes)
	c.texts("english", &w.English)
}

// HasStep reports whether a step is known to be wrong.
func (w *Watch) HasStep() bool { return w.At.Phase != "" }

// Reading is a watch.Reading, worded.
type Reading struct {
	Variable, Name string
	Label, How     Words
	Others         []string
}

func (r *Reading) fields(c *coder) {
	c.text("variable", &r.Variable)
	c.text("name", &r.Name)
	c.words("label", &r.Label)
	c.words("how", &r.How)
	c.names("others", &r.Others)
}

// Glimpse is the program's state at one frame of the true run.
type Glimpse struct {
	Scene int   // an index into Watch.Scenes
	Marks []int // the row and the column of each cell of the plane that is wrong
	Read  bool  // something was read at this frame
	Line  int   // after which
	// Since names the step that the picture is from, if that is an earlier one.
	Since  Words
	Dated  bool // the picture differs from the true one only for its age
	Drawn  bool // it shows something of the program's
	Values []*Value
}

func (g *Glimpse) fields(c *coder) {
	c.number("scene", &g.Scene)
	c.numbers("marks", &g.Marks)
	c.flag("read", &g.Read)
	c.number("line", &g.Line)
	c.words("since", &g.Since)
	c.flag("dated", &g.Dated)
	c.flag("drawn", &g.Drawn)
	list(c, "values", &g.Values)
}

// Standing is how a value of the program compares with the true one.
type Standing = string

// The standings.
const (
	Same      Standing = "same"
	Wrong     Standing = "wrong"
	Earlier   Standing = "earlier"   // it was read at an earlier frame
	Undecided Standing = "undecided" // it differs where no step is known to be wrong
)

// Value is one variable at one frame.
type Value struct {
	Variable  string
	Got, Want Words
	Standing  Standing
}

func (v *Value) fields(c *coder) {
	c.text("variable", &v.Variable)
	c.words("got", &v.Got)
	c.words("want", &v.Want)
	c.text("standing", &v.Standing)
}
