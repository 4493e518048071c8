package main

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/child"
)

// obstacles are the errors that say nothing of an input. Some can come at any time, and others only before it is read.
var obstacles = []struct {
	sign    *regexp.Regexp
	anyTime bool
	cause   engine.Text
}{
	{regexp.MustCompile(`(?m)^(SyntaxError|IndentationError|TabError)\b|compilation failed|Unresolved compilation|: error: `), false, doesNotCompile},
	{regexp.MustCompile(`(?m)^(ModuleNotFoundError|ImportError)\b`), true, lacksModule},
	{regexp.MustCompile(`\b(ClassNotFoundException|NoClassDefFoundError|UnsupportedClassVersionError)\b`), true, lacksClass},
	{regexp.MustCompile(`can't open file`), false, lacksScript},
	{regexp.MustCompile(`\b(FileNotFoundError|FileNotFoundException|NoSuchFileException)\b`), true, lacksFile},
}

// commandProgram runs a command, and refuses one that no input could be held against.
func commandProgram(ctx context.Context, problem string, command []string) debug.Program {
	advice := tryDebug.With(problem, sourceIn(command))
	return func(input string, limit time.Duration) (debug.Outcome, error) {
		result, err := child.Run(ctx, command, input, limit)
		if err != nil && ctx.Err() == nil {
			return debug.Outcome{}, engine.Refuse(engine.Join("\n", engine.AsError(err).Text(), advice))
		} else if err != nil {
			return debug.Outcome{}, err
		}
		cause := obstacle(result)
		if cause.IsZero() {
			return result.Outcome, nil
		}
		var detail engine.Text
		if text := strings.TrimSpace(result.Detail); text != "" {
			detail = engine.Plain(text)
		}
		return debug.Outcome{}, engine.Refuse(engine.Join("\n", engine.Join(" ", cause, crashPlace(result.Detail)), detail, advice))
	}
}

// obstacle says why a run cannot be judged, or is zero.
func obstacle(r child.Result) engine.Text {
	// A run that was stopped may just not have come to its input yet.
	stopped := r.Ending == debug.TimedOut || r.Ending == debug.Flooded
	if stopped || r.Ending == debug.Finished && !r.Unread {
		return engine.Text{}
	}
	for _, o := range obstacles {
		if (r.Unread || o.anyTime) && o.sign.MatchString(r.Detail) {
			return o.cause
		}
	}
	switch {
	case !r.Unread:
		return engine.Text{}
	case r.Ending == debug.Crashed:
		return failsBeforeInput
	}
	return ignoresInput
}

func sourceIn(command []string) string {
	for _, word := range command {
		if slices.Contains([]string{".py", ".cpp", ".cc", ".c", ".java"}, filepath.Ext(word)) {
			return word
		}
	}
	return "SOURCE"
}

var (
	pythonFrame   = regexp.MustCompile(`(?m)^\s*File "(.+)", line (\d+)`)
	pythonLibrary = regexp.MustCompile(`(?i)^<|[/\\]lib[/\\](python|pypy)|(python|pypy|conda)[^/\\]*[/\\]lib[/\\]|site-packages`)
	// A frame of Java's own library has its module and a slash before the class.
	javaFrame = regexp.MustCompile(`(?m)^\s*at [^/(\s]+\((.+\.java):(\d+)\)|^(.+\.java):(\d+): error`)
)

// crashPlace names the innermost line of the user's own in a Python traceback or a Java stack trace. It may be zero.
func crashPlace(detail string) engine.Text {
	for _, frame := range slices.Backward(pythonFrame.FindAllStringSubmatch(detail, -1)) {
		if !pythonLibrary.MatchString(frame[1]) {
			return crashedAt.With(filepath.Base(frame[1]), frame[2])
		}
	}
	if frame := javaFrame.FindStringSubmatch(detail); frame != nil {
		return crashedAt.With(filepath.Base(frame[1]+frame[3]), frame[2]+frame[4])
	}
	return engine.Text{}
}
