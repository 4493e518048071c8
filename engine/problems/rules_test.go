package problems_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

var update = flag.Bool("update", false, "rewrite the expected traces and errors; check them against the rules afterwards")

// leastAnswers is how many answers a problem needs from a source other than its own rules.
const leastAnswers = 5

// TestTextFiles runs each */testdata/*.txt. A file begins with "problem ID". A case is
// "=== name", any settings, "--- input", and then "--- answer", "--- trace" or "--- error".
func TestTextFiles(t *testing.T) {
	files, _ := filepath.Glob("*/testdata/*.txt")
	tested := map[string]int{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		cases := strings.Split(string(data), "=== ")
		p, err := problems.Find(strings.TrimSpace(strings.TrimPrefix(cases[0], "problem")))
		if err != nil {
			t.Fatal(file, err)
		}
		for i, text := range cases[1:] {
			parts := strings.Split(text, "--- ")
			name, settings, _ := strings.Cut(parts[0], "\n")
			kind, want, _ := strings.Cut(parts[2], "\n")
			if kind != "answer" || filepath.Base(file) == "answers.txt" {
				tested[p.ID+" "+kind]++
			}
			got := outcome(p, strings.TrimPrefix(parts[1], "input\n"), settings, kind)
			if *update && kind != "answer" {
				cases[i+1] = strings.TrimSuffix(text, want) + got
			} else if got != want {
				t.Errorf("%s: %s:\ngot\n%s\nwant\n%s", file, name, got, want)
			}
		}
		if *update {
			if err := os.WriteFile(file, []byte(strings.Join(cases, "=== ")), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, p := range problems.All() {
		if tested[p.ID+" trace"] == 0 || tested[p.ID+" error"] == 0 || tested[p.ID+" answer"] < leastAnswers {
			t.Errorf("%s needs a trace and an error in its testdata, and %d answers in answers.txt", p.ID, leastAnswers)
		}
	}
}

func outcome(p *engine.Problem, text, settings, kind string) string {
	plan, options := "", engine.Options{}
	for _, setting := range strings.Fields(settings) {
		if name, value, _ := strings.Cut(setting, "="); name == "plan" {
			plan = value
		} else {
			options[name], _ = strconv.Atoi(value)
		}
	}
	in, err := p.Parse(text, options)
	if err != nil {
		return err.Error() + "\n"
	}
	// An answer is thereby held against both Solve and the plain rules.
	best, err := checkAnswer(in.Puzzle)
	if err != nil {
		return err.Error() + "\n"
	}
	if kind == "answer" {
		return best.Text()
	}
	if plan == "" {
		plan = best.Plan
	}
	run, err := in.Puzzle.Start(plan)
	if err != nil {
		return err.Error() + "\n"
	}
	var trace strings.Builder
	for _, notice := range in.Notices {
		fmt.Fprintln(&trace, "!", notice.In(english))
	}
	for more := true; more; more = run.Step() {
		fmt.Fprintf(&trace, "> %s: %s\n%s", p.Where(run.Status().Position).In(english), run.View().Caption.In(english), p.Form.Print(run.Board()))
	}
	return trace.String()
}
