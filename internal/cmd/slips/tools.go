package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"kankan/engine/debug"
	"kankan/internal/child"
)

var errCompile = errors.New("does not compile")

// tools builds programs as a judge would, with a new process for each input.
// It shares nothing with the debugger's runners, so their faults cannot decide which slips count.
type tools struct {
	ctx         context.Context
	folder      string
	interpreter func() (string, error)
	headers     func() (string, error)
}

func newTools(ctx context.Context, folder string) *tools {
	t := &tools{ctx: ctx, folder: folder}
	t.interpreter, t.headers = sync.OnceValues(t.findPython), sync.OnceValues(t.precompile)
	return t
}

// build returns the program, and a function that removes its files.
func (t *tools) build(lang language, source string) (debug.Program, func(), error) {
	folder, err := os.MkdirTemp(t.folder, "build")
	if err != nil {
		return nil, nil, err
	}
	remove := func() { _ = os.RemoveAll(folder) }
	builders := map[language]func(folder, source string) ([]string, error){python: t.python, cpp: t.cpp, java: t.java}
	command, err := builders[lang](folder, strings.TrimPrefix(source, "\ufeff"))
	if err != nil {
		remove()
		return nil, nil, err
	}
	return child.Program(t.ctx, command), remove, nil
}

// compile writes a source, and runs a command that takes its path last.
func (t *tools) compile(path, source string, command ...string) error {
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		return err
	}
	output, err := exec.CommandContext(t.ctx, command[0], append(command[1:], path)...).CombinedOutput()
	if t.ctx.Err() != nil {
		return t.ctx.Err()
	}
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return fmt.Errorf("%w: %s", errCompile, output)
	}
	return err
}

// findPython looks past any launcher, which can cost more than a whole run.
func (t *tools) findPython() (string, error) {
	for _, name := range []string{"python3", "python"} {
		if path, err := exec.CommandContext(t.ctx, name, "-c", "import sys; print(sys.executable)").Output(); err == nil {
			return strings.TrimSpace(string(path)), nil
		}
	}
	return "", fmt.Errorf("python3: %w", exec.ErrNotFound)
}

func (t *tools) python(folder, source string) ([]string, error) {
	interpreter, err := t.interpreter()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "main.py")
	const check = "import sys; compile(open(sys.argv[1], 'rb').read(), 'main.py', 'exec')"
	return []string{interpreter, path}, t.compile(path, source, interpreter, "-S", "-c", check)
}

//go:embed support/stdc++.h
var allHeaders string

func gcc(flags ...string) []string {
	return append([]string{"g++", "-std=gnu++17", "-O0", "-w"}, flags...)
}

// precompile returns a folder to search for bits/stdc++.h, which would otherwise take most of each build.
func (t *tools) precompile() (string, error) {
	folder := filepath.Join(t.folder, "include")
	header := filepath.Join(folder, "bits", "stdc++.h")
	if err := errors.Join(os.MkdirAll(filepath.Dir(header), 0o755), os.WriteFile(header, []byte(allHeaders), 0o644)); err != nil {
		return "", err
	}
	return folder, t.compile(filepath.Join(t.folder, "all.hpp"), "#include <bits/stdc++.h>\n", gcc("-I", folder, "-o", header+".gch")...)
}

func (t *tools) cpp(folder, source string) ([]string, error) {
	headers, err := t.headers()
	if err != nil {
		return nil, err
	}
	program := filepath.Join(folder, "main.exe")
	return []string{program}, t.compile(filepath.Join(folder, "main.cpp"), source, gcc("-I", headers, "-o", program)...)
}

var (
	javaPackage = regexp.MustCompile(`\bpackage\s+[^;]+;`)
	javaClass   = regexp.MustCompile(`(?:\bpublic\s+)?(?:\bfinal\s+)?\bclass\s+([^\s{<]+)`)
	javaMain    = regexp.MustCompile(`\bvoid\s+main\b`)
)

// mainClass is the last outer class that begins before the main method.
func mainClass(code string) string {
	name := "Main"
	if main := javaMain.FindStringIndex(code); main != nil {
		code = code[:main[0]]
	}
	for _, at := range javaClass.FindAllStringSubmatchIndex(code, -1) {
		if before := code[:at[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			name = code[at[2]:at[3]]
		}
	}
	return name
}

func (t *tools) java(folder, source string) ([]string, error) {
	source = strings.ToValidUTF8(source, "?")
	if at := javaPackage.FindStringIndex(mask(java, source)); at != nil {
		source = source[:at[0]] + source[at[1]:]
	}
	// The class is renamed, since its own name may be no name for a file.
	name := regexp.MustCompile(`(^|[^\pL\d_])` + regexp.QuoteMeta(mainClass(mask(java, source))) + `([^\pL\d_])`)
	source = name.ReplaceAllString(source, "${1}Main${2}")
	const quickStart, smallHeap = "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"
	err := t.compile(filepath.Join(folder, "Main.java"), source, "javac", "-J"+quickStart, "-J"+smallHeap, "-encoding", "UTF-8", "-proc:none", "-nowarn")
	return []string{"java", quickStart, smallHeap, "-XX:-UsePerfData", "-Xss64m", "-Xmx1g", "-cp", folder, "Main"}, err
}
