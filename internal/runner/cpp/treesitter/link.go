package treesitter

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// Both modules are Emscripten's relocatable ones, which leave the layout to their loader.
// Their dylink.0 sections ask for 16 KB and 30 table slots, and 3.3 MB and 7 slots.
const (
	libraryData  = 1 << 10
	grammarData  = 1 << 20
	stackLow     = 8 << 20
	stackHigh    = 10 << 20 // the heap starts here
	firstPages   = 512
	mostPages    = 32768
	pageBytes    = 1 << 16
	librarySlots = 1
	grammarSlots = 128
	tableSlots   = 256
)

// global is an exported 32-bit global.
type global struct {
	name    string
	value   int32
	mutable bool
}

// link instantiates the library and the grammar in one memory. The library will parse text.
func link(ctx context.Context, runtime wazero.Runtime, text string) (library, grammar api.Module, err error) {
	if err := provideFunctions(ctx, runtime, text); err != nil {
		return nil, nil, err
	}
	load := func(name string, code []byte, starts ...string) api.Module {
		if err != nil {
			return nil
		}
		var module api.Module
		module, err = runtime.InstantiateWithConfig(ctx, code, wazero.NewModuleConfig().WithName(name).WithStartFunctions(starts...))
		return module
	}
	load("env", provider(true,
		global{"__stack_pointer", stackHigh, true},
		global{"__memory_base", libraryData, false},
		global{"__table_base", librarySlots, false}))
	load("GOT.mem", provider(false,
		global{"__stack_low", stackLow, true},
		global{"__stack_high", stackHigh, true},
		global{"__heap_base", stackHigh, true}))
	load("own", provider(false,
		global{"__memory_base", grammarData, false},
		global{"__table_base", grammarSlots, false}))

	libraryCode := redirect(read(libraryFile), "sys", "emscripten_resize_heap", "_abort_js", "tree_sitter_parse_callback",
		"tree_sitter_progress_callback", "tree_sitter_query_progress_callback", "tree_sitter_log_callback")
	grammarCode := redirect(read(grammarFile), "lib", "calloc", "free", "memset", "memcpy", "iswspace")
	grammarCode = redirect(grammarCode, "own", "__memory_base", "__table_base")
	grammarCode = redirect(grammarCode, "sys", "__assert_fail")
	library = load("lib", libraryCode, "__wasm_apply_data_relocs", "__wasm_call_ctors")
	grammar = load("cpp", grammarCode, "__wasm_apply_data_relocs", "__wasm_call_ctors")
	return library, grammar, err
}

// redirect takes some imports from another module than "env", because wazero cannot mix
// Go functions and a memory in one module. A name of three letters leaves every length as it is.
func redirect(code []byte, module string, names ...string) []byte {
	for _, name := range names {
		if at := bytes.Index(code, append(sized([]byte("env")), sized([]byte(name))...)); at >= 0 {
			copy(code[at+1:], module)
		}
	}
	return code
}

var errAborted = errors.New("tree-sitter gave up")

func provideFunctions(ctx context.Context, runtime wazero.Runtime, text string) error {
	modules := map[string]map[string]any{
		"sys": {
			"emscripten_resize_heap": growMemory,
			"tree_sitter_parse_callback": func(_ context.Context, m api.Module, buffer, index, _, _, length uint32) {
				feed(m.Memory(), text[min(int(index), len(text)):], buffer, length)
			},
			"tree_sitter_progress_callback":       func(_, _ uint32) uint32 { return 0 },
			"tree_sitter_query_progress_callback": func(uint32) uint32 { return 0 },
			"tree_sitter_log_callback":            func(_, _ uint32) {},
			"_abort_js":                           func() { panic(errAborted) },
			"__assert_fail":                       func(_, _, _, _ uint32) { panic(errAborted) },
		},
		// The library writes to files only on its way to an abort.
		"wasi_snapshot_preview1": {
			"fd_write": func(_, _, _, _ uint32) uint32 { panic(errAborted) },
			"fd_seek":  func(uint32, uint64, uint32, uint32) uint32 { panic(errAborted) },
			"fd_close": func(uint32) uint32 { panic(errAborted) },
		},
	}
	for module, functions := range modules {
		builder := runtime.NewHostModuleBuilder(module)
		for name, function := range functions {
			builder.NewFunctionBuilder().WithFunc(function).Export(name)
		}
		if _, err := builder.Instantiate(ctx); err != nil {
			return err
		}
	}
	return nil
}

func growMemory(_ context.Context, m api.Module, wanted uint32) uint32 {
	if _, ok := m.Memory().Grow((wanted-m.Memory().Size())/pageBytes + 1); ok {
		return 1
	}
	return 0
}

// feed hands the library the start of rest, as UTF-16.
func feed(memory api.Memory, rest string, buffer, length uint32) {
	const room = 4096 // the buffer holds 5,120 units
	count := uint32(min(len(rest), room))
	for i := range count {
		memory.WriteUint16Le(buffer+2*i, uint16(rest[i]))
	}
	memory.WriteUint32Le(length, count)
}

// provider assembles a module that only exports globals, and perhaps the memory and the table.
func provider(withMemory bool, globals ...global) []byte {
	const (
		tableSection, memorySection, globalSection, exportSection = 4, 5, 6, 7
		tableExport, memoryExport, globalExport                   = 1, 2, 3
		i32, funcref, i32Const, end                               = 0x7f, 0x70, 0x41, 0x0b
	)
	code := []byte("\x00asm\x01\x00\x00\x00")
	section := func(id byte, items ...[]byte) {
		body := append([]byte{byte(len(items))}, bytes.Join(items, nil)...)
		code = append(append(code, id), sized(body)...)
	}
	var definitions, exports [][]byte
	if withMemory {
		section(tableSection, binary.AppendUvarint([]byte{funcref, 0}, tableSlots))
		section(memorySection, binary.AppendUvarint(binary.AppendUvarint([]byte{1}, firstPages), mostPages))
		exports = append(exports,
			append(sized([]byte("__indirect_function_table")), tableExport, 0),
			append(sized([]byte("memory")), memoryExport, 0))
	}
	for i, g := range globals {
		definition := []byte{i32, 0, i32Const}
		if g.mutable {
			definition[1] = 1
		}
		// Five bytes of LEB128, so that no value's top bit is taken for a sign.
		for shift := 0; shift < 28; shift += 7 {
			definition = append(definition, byte(g.value>>shift)|0x80)
		}
		definitions = append(definitions, append(definition, byte(g.value>>28), end))
		exports = append(exports, append(sized([]byte(g.name)), globalExport, byte(i)))
	}
	section(globalSection, definitions...)
	section(exportSection, exports...)
	return code
}

func sized(data []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
}
