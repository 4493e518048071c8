// Package child runs a user's program on one input, and leaves no process behind.
package child

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

const detailBytes = 2000

var errFlood = errors.New("too much output")

// sink keeps what a program prints, and reports when that is too much.
type sink struct {
	text  []byte
	total int
	keep  int // only this many bytes from the end are wanted; 0 for all
	flood func()
}

func (s *sink) Write(p []byte) (int, error) {
	if s.total += len(p); s.total > debug.MaxOutput {
		s.flood()
		return len(p), nil
	}
	if s.text = append(s.text, p...); s.keep > 0 && len(s.text) > s.keep {
		s.text = s.text[len(s.text)-s.keep:]
	}
	return len(p), nil
}

// Program runs a command directly, never through a shell. Cancelling ctx ends any run.
func Program(ctx context.Context, command []string) debug.Program {
	return func(input string, limit time.Duration) (debug.Outcome, error) {
		timed, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		running, stop := context.WithCancelCause(timed)
		defer stop(nil)
		flood := func() { stop(errFlood) }
		out, errs := &sink{flood: flood}, &sink{keep: detailBytes, flood: flood}
		cmd := exec.CommandContext(running, command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), out, errs
		// A process that the program left behind may hold the pipes open.
		cmd.WaitDelay = 500 * time.Millisecond
		killAll, err := Start(cmd)
		if err != nil {
			return debug.Outcome{}, engine.Refuse(engine.Say("{0} 실행에 실패했습니다: {1}", "cannot run {0}: {1}", command[0], err.Error()))
		}
		err = cmd.Wait()
		killAll()
		outcome := debug.Outcome{Ending: debug.Finished, Output: string(out.text), Detail: strings.ToValidUTF8(string(errs.text), "")}
		switch {
		case ctx.Err() != nil:
			return outcome, ctx.Err()
		case errors.Is(context.Cause(running), errFlood):
			outcome.Ending, outcome.Output = debug.Flooded, ""
		case cmd.ProcessState.Success():
		case timed.Err() != nil:
			outcome.Ending = debug.TimedOut
		default:
			outcome.Ending, outcome.Detail = debug.Crashed, outcome.Detail+err.Error()
		}
		return outcome, nil
	}
}
