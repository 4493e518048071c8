// Package jobs answers the requests that may be too long for the page's own thread.
package jobs

import (
	"kankan/engine"
	"kankan/internal/protocol"
)

// Worker does jobs for whoever started it.
type Worker struct {
	Find func(id string) (*engine.Problem, error)
	// Report passes progress on. It returns false to stop the job.
	Report func(*protocol.Progress) bool
	// Pace is the least time between two reports, in milliseconds.
	Pace int
	// Now counts milliseconds. The time package would add 45 KB to the page's program.
	Now func() int
}

// Search does a search, and returns nil for any other request.
func (w *Worker) Search(request protocol.Record) protocol.Record {
	switch request.Kind() {
	case protocol.KindSolve, protocol.KindRate:
		return w.Run(request, (*Job).Search)
	}
	return nil
}

// PanicText words what recover returned.
func PanicText(cause any) engine.Text {
	detail, _ := cause.(string)
	if err, ok := cause.(error); ok {
		detail = err.Error()
	}
	return engine.Say("칸칸 내부에서 오류가 났습니다({0}). 입력한 내용은 그대로 있습니다.",
		"Something went wrong inside kankan ({0}). Your text is intact.", detail)
}

// Job is one request under way.
type Job struct {
	Request protocol.Record
	Input   *engine.Input

	worker   *Worker
	reported int
	stopped  bool
}

func refusal(text engine.Text) protocol.Record {
	return protocol.Write(&protocol.Failure{Refusal: protocol.Worded(text)})
}

// Run parses a request's input and has a function answer it.
func (w *Worker) Run(request protocol.Record, do func(*Job) (protocol.Message, error)) (record protocol.Record) {
	defer func() {
		if cause := recover(); cause != nil {
			record = refusal(PanicText(cause))
		}
	}()
	j := &Job{worker: w, Request: request, reported: w.Now()}
	var reply protocol.Message
	err := j.readInput()
	if err == nil {
		reply, err = do(j)
	}
	switch {
	case j.stopped:
		return protocol.Write(&protocol.Failure{Stopped: true})
	case err != nil:
		return refusal(engine.AsError(err).Text())
	}
	return protocol.Write(reply)
}

func (j *Job) readInput() error {
	var in protocol.Input
	j.Request.Read(&in)
	problem, err := j.worker.Find(in.Problem)
	if err == nil {
		j.Input, err = problem.Parse(in.Text, protocol.ReadOptions(in.Options))
	}
	return err
}

// Watch is an engine.Watch.
func (j *Job) Watch(p engine.Progress) bool { return j.Report(p, engine.Text{}) }

// Report passes progress on if it is time to, and returns false once the job is stopped.
func (j *Job) Report(p engine.Progress, label engine.Text) bool {
	if due := j.worker.Now()-j.reported >= j.worker.Pace; due {
		j.ReportNow(p, label)
	}
	return !j.stopped
}

// ReportNow is for a label that must not be skipped, since a long wait may follow it.
func (j *Job) ReportNow(p engine.Progress, label engine.Text) {
	if !j.stopped {
		j.reported = j.worker.Now()
		j.stopped = !j.worker.Report(&protocol.Progress{Done: p.Done, Total: p.Total, Best: p.Best, Label: protocol.Worded(label)})
	}
}
