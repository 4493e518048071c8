package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"strings"
)

// The layout of the runtime's function table: pcHeader in runtime/symtab.go, and _func in runtime/runtime2.go.
const (
	knownLayout = "go1.26"
	tableMagic  = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFuncs, headerNames, headerUnits, headerValues, headerTable = 8, 32, 40, 56, 64

	funcName, funcStack, funcFiles, funcLines, funcTableCount    = 4, 16, 20, 24, 28
	funcUnit, funcStartLine, funcKind, funcDataCount, funcTables = 32, 36, 40, 43, 44

	// A function's tables and data, as internal/abi/symtab.go numbers them. WebAssembly has no preemption.
	preemptionTable, inlinedTable, liveArgumentsTable = 0, 2, 3
	inlinedData, argumentsData, liveArgumentsData     = 3, 5, 6

	// The field gofunc of moduledata in runtime/symtab.go, and inlinedCall in runtime/symtabinl.go.
	moduleFuncData                             = 40 * 8
	inlinedName, inlinedStartLine, inlinedSize = 4, 12, 16
)

var order = binary.LittleEndian

// dropTraceTables zeroes what turns an address into a function, its arguments, a file and a line,
// about 150 KB compressed. The runtime takes an offset of zero for none. Under another version
// of Go the memory stays as it is, and the site is larger.
func dropTraceTables(memory []byte) {
	at := bytes.Index(memory, []byte(tableMagic))
	if at < 0 || !strings.HasPrefix(runtime.Version(), knownLayout) {
		return
	}
	header := memory[at:]
	part := func(field int) []byte { return header[order.Uint64(header[field:]):] }
	names, values, table := part(headerNames), part(headerValues), part(headerTable)
	module := bytes.Index(memory, order.AppendUint64(order.AppendUint64(nil, uint64(at)), uint64(len(memory)-len(names))))
	funcData := memory[order.Uint64(memory[module+moduleFuncData:]):]
	// The linker shares tables that are equal, so one may serve for lines and for stacks.
	unwanted, needed, named := map[uint32]bool{}, map[uint32]bool{0: true}, map[int]bool{}
	for i := range order.Uint64(header[headerFuncs:]) {
		f := function(table[order.Uint32(table[8*i+4:]):])
		// The runtime reads its own functions' names, and takes apart those of special ones such as a method's wrapper.
		if name := int(f.get(funcName)); f[funcKind] != 0 || bytes.HasPrefix(names[name:], []byte("runtime.")) {
			named[name] = true
		} else {
			f.take(funcName)
		}
		f.dropInlinedNames(values, funcData)
		for _, offset := range f.dropTraceFields() {
			unwanted[offset] = true
		}
		needed[f.get(funcStack)] = true
		for j := range int(f.get(funcTableCount)) {
			needed[f.get(funcTables+4*j)] = true
		}
	}
	for offset := range unwanted {
		if !needed[offset] {
			clear(firstTable(values[offset:]))
		}
	}
	dropNames(names[:len(names)-len(part(headerUnits))], named)
}

// function is the memory from a _func on.
type function []byte

func (f function) get(field int) uint32 { return order.Uint32(f[field:]) }

func (f function) take(field int) uint32 {
	defer order.PutUint32(f[field:], 0)
	return f.get(field)
}

// dropTraceFields returns the offsets of the tables that the function no longer refers to.
func (f function) dropTraceFields() []uint32 {
	f.take(funcUnit)
	f.take(funcStartLine)
	tables := int(f.get(funcTableCount))
	for _, index := range [...]int{argumentsData, liveArgumentsData} {
		if index < int(f[funcDataCount]) {
			order.PutUint32(f[funcTables+4*(tables+index):], math.MaxUint32)
		}
	}
	dropped := []uint32{f.take(funcFiles), f.take(funcLines)}
	for _, index := range [...]int{preemptionTable, liveArgumentsTable} {
		if index < tables {
			dropped = append(dropped, f.take(funcTables+4*index))
		}
	}
	return dropped
}

// dropInlinedNames leaves each inlined call its kind and its parent, by which recover counts frames.
func (f function) dropInlinedNames(values, funcData []byte) {
	tables := int(f.get(funcTableCount))
	if tables <= inlinedTable || f[funcDataCount] <= inlinedData {
		return
	}
	indexes, calls := f.get(funcTables+4*inlinedTable), f.get(funcTables+4*(tables+inlinedData))
	if indexes == 0 || calls == math.MaxUint32 {
		return
	}
	for i := range largest(firstTable(values[indexes:])) + 1 {
		call := funcData[int(calls)+i*inlinedSize:]
		order.PutUint32(call[inlinedName:], 0)
		order.PutUint32(call[inlinedStartLine:], 0)
	}
}

// largest is the highest value in a table, which holds the change from each to the next.
func largest(table []byte) int {
	value, most := -1, -1
	for len(table) > 0 {
		change := readNumber(&table)
		readNumber(&table)
		value += change>>1 ^ -(change & 1)
		most = max(most, value)
	}
	return most
}

func dropNames(names []byte, kept map[int]bool) {
	for at := 0; at < len(names); {
		name, _, _ := bytes.Cut(names[at:], []byte{0})
		if !kept[at] {
			clear(name)
		}
		at += len(name) + 1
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
