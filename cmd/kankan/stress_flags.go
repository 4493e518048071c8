package main

import (
	"context"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"kankan/engine"
	"kankan/engine/debug"
)

// stressFlags is what the commands that judge a program share.
type stressFlags struct {
	cmd        *cobra.Command
	limits     debug.Stress
	file, base *string
	meter      meter // clear it before printing the report
}

// stressFlags adds the flags to a command that already has the problems' options.
func (c *cli) stressFlags(cmd *cobra.Command) *stressFlags {
	f := &stressFlags{cmd: cmd, meter: meter{cli: c}}
	s, flags := &f.limits, cmd.Flags()
	flags.Uint64Var(&s.Seed, "seed", 1, c.words("시드가 같으면 같은 입력을 시도합니다", "the same seed tries the same inputs"))
	flags.IntVar(&s.Inputs, "inputs", 10000, c.words("시도할 입력의 최대 개수", "the most inputs to try"))
	flags.IntVar(&s.Workers, "jobs", runtime.NumCPU(), c.words("동시에 실행할 개수", "runs at once"))
	flags.DurationVar(&s.Budget, "time", 30*time.Second, c.words("반례를 찾고 줄이는 데 쓸 대략의 시간", "about how long to search and shrink"))
	flags.DurationVar(&s.Timeout, "timeout", 10*time.Second, c.words("한 번 실행의 시간 제한", "the time limit of one run"))
	f.file, f.base = flags.String("save", "", c.words("반례를 저장할 파일", "write the counterexample to this file")), c.withBase(cmd)
	return f
}

// stress checks the flags, and returns the test of a problem with all but its Program.
func (f *stressFlags) stress(ctx context.Context, name string) (s debug.Stress, err error) {
	if s = f.limits; s.Inputs < 1 || s.Workers < 1 || s.Budget <= 0 || s.Timeout <= 0 {
		return s, engine.Refuse(notAboveZero)
	}
	if err := checkBase(*f.base); err != nil {
		return s, err
	}
	s.Progress, s.Interrupted = f.meter.show, ctx.Err
	s.Problem, s.Options, err = problem(f.cmd, name)
	return s, err
}

// save writes the counterexample, if that was asked for. Call it before the report, and return its error after.
func (f *stressFlags) save(input string) error {
	if *f.file == "" {
		return nil
	}
	if err := os.WriteFile(*f.file, []byte(input), 0o644); err != nil {
		return engine.Refuse(notSaved.With(err.Error()))
	}
	return nil
}
