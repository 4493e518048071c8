package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"kankan/engine/debug"
)

// What a measured program is known to be.
const (
	roleRight = "right"
	roleWrong = "wrong"
	roleSlip  = "slip"
)

// noReport is the verdict where the debugger printed none.
const noReport = "error"

// What the truth column holds in place of steps.
const (
	truthNone    = "none"    // every step is right, and only the answer is not
	truthUnknown = "unknown" // the marked copies did not behave as the programs did
)

var resultColumns = []string{
	"set", "role", "problem", "language", "file", "kind", "fails", "faulty",
	"verdict", "tried", "seconds", "step", "variable", "truth", "lines", "mistakes", "message", "by",
}

// specimen is one program to debug: an original, or a slip of it.
type specimen struct {
	of   original
	path string
	row  record // what is known beforehand
}

// specimens lists each original, followed by its slips.
func specimens(originals []original, stores map[string]*store) []specimen {
	var all []specimen
	for _, o := range originals {
		known := func(role, file, faulty string) record {
			return record{"set": o.set, "role": role, "problem": o.name, "language": string(o.language()), "file": file, "faulty": faulty}
		}
		if !o.right {
			all = append(all, specimen{o, o.path, known(roleWrong, o.id, o.faulty)})
			continue
		}
		all = append(all, specimen{o, o.path, known(roleRight, o.id, "")})
		for _, slip := range stores[o.set].counted.where("original", o.id) {
			row := known(roleSlip, slip["file"], slip["line"])
			row["kind"], row["fails"] = slip["kind"], slip["fails"]
			all = append(all, specimen{o, filepath.Join(stores[o.set].folder, slip["file"]), row})
		}
	}
	return all
}

// report is the part of `kankan debug --json` that is measured.
type report struct {
	Verdict  string     `json:"verdict"`
	Tried    int        `json:"tried"`
	Message  string     `json:"message"`
	Input    string     `json:"input"`
	Expected string     `json:"expected"`
	Lines    []int      `json:"lines"`
	Mistakes []string   `json:"mistakes"`
	Step     *namedStep `json:"step"`
	WrongBy  *namedStep `json:"wrongBy"`
	// Seconds comes from web/bench/in-page.js, and leaves out the start of the browser.
	Seconds float64 `json:"seconds"`
}

type namedStep struct {
	step
	Variable string `json:"variable"`
}

// patience is how long one command may take before it counts as hung.
const patience = 5 * time.Minute

// ask runs the debugger with its default flags. A command that gives no report is a result too.
func ask(ctx context.Context, kankan string, s specimen) (report, error) {
	timed, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd := exec.CommandContext(timed, kankan, "debug", s.of.name, s.path, "--json")
	var errs bytes.Buffer
	cmd.Stderr = &errs
	// Interrupted, it ends the programs that it started.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 5*time.Second
	output, err := cmd.Output()
	if ctx.Err() != nil || cmd.ProcessState == nil {
		return report{}, errors.Join(ctx.Err(), err)
	}
	var r report
	if json.Unmarshal(output, &r) != nil || r.Verdict == "" {
		const kept = 300
		return report{Verdict: noReport, Message: fmt.Sprintf("%v: %.*s", cmd.ProcessState, kept, &errs)}, nil
	}
	return r, nil
}

// measure debugs one program, and returns its row.
func measure(ctx context.Context, s specimen, with *tools, c config) (record, error) {
	begun := time.Now()
	r, err := ask(ctx, c.kankan, s)
	if err != nil {
		return nil, err
	}
	row := s.row
	row["seconds"] = fmt.Sprintf("%.2f", cmp.Or(r.Seconds, time.Since(begun).Seconds()))
	row["verdict"], row["tried"], row["message"] = r.Verdict, strconv.Itoa(r.Tried), r.Message
	row["lines"], row["mistakes"] = joined(r.Lines), joined(r.Mistakes)
	if r.Step != nil {
		row["step"], row["variable"] = r.Step.String(), r.Step.Variable
	}
	if r.WrongBy != nil {
		row["by"], row["variable"] = r.WrongBy.String(), r.WrongBy.Variable
	}
	if s.of.set == own && row["role"] == roleSlip && r.Input != "" {
		row["truth"], err = truthOf(s, r, with, c.limit)
	}
	return row, err
}

// truthOf plays the debugger's counterexample on marked copies of a slip and of its original.
func truthOf(s specimen, r report, with *tools, limit time.Duration) (string, error) {
	play := func(path string, limit time.Duration) ([]chain, debug.Outcome, error) {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, debug.Outcome{}, err
		}
		text, outcome, err := with.marked(s.of.language(), string(source), r.Input, limit)
		return chains(text), outcome, err
	}
	begun := time.Now()
	want, before, err := play(s.of.path, patience)
	if err != nil {
		return "", err
	}
	got, after, err := play(s.path, limit+2*time.Since(begun))
	if err != nil {
		return "", err
	}
	// Undefined behaviour may not show in the marked copy.
	counterexample := trial{r.Input, func() string { return r.Expected }}
	if counterexample.failure(before) != "" || counterexample.failure(after) == "" {
		return truthUnknown, nil
	}
	steps := firstWrong(s.of.problem, want, got, after.Ending == debug.Finished)
	if len(steps) == 0 {
		return truthNone, nil
	}
	return joined(steps), nil
}

func joined[T any](items []T) string {
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprint(item))
	}
	return strings.Join(words, ",")
}

// measureAll adds a row for each program that has none yet, and returns the rows of all of them.
func measureAll(ctx context.Context, all []specimen, with *tools, c config, progress func(record)) ([]record, error) {
	results, err := openLedger(c.measure, resultColumns)
	if err != nil {
		return nil, err
	}
	todo := slices.DeleteFunc(slices.Clone(all), func(s specimen) bool {
		unwanted := c.role != "" && !slices.Contains(strings.Split(c.role, ","), s.row["role"])
		return unwanted || len(results.where("file", s.row["file"])) > 0
	})
	if c.most >= 0 {
		todo = todo[:min(len(todo), c.most)]
	}
	err = inParallel(ctx, c.jobs, todo, func(s specimen) error {
		row, err := measure(ctx, s, with, c)
		if err != nil {
			return fmt.Errorf("%s: %w", s.path, err)
		}
		progress(row)
		return results.add(row)
	})
	var rows []record
	for _, s := range all {
		rows = append(rows, results.where("file", s.row["file"])...)
	}
	return rows, err
}
