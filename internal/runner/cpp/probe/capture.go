package probe

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"kankan/engine/debug"
)

// keptBytes is how much of each end of a long output is kept.
const keptBytes = 2 << 20

// Capture keeps the start and the end of what a process prints.
type Capture struct {
	start, end []byte
	total      int
	Flood      func() // if set, it is called once there is too much
}

func (c *Capture) Write(p []byte) (int, error) {
	if c.total += len(p); c.total > debug.MaxOutput && c.Flood != nil {
		c.Flood()
	}
	fits := min(len(p), keptBytes-len(c.start))
	c.start, c.end = append(c.start, p[:fits]...), append(c.end, p[fits:]...)
	if len(c.end) > keptBytes {
		c.end = c.end[:copy(c.end, c.end[len(c.end)-keptBytes/2:])]
	}
	return len(p), nil
}

func (c *Capture) String() string {
	if c.total == len(c.start)+len(c.end) {
		return string(c.start) + string(c.end)
	}
	// Half a line must not be taken for an answer.
	start := c.start[:bytes.LastIndexByte(c.start, '\n')+1]
	return string(start) + string(c.end[bytes.IndexByte(c.end, '\n')+1:])
}

// message is what kankan_tell sends.
type message struct {
	what string
	args [3]int64
}

func (m message) number() int { return int(m.args[0]) }

// ErrorStream parts the runtime's messages from what the program itself prints as errors.
type ErrorStream struct {
	Capture
	messages []message
	pending  []byte // the start of a message
}

const (
	messageStart   = "\x01kankan "
	longestMessage = 128
	mostMessages   = 1000
)

func (e *ErrorStream) Write(p []byte) (int, error) {
	rest := append(e.pending, p...) //nolint:gocritic // pending is set anew below
	e.pending = nil
	for {
		at := bytes.IndexByte(rest, messageStart[0])
		if at < 0 {
			_, _ = e.Capture.Write(rest)
			return len(p), nil
		}
		_, _ = e.Capture.Write(rest[:at])
		line, after, isWhole := bytes.Cut(rest[at:], []byte("\n"))
		switch {
		case !isWhole && len(line) < longestMessage:
			e.pending = bytes.Clone(line)
			return len(p), nil
		case bytes.HasPrefix(line, []byte(messageStart)):
			e.hear(strings.Fields(string(line[len(messageStart):])))
		default:
			_, _ = e.Capture.Write(line)
		}
		rest = after
	}
}

func (e *ErrorStream) hear(words []string) {
	var m message
	if len(words) != 1+len(m.args) || len(e.messages) == mostMessages {
		return
	}
	m.what = words[0]
	for i := range m.args {
		m.args[i], _ = strconv.ParseInt(words[1+i], 10, 64)
	}
	if !slices.Contains(e.messages, m) {
		e.messages = append(e.messages, m)
	}
}
