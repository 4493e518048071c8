package main

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"strings"
)

// The layout of the runtime's function table: pcHeader in runtime/symtab.go, and _func in runtime/runtime2.go.
const (
	knownLayout = "go1.26"
	tableMagic  = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFuncs, headerValues, headerTable = 8, 56, 64

	funcStack, funcFiles, funcLines, funcDataCount, funcStartLine, funcData = 16, 20, 24, 28, 36, 44
)

// dropLineTables zeroes the tables that turn an address into a file and a line, about 70 KB
// compressed. The runtime takes an offset of zero for no table, so a stack trace still names
// each function. Under another version of Go the memory stays as it is, and the site is larger.
func dropLineTables(memory []byte) {
	at := bytes.Index(memory, []byte(tableMagic))
	if at < 0 || !strings.HasPrefix(runtime.Version(), knownLayout) {
		return
	}
	header, order := memory[at:], binary.LittleEndian
	values, table := header[order.Uint64(header[headerValues:]):], header[order.Uint64(header[headerTable:]):]
	// The linker shares tables that are equal, so one may serve for lines and for stacks.
	unwanted, needed := map[uint32]bool{}, map[uint32]bool{0: true}
	for i := range order.Uint64(header[headerFuncs:]) {
		function := table[order.Uint32(table[8*i+4:]):]
		needed[order.Uint32(function[funcStack:])] = true
		for j := range order.Uint32(function[funcDataCount:]) {
			needed[order.Uint32(function[funcData+4*j:])] = true
		}
		unwanted[order.Uint32(function[funcFiles:])], unwanted[order.Uint32(function[funcLines:])] = true, true
		for _, field := range [...]int{funcFiles, funcLines, funcStartLine} {
			order.PutUint32(function[field:], 0)
		}
	}
	for offset := range unwanted {
		if !needed[offset] {
			clear(firstTable(values[offset:]))
		}
	}
}

// firstTable is pairs of varints, up to a later pair that would begin with zero.
func firstTable(data []byte) []byte {
	rest := data
	for first := true; first || rest[0] != 0; first = false {
		readNumber(&rest)
		readNumber(&rest)
	}
	return data[:len(data)-len(rest)]
}
