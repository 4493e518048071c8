package java

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

// mark begins every message, since a JVM may print warnings of its own on the same stream.
const mark = "\x00kankan\x00"

// maxField is far above the largest trace.
const maxField = 256 << 20

var errGarbled = errors.New("garbled message")

// encode writes a message as host/Wire.java reads it.
func encode(fields []string) []byte {
	out := binary.BigEndian.AppendUint32([]byte(mark), uint32(len(fields)))
	for _, field := range fields {
		out = append(binary.BigEndian.AppendUint32(out, uint32(len(field))), field...)
	}
	return out
}

// decode reads the next message, and passes whatever comes before it to noise.
func decode(in *bufio.Reader, noise io.Writer) ([]string, error) {
	for {
		next, err := in.Peek(len(mark))
		if err != nil {
			_, _ = noise.Write(next)
			return nil, err
		}
		if string(next) == mark {
			break
		}
		_, _ = noise.Write(next[:1])
		_, _ = in.Discard(1)
	}
	_, _ = in.Discard(len(mark))
	count, err := readSize(in)
	var fields []string
	for ; err == nil && count > 0; count-- {
		var size int
		if size, err = readSize(in); err == nil {
			field := make([]byte, size)
			_, err = io.ReadFull(in, field)
			fields = append(fields, string(field))
		}
	}
	if err == nil && len(fields) == 0 {
		err = errGarbled
	}
	return fields, err
}

func readSize(in io.Reader) (int, error) {
	var size uint32
	if err := binary.Read(in, binary.BigEndian, &size); err != nil {
		return 0, err
	}
	if size > maxField {
		return 0, errGarbled
	}
	return int(size), nil
}
