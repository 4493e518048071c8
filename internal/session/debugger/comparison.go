package debugger

import (
	"strings"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/drafts"
	"kankan/internal/session/work"
)

// Comparison holds a debug print against the rules.
type Comparison struct {
	Print *drafts.Draft
	Task  work.Task

	bench    *bench
	plan     string
	report   *protocol.Report
	compared string // the print
	ofStress bool
}

// Plan is the placement that the print plays, as typed.
func (c *Comparison) Plan() string { return c.plan }

// SetPlan takes what is typed for the placement.
func (c *Comparison) SetPlan(text string) {
	if c.plan = text; !c.ofStress {
		c.drop()
	}
}

// Run compares the pasted print.
func (c *Comparison) Run() { c.start(c.Print.Text(), strings.TrimSpace(c.plan), false) }

// OfStress reports whether the print is not the pasted one, but what the code printed on its counterexample.
func (c *Comparison) OfStress() bool { return c.ofStress }

// Report is the result, or nil.
func (c *Comparison) Report() *protocol.Report { return c.report }

// Show goes to the frame that the wrong board should equal.
func (c *Comparison) Show() {
	if r, p := c.report, c.bench.player; !r.Match {
		p.Pause()
		if p.Unpair(); r.Playable {
			p.Choose(r.Plan, r.At)
		}
	}
}

// Shown reports whether the wrong board belongs beside the frame on screen.
func (c *Comparison) Shown() bool {
	r, p := c.report, c.bench.player
	if r == nil || r.Match || p.Twin() != nil {
		return false
	}
	return !r.Playable || p.Plan() == r.Plan && p.Frame().Position == r.At
}

// Numbers draws a board as the text of its cells, over some empty rows.
func Numbers(shape engine.Grid, cells []string, below int) engine.Scene {
	if len(cells) != len(shape.Cells) {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	scene := engine.Scene{Rows: shape.Rows, Cols: shape.Cols, Below: below}
	for at := range shape.All() {
		// Text takes the colour that is readable on its role, here the bare page or cell.
		role := engine.Role("page")
		if cells[shape.Index(at)] == "0" {
			role = "cell"
		}
		scene.Label(role, engine.Solid, at, cells[shape.Index(at)])
	}
	return scene
}

func (c *Comparison) start(text, plan string, ofStress bool) {
	report := &protocol.Report{}
	c.report, c.compared, c.ofStress = nil, text, ofStress
	c.Task.Start(c.bench.runner, &protocol.Compare{Input: c.bench.input(), Print: text, Plan: plan}, report, func() {
		c.report = report
		c.Show()
	})
}

func (c *Comparison) drop() {
	c.Task.Stop()
	c.report, c.compared = nil, ""
}
