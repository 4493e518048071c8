// Package child runs a user's program on one input, and leaves no process behind.
package child

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

// How much is kept of each end of the output, and of the error output.
const outputBytes, detailBytes = 2 << 20, 1000

var (
	errFlood  = errors.New("too much output")
	cannotRun = engine.Say("{0} 실행에 실패했습니다: {1}", "cannot run {0}: {1}")
)

// Result is what a command did with one input.
type Result struct {
	debug.Outcome
	Unread bool // it took nothing from its standard input
}

// Program runs a command as Run does.
func Program(ctx context.Context, command []string) debug.Program {
	return func(input string, limit time.Duration) (debug.Outcome, error) {
		result, err := Run(ctx, command, input, limit)
		return result.Outcome, err
	}
}

// Run runs a command directly, never through a shell. Cancelling ctx ends it.
func Run(ctx context.Context, command []string, input string, limit time.Duration) (Result, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	running, stop := context.WithCancelCause(timed)
	defer stop(nil)
	stdin, err := feed(input)
	if err != nil {
		return Result{}, err
	}
	defer stdin.Close()
	flood := func() { stop(errFlood) }
	out, errs := &sink{keep: outputBytes, flood: flood}, &sink{keep: detailBytes, flood: flood}
	cmd := exec.CommandContext(running, locate(command[0]), command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, out, errs
	// A process that the program left behind may hold the pipes open.
	cmd.WaitDelay = 500 * time.Millisecond
	killAll, err := Start(cmd)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return Result{Outcome: debug.Outcome{Ending: debug.TimedOut}}, nil
	default:
		return Result{}, engine.Refuse(cannotRun.With(command[0], err.Error()))
	}
	err = cmd.Wait()
	killAll()
	left, _ := io.Copy(io.Discard, stdin)
	outcome := debug.Outcome{Ending: debug.Finished, Output: out.String(), Detail: strings.ToValidUTF8(errs.String(), "")}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case errors.Is(context.Cause(running), errFlood):
		outcome.Ending, outcome.Output = debug.Flooded, ""
	case cmd.ProcessState.Success():
	case timed.Err() != nil:
		outcome.Ending = debug.TimedOut
	default:
		outcome.Ending, outcome.Detail = debug.Crashed, outcome.Detail+err.Error()
	}
	return Result{outcome, input != "" && int(left) == len(input)}, nil
}

// feed returns a pipe that gives the input. Whatever a program leaves in it can still be read afterwards.
func feed(input string) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.WriteString(writer, input)
		_ = writer.Close()
	}()
	return reader, nil
}

// locate finds a bare name such as a.exe in the current folder. Go refuses to, but here the user has named it.
func locate(name string) string {
	if _, err := exec.LookPath(name); err == nil || filepath.Base(name) != name {
		return name
	}
	if here, err := exec.LookPath("." + string(filepath.Separator) + name); err == nil {
		return here
	}
	return name
}
