// Package treesitter parses C++ with the WebAssembly builds of tree-sitter and its grammar, so it needs no cgo.
package treesitter

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"kankan/internal/runner/cpp/syntax"
)

// The modules come from npm. Without them the folder holds only its .gitignore.
//
//go:embed all:wasm
var files embed.FS

const (
	libraryFile = "wasm/web-tree-sitter.wasm"
	grammarFile = "wasm/tree-sitter-cpp.wasm"
)

// Included reports whether this build has the parser.
func Included() bool {
	_, noLibrary := fs.Stat(files, libraryFile)
	_, noGrammar := fs.Stat(files, grammarFile)
	return noLibrary == nil && noGrammar == nil
}

// read returns nothing for a missing module, which then fails to load.
func read(name string) []byte {
	data, _ := files.ReadFile(name)
	return data
}

// Parse parses ASCII text.
func Parse(ctx context.Context, text string) (*syntax.Node, error) {
	// Compiling the modules to machine code takes about as long as interpreting them on a long source.
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	defer func() { _ = runtime.Close(ctx) }()
	library, grammar, err := link(ctx, runtime, text)
	if err != nil {
		return nil, fmt.Errorf("loading tree-sitter: %w", err)
	}
	language, err := grammar.ExportedFunction("tree_sitter_cpp").Call(ctx)
	if err != nil {
		return nil, err
	}
	r := &reader{ctx: ctx, library: library, language: language[0], functions: map[string]api.Function{}, names: map[name]string{}}
	transfer := uint32(r.call("ts_init"))
	r.call("ts_parser_new_wasm")
	parser, _ := library.Memory().ReadUint32Le(transfer)
	buffer, _ := library.Memory().ReadUint32Le(transfer + 4)
	if r.call("ts_parser_set_language", uint64(parser), r.language) == 0 {
		return nil, errors.Join(errors.New("tree-sitter refuses the grammar"), r.err)
	}
	r.tree = r.call("ts_parser_parse_wasm", uint64(parser), uint64(buffer), 0, 0, 0)
	r.call("ts_tree_root_node_wasm", r.tree)
	r.call("ts_tree_cursor_new_wasm", r.tree)
	root := r.node()
	return root, r.err
}

// reader copies a tree out of the library. The cursor stays in the library's transfer buffer between calls.
type reader struct {
	ctx            context.Context
	library        api.Module
	language, tree uint64
	functions      map[string]api.Function
	names          map[name]string
	err            error // after the first, every call returns 0
}

// name is a look-up in the grammar.
type name struct {
	function string
	id       uint64
}

func (r *reader) call(function string, args ...uint64) uint64 {
	if r.err != nil {
		return 0
	}
	if r.functions[function] == nil {
		r.functions[function] = r.library.ExportedFunction(function)
	}
	var results []uint64
	if results, r.err = r.functions[function].Call(r.ctx, args...); len(results) == 0 {
		return 0
	}
	return uint64(uint32(results[0]))
}

func (r *reader) name(function string, id uint64) string {
	text, known := r.names[name{function, id}]
	if !known {
		const longest = 128
		if address := r.call(function, r.language, id); address != 0 {
			data, _ := r.library.Memory().Read(uint32(address), longest)
			data, _, _ = bytes.Cut(data, []byte{0})
			text = string(data)
		}
		r.names[name{function, id}] = text
	}
	return text
}

func (r *reader) node() *syntax.Node {
	ask := func(function string) uint64 { return r.call(function, r.tree) }
	n := &syntax.Node{
		Kind:  r.name("ts_language_symbol_name", ask("ts_tree_cursor_current_node_type_id_wasm")),
		Field: r.name("ts_language_field_name_for_id", ask("ts_tree_cursor_current_field_id_wasm")),
		Start: int(ask("ts_tree_cursor_start_index_wasm")),
		End:   int(ask("ts_tree_cursor_end_index_wasm")),
	}
	madeUp := n.Start == n.End
	n.Broken = madeUp || n.Kind == "ERROR"
	if ask("ts_tree_cursor_goto_first_child_wasm") == 0 {
		return n
	}
	for more := true; more; more = ask("ts_tree_cursor_goto_next_sibling_wasm") != 0 {
		child := r.node()
		n.Children = append(n.Children, child)
		n.Broken = n.Broken || child.Broken
	}
	ask("ts_tree_cursor_goto_parent_wasm")
	return n
}
