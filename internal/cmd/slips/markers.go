package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"kankan/engine/debug"
)

var (
	//go:embed support/steps.py
	pythonPrinter string
	//go:embed support/steps.hpp
	cppPrinter string
	//go:embed support/Steps.java
	javaPrinter string
)

// printer is how one language writes a marker's line.
type printer struct {
	before, after string
	call          string // takes the marker's name and its expressions
	helpers       string // goes before the name of a helper
}

var printers = map[language]printer{
	python: {before: pythonPrinter, call: "steps_put(%q, %s)", helpers: "steps_"},
	cpp:    {before: cppPrinter, call: "steps_put(%q, %s);", helpers: "steps_"},
	java:   {after: javaPrinter, call: "Steps.put(%q, new Object[] {%s});", helpers: "Steps."},
}

var (
	marker = regexp.MustCompile(`(?m)^([ \t]*)(?:#|//) (round|round: .+|plan: .+|from: .+|step: [\w+]+ .+?)\r?$`)
	helper = regexp.MustCompile(`\b(?:bag|part)\(`)
)

// mostPrinted is the size in bytes at which a marked program is ended.
const mostPrinted = 64 << 20

// instrument turns each marker into a line written to the file at path: its name and values, parted by tabs.
func instrument(lang language, source, path string) string {
	p := printers[lang]
	source = marker.ReplaceAllStringFunc(source, func(line string) string {
		parts := marker.FindStringSubmatch(line)
		name, values, hasValues := strings.Cut(strings.TrimSpace(parts[2]), ": ")
		if name == "step" {
			phases, state, _ := strings.Cut(values, " ")
			values = strconv.Quote(phases) + ", " + state
		} else if !hasValues {
			values = `"next"`
		}
		return parts[1] + fmt.Sprintf(p.call, name, helper.ReplaceAllString(values, p.helpers+"$0"))
	})
	fill := strings.NewReplacer("STEPS_PATH", strconv.Quote(path), "STEPS_LIMIT", strconv.Itoa(mostPrinted))
	return fill.Replace(p.before) + source + "\n" + fill.Replace(p.after)
}

// marked runs a private copy of a program on one input, and returns what its markers wrote.
func (t *tools) marked(lang language, source, input string, limit time.Duration) (string, debug.Outcome, error) {
	folder, err := os.MkdirTemp(t.folder, "steps")
	if err != nil {
		return "", debug.Outcome{}, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "steps.txt")
	program, remove, err := t.build(lang, instrument(lang, source, path))
	if err != nil {
		return "", debug.Outcome{}, err
	}
	defer remove()
	outcome, err := program(input, limit)
	if err != nil {
		return "", outcome, err
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil // it ended before its first marker
	}
	return string(text), outcome, err
}
