package cpp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/child"
	"kankan/internal/runner/cpp/probe"
)

var errFlood = errors.New("too much output")

// scratch returns a name in our folder that no other run has.
func (p *program) scratch(kind string) string { return fmt.Sprintf("%d.%s", p.count.Add(1), kind) }

// execute runs one of the builds. The limit is on processor time, which the program keeps itself.
func (p *program) execute(ctx context.Context, build, input string, limit time.Duration, settings ...string) (probe.Result, error) {
	p.runs.RLock()
	defer p.runs.RUnlock()
	if ctx.Err() != nil {
		return probe.Result{}, ctx.Err()
	}
	// The clock on the wall is only for a program that sleeps or waits, so it leaves room for a very busy machine.
	timed, cancel := context.WithTimeout(ctx, 10*limit+5*time.Second)
	defer cancel()
	running, stop := context.WithCancelCause(timed)
	defer stop(nil)
	flood := func() { stop(errFlood) }
	out, errs := &probe.Capture{Flood: flood}, &probe.ErrorStream{Capture: probe.Capture{Flood: flood}}

	cmd := exec.CommandContext(running, filepath.Join(p.folder, build))
	cmd.Dir, cmd.WaitDelay = p.folder, 5*time.Second
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), out, errs
	cmd.Env = append(append(os.Environ(), settings...), fmt.Sprint("KANKAN_MILLISECONDS=", max(1, limit.Milliseconds())))
	var outputFile string
	if p.habits.UsesFiles {
		inputName, outputName := p.scratch("in"), p.scratch("out")
		cmd.Env = append(cmd.Env, "KANKAN_INPUT="+inputName, "KANKAN_OUTPUT="+outputName)
		inputFile := filepath.Join(p.folder, inputName)
		outputFile = filepath.Join(p.folder, outputName)
		defer func() { _, _ = os.Remove(inputFile), os.Remove(outputFile) }()
		if err := os.WriteFile(inputFile, []byte(input), 0o600); err != nil {
			return probe.Result{}, err
		}
	}
	killAll, err := child.Start(cmd)
	if ctx.Err() != nil && err != nil {
		return probe.Result{}, ctx.Err()
	}
	if err != nil {
		return probe.Result{}, engine.Refuse(cannotStart.With(err.Error()))
	}
	err = cmd.Wait()
	killAll()
	// A file is the answer only where nothing was printed. Otherwise it is a log.
	if outputFile != "" && strings.TrimSpace(out.String()) == "" {
		readInto(out, outputFile)
	}

	r := errs.Result(out.String())
	switch {
	case ctx.Err() != nil:
		return r, ctx.Err()
	case errors.Is(context.Cause(running), errFlood) || r.Told("flood"):
		r.Ending, r.Output = debug.Flooded, ""
	case cmd.ProcessState.Success():
	case r.Told("time") || timed.Err() != nil:
		r.Ending = debug.TimedOut
	default:
		r.Crash(err.Error())
	}
	return r, nil
}

func readInto(out io.Writer, path string) {
	if file, err := os.Open(path); err == nil {
		_, _ = io.Copy(out, file)
		_ = file.Close()
	}
}
