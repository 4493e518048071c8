package browser

import (
	"regexp"
	"slices"
	"strings"

	"kankan/internal/protocol"
	"kankan/internal/runner/cpp/diagnostics"
	"kankan/internal/runner/cpp/habits"
)

// The compiler sees the toolchain at /usr, the runtime's sources at /kankan, and what Prebuild makes of them at /built.
var (
	// agreeing makes Clang do what GCC does in practice, where the standard leaves it open.
	agreeing = strings.Fields(`-DONLINE_JUDGE -fsigned-char -fwrapv -fno-strict-aliasing -fno-strict-float-cast-overflow
		-ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8 -fno-finite-loops
		-D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
		-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`)
	// Address 0 can be read in WebAssembly.
	nullChecks = strings.Fields(`-fsanitize=null -fno-sanitize-recover=null -fsanitize-minimal-runtime
		-fsanitize-ignorelist=/kankan/wasm/unchecked.txt`)
	common = slices.Concat(agreeing, nullChecks, strings.Fields(`-O1 -fno-exceptions -fno-color-diagnostics -fno-caret-diagnostics
		-isystem /kankan/wasm/include -isystem /kankan/include`))

	usualDialect = []string{"-std=gnu++17"}
	standIns     = strings.Fields("-include /kankan/habits.h -include /kankan/wasm/formats.h -include /kankan/watch.h")
	usePrelude   = strings.Fields("-include-pch /built/prelude.pch -Xclang -fno-validate-pch")

	// The program comes first, since web/src/cpp/stacks.js takes every function before margin.o's for the program's own.
	// The stack is process.h's.
	link = strings.Fields(`wasm-ld program.o /built/margin.o /built/watch.o /built/process.o /built/habits.o /built/formats.o
		/usr/lib/wasm32-wasip1/crt1-command.o -L/usr/lib/wasm32-wasip1 -lc++ -lc++abi -lc-printscan-long-double -lc
		-lwasi-emulated-process-clocks /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
		--fatal-warnings --strip-all --export=__stack_pointer --stack-first -z stack-size=268435456 --max-memory=1610612736 -o program.wasm`)
)

// Prebuild lists the commands that fill /built. The site's builder runs them, so that no visitor waits for them.
func Prebuild() [][]string {
	prelude := slices.Concat([]string{"clang++"}, usualDialect, common, []string{"-x", "c++-header", "/kankan/wasm/prelude.h"})
	commands := [][]string{
		slices.Concat(prelude, strings.Fields("-fpch-instantiate-templates -Xclang -fno-pch-timestamp -o /built/prelude.pch")),
		slices.Concat(prelude, strings.Fields("-E -dM -o /built/macros.h")),
	}
	for _, source := range []string{"watch", "habits", "wasm/process", "wasm/formats", "wasm/margin"} {
		commands = append(commands, []string{
			"clang", "-std=gnu11", "-O2", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-c", "/kankan/" + source + ".c",
			"-o", "/built/" + strings.TrimPrefix(source, "wasm/") + ".o",
		})
	}
	return commands
}

// unit is a source, and the way to compile it.
type unit struct {
	habits.Source
	isC         bool
	dialect     []string
	precompiled bool // the prelude stands in for its headers
}

var (
	include = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]*)[>"]`)
	// inPrelude is what wasm/prelude.h includes.
	inPrelude = strings.Fields(`bits/stdc++.h algorithm array bitset deque fstream functional iomanip ios iostream istream iterator
		limits list map memory numeric ostream queue set sstream stack stdexcept string tuple unordered_map unordered_set utility vector
		cassert cctype cfloat climits cmath cstddef cstdint cstdio cstdlib cstring ctime
		assert.h ctype.h float.h limits.h math.h stddef.h stdint.h stdio.h stdlib.h string.h time.h memory.h malloc.h stdbool.h`)
)

// fitsPrelude reports whether the precompiled headers serve, and are worth it: those of C alone compile at once.
func (u unit) fitsPrelude() bool {
	for _, match := range include.FindAllStringSubmatch(u.Text, -1) {
		if !slices.Contains(inPrelude, match[1]) {
			return false
		}
	}
	return slices.Equal(u.dialect, usualDialect) && onlyCpp.MatchString(u.Text) && !strings.Contains(u.Text, "NDEBUG")
}

func (u unit) file() string { return diagnostics.SourceFile(u.isC) }

func (u unit) command(source string, args ...[]string) *protocol.Compile {
	compiler := "clang++"
	if u.isC {
		compiler = "clang"
	}
	all := slices.Concat([]string{compiler}, u.dialect, common, diagnostics.Leniency(u.isC), slices.Concat(args...), []string{u.file()})
	return &protocol.Compile{Command: all, File: u.file(), Source: source}
}

func (u unit) headers() []string {
	if u.precompiled {
		return usePrelude
	}
	return standIns
}

func (u unit) check() *protocol.Compile {
	return u.command(u.Text, u.headers(), []string{"-fsyntax-only", "-Wuninitialized"})
}

func (u unit) preprocess() *protocol.Compile {
	if u.precompiled {
		// Given a precompiled header, the preprocessor would read all of its sources again.
		return u.command(include.ReplaceAllString(u.Text, ""), strings.Fields("-E -w -imacros /built/macros.h"))
	}
	return u.command(u.Text, standIns, []string{"-E", "-w"})
}

var toObject = strings.Fields("-w -c -o program.o")

// plain compiles and links the source itself. A missing return traps, where it could do anything.
func (u unit) plain() *protocol.Compile {
	c := u.command(u.Text, u.headers(), toObject, strings.Fields("-O2 -fsanitize=return -fsanitize-trap=return"))
	c.Link, c.Plain = link, true
	return c
}

// instrumented compiles and links a text that has been preprocessed.
func (u unit) instrumented(text string) *protocol.Compile {
	var headers []string
	if u.precompiled {
		headers = usePrelude
	}
	c := u.command(text, headers, toObject)
	c.Link = link
	return c
}
