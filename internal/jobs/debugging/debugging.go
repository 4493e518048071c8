// Package debugging answers the debugger's requests. Only the worker's program links it.
package debugging

import (
	"slices"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/jobs"
	"kankan/internal/protocol"
)

// Ask has the browser carry out a request, such as a run of the user's code.
type Ask = func(protocol.Request) protocol.Record

// Run does any job.
func Run(w *jobs.Worker, ask Ask, request protocol.Record) protocol.Record {
	return w.Run(request, func(j *jobs.Job) (protocol.Message, error) { return (&job{j, ask}).answer() })
}

type job struct {
	*jobs.Job
	ask Ask
}

func (j *job) answer() (protocol.Message, error) {
	switch j.Request.Kind() {
	case protocol.KindExplain:
		return j.explain()
	case protocol.KindContrast:
		return j.contrast()
	case protocol.KindCompare:
		return j.compare()
	case protocol.KindStress:
		return j.stress()
	}
	return j.Search()
}

func mistakeIDs(mistakes []engine.Mistake) []string {
	var ids []string
	for _, m := range mistakes {
		ids = append(ids, m.ID)
	}
	return ids
}

func (j *job) explain() (protocol.Message, error) {
	var request protocol.Explain
	j.Request.Read(&request)
	e, err := debug.ExplainWithin(j.Input, request.Got, debug.ExplainBudget, j.Watch)
	return &protocol.Explanation{Verdict: protocol.Worded(e.Verdict()), Suspects: mistakeIDs(e.Suspects)}, err
}

func (j *job) contrast() (protocol.Message, error) {
	var request protocol.Contrast
	j.Request.Read(&request)
	known := j.Input.Problem.Mistakes
	mistake := known[slices.Index(mistakeIDs(known), request.Mistake)]
	d, err := debug.Contrast(j.Input, mistake, j.Watch)
	return &protocol.Duel{Summary: protocol.Worded(d.Summary(mistake)), RightPlan: d.RightPlan, WrongPlan: d.WrongPlan, Index: d.Index}, err
}

func (j *job) compare() (protocol.Message, error) {
	var request protocol.Compare
	j.Request.Read(&request)
	r, err := debug.Compare(j.Input, request.Print, request.Plan, j.Watch)
	if err != nil {
		return nil, err
	}
	report := &protocol.Report{
		Headline: protocol.Worded(r.Headline(j.Input.Problem)), Notes: protocol.Worded(engine.Join(" ", r.Notes...)),
		Match: r.Match, Partial: r.Partial, Checked: r.Checked,
		Plan: r.Plan, At: r.At, Playable: r.Playable, Printed: r.Printed, Expected: r.Expected,
	}
	for _, phase := range r.Rules(j.Input.Problem) {
		report.Phases = append(report.Phases, phase.ID)
	}
	for _, at := range r.Cells {
		report.Differing = append(report.Differing, r.Expected.Index(at))
	}
	return report, nil
}
