package python

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"kankan/engine/debug"
)

const (
	keptBytes   = 2 << 20 // of the start of an output, and at least as much of its end
	dumpBytes   = 32 << 10
	detailBytes = 2000
)

var (
	errFlood   = errors.New("too much output")
	errGarbled = errors.New("garbled reply")
)

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-dumpBytes):]
	return len(p), nil
}

func writeFields(w io.Writer, fields []string) error {
	lengths := make([]string, len(fields))
	for i, field := range fields {
		lengths[i] = strconv.Itoa(len(field))
	}
	_, err := io.WriteString(w, strings.Join(lengths, " ")+"\n"+strings.Join(fields, ""))
	return err
}

func readFields(r *bufio.Reader, count int) ([]string, error) {
	header, err := r.ReadString('\n')
	if err != nil {
		return nil, err
	}
	fields := strings.Fields(header)
	if len(fields) != count {
		return nil, errGarbled
	}
	for i, number := range fields {
		length, err := strconv.ParseInt(number, 10, 32)
		if err != nil {
			return nil, errGarbled
		}
		var field strings.Builder
		if _, err := io.CopyN(&field, r, length); err != nil {
			return nil, err
		}
		fields[i] = field.String()
	}
	return fields, nil
}

// readOutput reads through the mark, and returns what came before it, less the middle if it is long.
// The mark starts with the only NUL in it.
func readOutput(r *bufio.Reader, mark string) (string, error) {
	var kept []byte
	for total := 0; total <= debug.MaxOutput; {
		chunk, err := r.ReadSlice(mark[0])
		kept, total = append(kept, chunk...), total+len(chunk)
		if err == nil {
			if next, _ := r.Peek(len(mark) - 1); bytes.Equal(next, []byte(mark[1:])) {
				_, err = r.Discard(len(next))
				return string(kept[:len(kept)-1]), err
			}
		} else if !errors.Is(err, bufio.ErrBufferFull) {
			return string(kept), err
		}
		if len(kept) > 3*keptBytes {
			kept = append(append(kept[:keptBytes], '\n'), kept[len(kept)-keptBytes:]...)
		}
	}
	return "", errFlood
}
