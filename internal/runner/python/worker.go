package python

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kankan/engine/debug"
	"kankan/internal/child"
	"kankan/internal/subject"
)

const (
	// A worker stops its own run, by processor time or after patience times as long on the wall.
	// One that is stuck inside a single operation is ended from here, a grace later.
	patience = 3
	grace    = 2 * time.Second
	// timedOut is the exit status of a worker that has stopped its run.
	timedOut = 124
	// maxLines is as in crashes.py.
	maxLines = 8
)

// worker is one resident interpreter. kankan/resident.py describes its messages.
type worker struct {
	mark     string // ends a run's output
	file     string // the program's name in a stack dump
	requests io.Writer
	replies  *bufio.Reader
	kill     func()
	ended    chan struct{}
	// These may be read once it has ended.
	errors tail
	exit   *os.ProcessState
}

// reply is an outcome whose remarks have not been read yet.
type reply struct {
	subject.Outcome
	remarks string
	spent   bool // the worker cannot be used again
}

func (p *program) start() (*worker, error) {
	ctx, kill := context.WithCancel(p.ctx)
	w := &worker{mark: "\x00" + rand.Text(), file: filepath.Base(p.path), kill: kill, ended: make(chan struct{})}
	cmd := exec.CommandContext(ctx, p.interpreter, "-m", "kankan.resident", filepath.Join(p.folder, rand.Text()+".in"))
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = p.folder, environment(), &w.errors, time.Second
	// Unlike StdoutPipe, this pipe can be read to its end after the process has gone.
	replies, output, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer output.Close()
	context.AfterFunc(ctx, func() { _ = replies.Close() })
	cmd.Stdout, w.replies = output, bufio.NewReaderSize(replies, 1<<16)
	var killAll func()
	if w.requests, err = cmd.StdinPipe(); err == nil {
		killAll, err = child.Start(cmd)
	}
	if err != nil {
		kill()
		return nil, err
	}
	p.living.Go(func() {
		_ = cmd.Wait()
		w.exit = cmd.ProcessState
		killAll()
		close(w.ended)
	})
	return w, nil
}

func (w *worker) end() {
	w.kill()
	<-w.ended
}

func (w *worker) load(source, path string) reply {
	return w.exchange(startLimit, w.mark, source, path)
}

func (w *worker) play(input string, side int, limit time.Duration) reply {
	milliseconds := strconv.FormatInt(limit.Milliseconds(), 10)
	return w.exchange(limit*patience+grace, input, milliseconds, strconv.Itoa(side))
}

func (w *worker) exchange(limit time.Duration, request ...string) reply {
	timer := time.AfterFunc(limit, w.kill)
	// If the worker has gone, reading will say so.
	_ = writeFields(w.requests, request)
	output, err := readOutput(w.replies, w.mark)
	var fields []string
	if err == nil {
		fields, err = readFields(w.replies, replyFields)
	}
	r := reply{spent: true}
	switch {
	case errors.Is(err, errFlood):
		r.Ending = debug.Flooded
	case err != nil:
		r = w.lastWords(timer)
		r.Output = output
	default:
		r = replyOf(output, fields)
	}
	r.spent = !timer.Stop() || r.spent
	return r
}

const replyFields = 7

func replyOf(output string, fields []string) reply {
	ending, detail, lines, remarks, trace, filed, spent := fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], fields[6]
	if filed != "" && strings.TrimSpace(output) == "" {
		output = filed
	}
	r := reply{remarks: remarks, spent: spent != ""}
	r.Ending, r.Output, r.Detail, r.Trace = debug.Ending(ending), output, detail, trace
	for number := range strings.SplitSeq(lines, ",") {
		if line, err := strconv.Atoi(number); err == nil {
			r.Lines = append(r.Lines, line)
		}
	}
	return r
}

var dumpedCall = regexp.MustCompile(`(?m)^  File "(.*)", line (\d+) in `)

// lastWords describes a worker that ended without a reply, from the stack that faulthandler dumped.
func (w *worker) lastWords(timer *time.Timer) reply {
	<-w.ended
	r := reply{spent: true}
	text := strings.ToValidUTF8(string(w.errors), "")
	for _, call := range dumpedCall.FindAllStringSubmatch(text, -1) {
		// The dump escapes all but ASCII.
		file, err := strconv.Unquote(`"` + call[1] + `"`)
		line, _ := strconv.Atoi(call[2])
		if err == nil && file == w.file && len(r.Lines) < maxLines && !slices.Contains(r.Lines, line) {
			r.Lines = append(r.Lines, line)
		}
	}
	switch _, fatal, isFatal := strings.Cut(text, "Fatal Python error: "); {
	case !timer.Stop() || w.exit.ExitCode() == timedOut:
		r.Ending = debug.TimedOut
	case w.exit.ExitCode() == 0:
		r.Ending = debug.Finished
	case isFatal:
		r.Ending = debug.Crashed
		r.Detail, _, _ = strings.Cut(fatal, "\n")
	default:
		r.Ending, r.Detail = debug.Crashed, strings.ToValidUTF8(text[max(0, len(text)-detailBytes):], "")+w.exit.String()
	}
	return r
}
