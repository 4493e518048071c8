package protocol

// Compile is what a stress job asks in return to have Clang run.
type Compile struct {
	Command      []string
	File, Source string   // the one file that it is given
	Link         []string // if set, it follows an accepted Command, and its program is kept for Plays
	Plain        bool     // which of the two kept programs that is
}

// Kind implements Request.
func (*Compile) Kind() string { return "compile" }

func (r *Compile) fields(c *coder) {
	c.names("command", &r.Command)
	c.text("file", &r.File)
	c.text("source", &r.Source)
	c.names("link", &r.Link)
	c.flag("plain", &r.Plain)
}

// Compiled is the reply to Compile.
type Compiled struct {
	Accepted, Linked bool
	Output, Messages string
}

func (r *Compiled) fields(c *coder) {
	c.flag("accepted", &r.Accepted)
	c.flag("linked", &r.Linked)
	c.text("output", &r.Output)
	c.text("messages", &r.Messages)
}

// Parse asks for the Tree of some C++.
type Parse struct{ Text string }

// Kind implements Request.
func (*Parse) Kind() string { return "parse" }

func (r *Parse) fields(c *coder) { c.text("text", &r.Text) }

// Tree is as syntax.Read takes it.
type Tree struct{ Nodes string }

func (r *Tree) fields(c *coder) { c.text("nodes", &r.Nodes) }

// Play asks for one run of a program that was linked.
type Play struct {
	Plain        bool // it keeps no time, so the page must end it
	Input        string
	Milliseconds int
	Settings     []string // its environment
}

// Kind implements Request.
func (*Play) Kind() string { return "play" }

func (r *Play) fields(c *coder) {
	c.flag("plain", &r.Plain)
	c.text("input", &r.Input)
	c.number("milliseconds", &r.Milliseconds)
	c.names("settings", &r.Settings)
}

// Played is the reply to Play.
type Played struct {
	Code           int
	Output, Errors string
	Told           string // the runtime's messages
	Trace          string
}

func (r *Played) fields(c *coder) {
	c.number("code", &r.Code)
	c.text("output", &r.Output)
	c.text("errors", &r.Errors)
	c.text("told", &r.Told)
	c.text("trace", &r.Trace)
}
