package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
)

var ownFolder = filepath.Join("..", "..", "..", "bench", "programs")

// check skips a test whose compiler is not installed.
func check(t *testing.T, err error) {
	t.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// The two parts share one precompiled header.
func TestMarkers(t *testing.T) {
	with := newTools(t.Context(), t.TempDir())
	t.Run("own programs follow the engine", func(t *testing.T) { followEngine(t, with) })
	t.Run("printers agree", func(t *testing.T) { printAlike(t, with) })
}

// Each program must be right, and number its steps as the engine does, or the truth is worthless.
func followEngine(t *testing.T, with *tools) {
	originals, err := ownPrograms(ownFolder)
	check(t, err)
	for _, o := range originals {
		t.Run(o.id, func(t *testing.T) {
			t.Parallel()
			in, err := o.problem.Parse(o.problem.Examples[0].Input, o.options)
			check(t, err)
			source, err := os.ReadFile(o.path)
			check(t, err)
			text, outcome, err := with.marked(o.language(), string(source), in.Text(), patience)
			check(t, err)
			best, _ := in.Puzzle.Solve(nil)
			if fails := (trial{in.Text(), best.Text}).failure(outcome); fails != "" {
				t.Fatalf("%s: %+v", fails, outcome)
			}
			marked, lastRound, all := map[step]bool{}, 0, chains(text)
			for _, c := range all {
				for _, m := range c.marks {
					for _, s := range m.steps() {
						marked[s], lastRound = true, max(lastRound, s.Round)
						if o.problem.Phase(s.Phase).ID != s.Phase {
							t.Fatalf("there is no phase %q", s.Phase)
						}
					}
				}
			}
			run, err := in.Puzzle.Start(best.Plan)
			check(t, err)
			for more := true; more; more = run.Step() {
				if at := (step{run.Status().Round, run.Status().Phase}); !marked[at] {
					t.Fatalf("no marker for %v", at)
				}
			}
			if searches := engine.ChooserOf(in) != nil; !searches && lastRound != run.Status().Round {
				t.Errorf("the markers end in round %d, and the engine in %d", lastRound, run.Status().Round)
			}
		})
	}
}

func printAlike(t *testing.T, with *tools) {
	const want = "round\tnext\nstep\tmove+turn\t[[5 6]]\t[1 2 3]\t[7 8]\n"
	const markers = " round\n%s step: move+turn part(grid, 1, 1, 1, 2), bag(items), at\n"
	for lang, source := range map[language]string{
		python: "class P: pass\nat = P()\nat.r, at.c = 7, 8\ngrid, items = [[1, 2, 3], [4, 5, 6]], [3, 1, 2]\n" +
			"# round and round\n#" + fmt.Sprintf(markers, "#") + "1 / 0\n",
		cpp: "struct { int r, c; } at = {7, 8};\nint grid[2][3] = {1, 2, 3, 4, 5, 6}, items[] = {3, 1, 2};\n" +
			"int main() {\n//" + fmt.Sprintf(markers, "//") + "abort(); }\n",
		java: "package a.b;\nclass P { int r = 7, c = 8; }\npublic class 풀이 { static class Inner {}\npublic static void main(String[] a) {\n" +
			"P at = new P(); int[][] grid = {{1, 2, 3}, {4, 5, 6}}; int[] items = {3, 1, 2};\n" +
			"//" + fmt.Sprintf(markers, "//") + "throw new Error(); } }\n",
	} {
		t.Run(string(lang), func(t *testing.T) {
			t.Parallel()
			got, outcome, err := with.marked(lang, source, "", time.Minute)
			if check(t, err); got != want || outcome.Ending != debug.Crashed {
				t.Errorf("got %q and %+v, want %q and a crash", got, outcome, want)
			}
		})
	}
}
