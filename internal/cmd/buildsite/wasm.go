package main

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
)

// compile builds commands into a folder. Go links again only those that the folder lacks or has outdated.
func compile(folder string, args ...string) {
	cmd := exec.Command("go", append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", folder + "/"}, args...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	check(cmd.Run())
}

// module is a compiled command as the site serves it.
func module(folder, command string) []byte {
	return joinData(must(os.ReadFile(filepath.Join(folder, command))))
}

const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0b
)

// joinData rewrites a module's data as one segment. Go's linker cuts it at
// every run of zeros, and the tens of thousands of offsets that this takes compress far
// worse than the zeros: about 110 KB worse. Memory starts out the same, but for the tables of stack traces.
func joinData(module []byte) []byte {
	out, rest := module[:headerSize:headerSize], module[headerSize:]
	for len(rest) > 0 {
		id := rest[0]
		rest = rest[1:]
		size := readNumber(&rest)
		body := rest[:size]
		if rest = rest[size:]; id == dataSection {
			body = oneSegment(body)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out
}

func readNumber(data *[]byte) int {
	value, size := binary.Uvarint(*data)
	*data = (*data)[size:]
	return int(value)
}

func oneSegment(section []byte) []byte {
	var memory []byte
	for range readNumber(&section) {
		if section[0] != 0 || section[1] != i32Const {
			panic("a data segment is not of the kind that Go's linker writes")
		}
		section = section[2:]
		offset := readNumber(&section)
		section = section[1:]
		size := readNumber(&section)
		memory = append(memory, make([]byte, max(0, offset+size-len(memory)))...)
		copy(memory[offset:], section[:size])
		section = section[size:]
	}
	dropTraceTables(memory)
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, endOpcode}, uint64(len(memory))), memory...)
}
