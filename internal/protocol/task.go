package protocol

// Progress is how far a task has come. Total is 0 where it is unknown.
type Progress struct {
	Done, Total, Best int
	Runner            string // the language whose runner is being started, or with a Total fetched
	Label             Words
}

func (p *Progress) fields(c *coder) {
	c.number("done", &p.Done)
	c.number("total", &p.Total)
	c.number("best", &p.Best)
	c.text("runner", &p.Runner)
	c.words("label", &p.Label)
}

// Failure may come in place of any reply. The zero failure is none.
type Failure struct {
	Stopped  bool   // whoever asked gave up
	Broken   string // what the browser said of a worker or a download that failed
	NoMemory bool   // it broke for want of memory
	Refusal  Words  // why the request has no answer
}

func (f *Failure) fields(c *coder) {
	c.flag("stopped", &f.Stopped)
	c.text("broken", &f.Broken)
	c.flag("noMemory", &f.NoMemory)
	c.words("refusal", &f.Refusal)
}

// Failure returns the failure that a reply holds, or nil.
func (r Record) Failure() *Failure {
	f := &Failure{}
	if r.Read(f); f.Stopped || f.Broken != "" || !f.Refusal.IsZero() {
		return f
	}
	return nil
}
