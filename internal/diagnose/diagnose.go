package diagnose

import (
	"errors"
	"time"

	"kankan/engine/debug"
	"kankan/internal/subject"
	"kankan/internal/watch"
)

// Run debugs a program. An error is no fault of the program's.
func (r Request) Run() (Report, error) {
	program, err := r.Prepare()
	var setup *subject.Setup
	if errors.As(err, &setup) {
		return Report{Verdict: Setup, Headline: setup.Cause}, nil
	} else if err != nil {
		return Report{}, err
	}
	defer program.Close()
	r.Program = func(input string, limit time.Duration) (debug.Outcome, error) {
		outcome, err := program.Run(input, limit)
		return outcome.Outcome, err
	}
	found, err := r.Stress.Run()
	report := Report{Verdict: Passed, Tried: found.Passed, Headline: found.Headline()}
	if f := found.Failure; f != nil {
		report.Verdict, report.Input, report.Expected, report.Got = Wrong, f.Input, f.Expected, f.Got
		report.Watched = &watch.Result{}
	}
	return report, err
}
