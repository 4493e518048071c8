package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

// firstSeed lies far from the seeds that the debugger draws its inputs from.
const firstSeed = 0x736c6970 << 32

// trial is a legal input and its answer.
type trial struct {
	input  string
	answer func() string
}

// trials returns the inputs in cases/LABEL, the shortest first, and then generated ones, most of them small.
func trials(t task, cases string, generated int) ([]trial, error) {
	texts, err := caseInputs(cases, t.label)
	scale := t.problem.Form.Scale()
	for i := range generated {
		size := min(scale.Min+i%5*max(scale.Step, 1), scale.Max)
		if i >= generated*2/3 {
			size = 0 // any that the judge allows
		}
		texts = append(texts, t.problem.Write(t.problem.Random(firstSeed+uint64(i), size, -1)))
	}
	var legal []trial
	seen := map[string]bool{}
	for _, text := range texts {
		if in, err := t.problem.Parse(text, t.options); err == nil && in.Legal && !seen[in.Text()] {
			seen[in.Text()] = true
			legal = append(legal, trial{in.Text(), sync.OnceValue(func() string { return solve(in) })})
		}
	}
	return legal, err
}

func solve(in *engine.Input) string {
	solution, _ := in.Puzzle.Solve(nil)
	return solution.Text()
}

func caseInputs(cases, label string) ([]string, error) {
	if cases == "" {
		return nil, nil
	}
	if _, err := os.Stat(cases); err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(filepath.Join(cases, label)) // not every problem has cases
	var texts []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".in" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(cases, label, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, string(text))
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return texts, nil
}

// failure names how an outcome fails, in the words of the debugger's verdicts, or is "".
func (t trial) failure(outcome debug.Outcome) string {
	switch outcome.Ending {
	case debug.Crashed:
		return "crash"
	case debug.TimedOut, debug.Flooded:
		return "timeout"
	}
	got, want := strings.Fields(outcome.Output), strings.Fields(t.answer())
	if !slices.Equal(got, want) {
		return "wrong"
	}
	return ""
}

// referee decides whether a slip is wrong.
type referee struct {
	trials   []trial
	original debug.Program
	limit    time.Duration // for one run
	budget   time.Duration // for one slip
}

// endless is how many times the original's time a slip must run for to count as timed out.
const endless = 10

// refute returns the first input that the slip fails and the original passes, and how it fails.
// Both are "" if it finds none.
func (r referee) refute(slip debug.Program) (input, fails string, err error) {
	deadline := time.Now().Add(r.budget)
	for _, t := range r.trials {
		outcome, err := slip(t.input, r.limit)
		if err != nil {
			return "", "", err
		}
		if fails := t.failure(outcome); fails != "" {
			limit := r.limit
			if outcome.Ending == debug.TimedOut {
				limit /= endless
			}
			before, err := r.original(t.input, limit)
			if err != nil || t.failure(before) == "" {
				return t.input, fails, err
			}
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return "", "", nil
}
