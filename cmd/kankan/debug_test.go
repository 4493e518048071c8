package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
)

type debugged struct {
	Verdict, Message, Input, Expected, Got string
	Tried                                  int
	Step                                   *stepJSON
	Lines                                  []int
	Mistakes                               []string
	Notes                                  []noteJSON
}

// edited saves one of the benchmark's programs with some changes, given as old and new text in turn.
func edited(t *testing.T, name string, changes ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../bench/programs", name))
	if err != nil {
		t.Fatal(err)
	}
	source := string(data)
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(source, change[0]) {
			t.Fatalf("%s has no %q", name, change[0])
		}
		source = strings.Replace(source, change[0], change[1], 1)
	}
	return saved(t, name, source)
}

func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "내 풀이 "+name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func debugJSON(t *testing.T, args ...string) (r debugged, code int) {
	t.Helper()
	out, errs, code := kankan(t, "", slices.Concat([]string{"debug", "--json", "--inputs", "80"}, args)...)
	if err := json.Unmarshal([]byte(out), &r); err != nil {
		t.Fatalf("%v in %q; stderr: %s", err, out, errs)
	}
	return r, code
}

func TestDebugNamesTheStepAndTheLine(t *testing.T) {
	for _, c := range []struct {
		problem, program, old, slip, verdict, phase string
		line                                        int
	}{
		{"snake", "snake.padded.py", "d = (d - 1) % 4", "d = (d + 1) % 4", "wrong", "turn", 41},
		{"snake", "snake.padded.py", "snake.pop(0)", "snake.pop(9)", "crash", "move", 32},
		{"dust", "dust.main.cpp", "j > 2; j--) A[low]", "j > 3; j--) A[low]", "wrong", "wind", 44},
		{"heaters", "heaters.recursive.java", "if (!open(x, y, d)) continue;", "if (!open(x, y, d)) break;", "wrong", "mix", 45},
	} {
		r, code := debugJSON(t, c.problem, edited(t, c.program, c.old, c.slip))
		near := slices.ContainsFunc(r.Lines, func(line int) bool { return max(line-c.line, c.line-line) <= 3 })
		if code != 1 || r.Verdict != c.verdict || r.Step == nil || r.Step.Phase != c.phase || !near || len(r.Lines) > 3 {
			t.Errorf("%s: exit %d, %+v, step %+v", c.slip, code, r, r.Step)
		}
		if answer, _, _ := kankan(t, r.Input, "solve", c.problem); strings.TrimSpace(answer) != r.Expected || r.Got == r.Expected {
			t.Errorf("%s: the answer is %q, and it reports %q and %q", c.slip, answer, r.Expected, r.Got)
		}
	}
}

func TestDebugShowsBothBoardsTheRuleAndTheSource(t *testing.T) {
	file := filepath.Join(t.TempDir(), "bad.txt")
	program := edited(t, "snake.padded.py", "board[ty][tx] = 0", "board[ty][tx] = 2")
	out, _, code := kankan(t, "", "debug", "snake", program, "--inputs", "80", "--save", file)
	input, _ := os.ReadFile(file)
	for _, want := range []string{string(input), "Wrong answer", "First wrong step", "Move: ", "board[ty][tx] = 2", "--read", "#v"} {
		if !strings.Contains(out, want) || len(input) == 0 || code != 1 {
			t.Errorf("exit %d, and no %q in:\n%s", code, want, out)
		}
	}
}

func TestDebugNamesALoopThatNeverEnds(t *testing.T) {
	program := edited(t, "snake.padded.py", "    if board[y][x] == 0:\n", "    while board[y][x] == 1:\n        sec += 0\n    if board[y][x] == 0:\n")
	if r, code := debugJSON(t, "snake", program, "--timeout", "1s"); code != 1 || r.Verdict != "timeout" || r.Lines[0] != 31 {
		t.Errorf("exit %d, %+v", code, r)
	}
}

func TestDebugPassesARightProgramWithItsHabits(t *testing.T) {
	path := edited(t, "snake.padded.py", "n = int(input())", "import sys\nsys.stdin = open('input.txt')  # 입력\nn = int(input())")
	source, _ := os.ReadFile(path)
	for name, text := range map[string]string{"CP949": inCP949(t, string(source)), "No-break": "\ufeff" + strings.ReplaceAll(string(source), "    ", "\u00a0\u00a0\u00a0\u00a0")} {
		r, code := debugJSON(t, "snake", saved(t, "sol.py", strings.ReplaceAll(text, "\n", "\r\n")))
		notes, _ := json.Marshal(r.Notes)
		if code != 0 || r.Verdict != "passed" || r.Input != "" || r.Step != nil || r.Tried < 50 || !strings.Contains(string(notes), name) || !strings.Contains(string(notes), "input.txt") {
			t.Errorf("%s: exit %d, %+v", name, code, r)
		}
	}
}

func inCP949(t *testing.T, text string) string {
	t.Helper()
	encoded, err := korean.EUCKR.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestDebugWatchesAnInputThatIsAnsweredRightly(t *testing.T) {
	input := saved(t, "in.txt", "4\n1\n1 2\n1\n2 D\n")
	out, _, code := kankan(t, "", "debug", "snake", edited(t, "snake.padded.py"), "--inputs", "60", "--input", input, "--read", "heading=")
	if code != 0 || !strings.Contains(out, "agree with the right run") || !strings.Contains(out, "board=board") || strings.Contains(out, "heading=d") {
		t.Errorf("exit %d:\n%s", code, out)
	}
}

func TestDebugWarnsOfAHarmlessIndexOutOfBounds(t *testing.T) {
	program := edited(t, "dust.main.cpp", "    int sum = 0;\n", "    int sum = add[1][-1] * 0;\n")
	r, code := debugJSON(t, "dust", program)
	warned := slices.ContainsFunc(r.Notes, func(n noteJSON) bool { return n.Warning && n.Line == 48 })
	if code != 0 || r.Verdict != "passed" || !warned {
		t.Errorf("exit %d, %+v", code, r)
	}
}

func TestDebugGivesNoCounterexampleForWhatCannotBeJudged(t *testing.T) {
	for _, c := range []struct {
		path, says string
		lines      []int
	}{
		{saved(t, "a.py", "n = int(input())\nif n\n"), "", []int{2}},
		{saved(t, "a.py", "import no_such_module\n"), "no_such_module", []int{1}},
		{saved(t, "a.py", "// hello\n#include <cstdio>\nint main() {}\n"), "looks like C++", []int{2}},
		{saved(t, "a.c", "#include <iostream>\nusing namespace std;\nint main() {}\n"), ".cpp", nil},
		{saved(t, "a.rs", "fn main() {}"), ".java", nil},
		{"missing.py", "could not be read", nil},
	} {
		r, code := debugJSON(t, "snake", c.path)
		if code != 2 || r.Verdict != "setup" || r.Input != "" || !strings.Contains(r.Message, c.says) || !slices.Equal(r.Lines, c.lines) {
			t.Errorf("%s: exit %d, %+v", c.path, code, r)
		}
	}
}

func TestDebugRefusesFlagsThatWouldMislead(t *testing.T) {
	source := saved(t, "a.py", "print(1)\n")
	for says, flags := range map[string][]string{
		"over the source": {"--save", source},
		"It has board, ":  {"--read", "grid=a"},
		"STATE=VARIABLE":  {"--read", "board"},
		"--input":         {"--input", source},
	} {
		_, errs, code := kankan(t, "", append([]string{"debug", "snake", source}, flags...)...)
		if kept, _ := os.ReadFile(source); code != 2 || !strings.Contains(errs, says) || string(kept) != "print(1)\n" {
			t.Errorf("%v: exit %d, %s", flags, code, errs)
		}
	}
}

func TestDebugShowsWhatCannotBeSeenOrFound(t *testing.T) {
	program := edited(t, "snake.padded.py", "print(sec)", "print(chr(1))")
	r, _ := debugJSON(t, "snake", program, "--read", "board=bord")
	if !strings.Contains(r.Message, `\x01`) || !strings.Contains(r.Message, "no variable bord") || r.Step != nil {
		t.Errorf("%+v", r)
	}
}
