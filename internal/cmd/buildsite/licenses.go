package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const pyodideNotice = `Pyodide is under the Mozilla Public License 2.0, and is shipped unchanged. Its source is at
https://github.com/pyodide/pyodide. It includes CPython, under the Python Software Foundation License.
`

const clangNotice = `The C++ compiler is Clang and LLD from the LLVM Project (https://llvm.org), as built by YoWASP
(https://yowasp.org) and shipped unchanged, with libc++, libc++abi and compiler-rt. They are under the Apache
License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt. The text of the Apache License is above, under
@bjorn3/browser_wasi_shim. The npm package @yowasp/clang gives its own licence as ISC.

Its C library is wasi-libc (https://github.com/WebAssembly/wasi-libc), under the Apache License 2.0 with LLVM
Exceptions, the Apache License 2.0 or the MIT License. That includes musl, under the MIT License,
cloudlibc, under the BSD 2-Clause License, and dlmalloc, under CC0.
`

// shippedPackages are those from npm that end up in the site or in the binary. The grammar of C++ extends that of C.
var shippedPackages = []string{
	"gifenc", "codemirror", "@codemirror/*", "@lezer/*", "@marijn/*", "style-mod", "w3c-keyname", "crelt",
	"web-tree-sitter", "tree-sitter-cpp", "tree-sitter-c", "@bjorn3/browser_wasi_shim",
}

// licenses gathers the licence texts of everything that a release contains.
func (s *site) licenses() []byte {
	modules := must(exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}={{.Dir}}{{end}}", "./cmd/kankan").Output())
	parts := append(strings.Split(string(modules), "\n"), "Go="+s.goRoot)
	for _, pattern := range shippedPackages {
		for _, folder := range must(filepath.Glob("web/node_modules/" + pattern)) {
			parts = append(parts, strings.TrimPrefix(filepath.ToSlash(folder), "web/node_modules/")+"="+folder)
		}
	}
	slices.Sort(parts)
	var out bytes.Buffer
	for _, part := range slices.Compact(parts) {
		if name, folder, ok := strings.Cut(part, "="); ok {
			notices := must(filepath.Glob(filepath.Join(folder, "NOTICE*")))
			for _, file := range append(must(filepath.Glob(filepath.Join(folder, "LICENSE*"))), notices...) {
				fmt.Fprintf(&out, "== %s ==\n\n%s\n", name, must(os.ReadFile(file)))
			}
		}
	}
	if s.assets.Pyodide != "" {
		fmt.Fprintf(&out, "== pyodide ==\n\n%s", pyodideNotice)
	}
	if len(s.assets.Cpp.Packs) > 0 {
		fmt.Fprintf(&out, "\n== @yowasp/clang ==\n\n%s", clangNotice)
	}
	return out.Bytes()
}
