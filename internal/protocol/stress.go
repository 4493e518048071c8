package protocol

// Stress asks for the Finding on a program.
type Stress struct {
	Input           // its text counts only where it is Given
	Language string // "python" or "cpp"
	Code     string
	Given    bool // the input is tried first, and is watched even if the program passes
	Only     bool // no other input is judged
	Seed     int
	// Pins has "ID=name" for each corrected reading. An empty name reads nothing.
	Pins []string
	// Unseen says that nobody will look at the run, so that it needs no pictures.
	Unseen bool
}

// Kind implements Request.
func (*Stress) Kind() string { return KindStress }

func (s *Stress) fields(c *coder) {
	s.Input.fields(c)
	c.text("language", &s.Language)
	c.text("code", &s.Code)
	c.flag("given", &s.Given)
	c.flag("only", &s.Only)
	c.number("seed", &s.Seed)
	c.names("pins", &s.Pins)
	c.flag("unseen", &s.Unseen)
}

// The values of diagnose.Verdict that the page tells apart.
const (
	Passed      = "passed"
	WrongAnswer = "wrong"
	Setup       = "setup"
)

// Finding is a diagnose.Report, worded.
type Finding struct {
	Verdict  string
	Tried    int
	Headline Words
	Notes    []*Note
	Lines    []int

	// The rest is set where an input failed, or was given.
	Input          string
	Text           string // the input as the program wants it
	Expected, Got  string
	Print          string // what came before the answer
	Crash          string
	Diagnosis      Words
	Suspects, Near []string
	Watch          Watch
}

func (f *Finding) fields(c *coder) {
	c.text("verdict", &f.Verdict)
	c.number("tried", &f.Tried)
	c.words("headline", &f.Headline)
	list(c, "notes", &f.Notes)
	c.numbers("lines", &f.Lines)
	c.text("input", &f.Input)
	c.text("text", &f.Text)
	c.text("expected", &f.Expected)
	c.text("got", &f.Got)
	c.text("print", &f.Print)
	c.text("crash", &f.Crash)
	c.words("diagnosis", &f.Diagnosis)
	c.names("suspects", &f.Suspects)
	c.names("near", &f.Near)
	f.Watch.fields(c)
}

// Failed reports whether the program was judged, and did not pass.
func (f *Finding) Failed() bool { return f.Verdict != Passed && f.Verdict != Setup }

// Note is a subject.Note, worded.
type Note struct {
	Text  Words
	Line  int
	Warns bool
}

func (n *Note) fields(c *coder) {
	c.words("text", &n.Text)
	c.number("line", &n.Line)
	c.flag("warns", &n.Warns)
}

// Trial is what a stress job asks in return: one run of a Python program.
type Trial struct {
	Input        string
	Milliseconds int
	Side         int  // above 0, it asks for a trace
	Check        bool // the Code is only compiled. It is the program of all later trials, which leave it out
	Code         string
}

// Kind implements Request.
func (*Trial) Kind() string { return "trial" }

func (t *Trial) fields(c *coder) {
	c.text("input", &t.Input)
	c.number("milliseconds", &t.Milliseconds)
	c.number("side", &t.Side)
	c.text("code", &t.Code)
	c.flag("check", &t.Check)
}

// Outcome is how a Trial went. Ending is a debug.Ending, and Lines has commas between its numbers.
type Outcome struct{ Ending, Output, Detail, Lines, Trace, Remarks string }

func (o *Outcome) fields(c *coder) {
	c.text("ending", &o.Ending)
	c.text("output", &o.Output)
	c.text("detail", &o.Detail)
	c.text("lines", &o.Lines)
	c.text("trace", &o.Trace)
	c.text("remarks", &o.Remarks)
}
