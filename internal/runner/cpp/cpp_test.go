package cpp

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/runner/cpp/treesitter"
	"kankan/internal/subject"
)

const (
	side  = 4
	ample = 20 * time.Second
)

var english = engine.Locale{English: true}

func testdata(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func prepare(t testing.TB, name, source string) subject.Subject {
	t.Helper()
	s, err := Prepare(t.Context(), filepath.Join(t.TempDir(), "내 풀이", name), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func watch(t testing.TB, s subject.Subject, input string, limit time.Duration) subject.Outcome {
	t.Helper()
	if !treesitter.Included() {
		t.Skip("the parser is missing: make test-go installs it")
	}
	out, err := s.Watch(input, side, limit)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// history returns the values that each name has had.
func history(trace string) map[string][]string {
	names, values := map[string]string{}, map[string][]string{}
	for line := range strings.Lines(trace) {
		switch words := strings.Fields(line); words[0] {
		case "v":
			names[words[1]] = words[3]
		case "=":
			values[names[words[1]]] = append(values[names[words[1]]], strings.Join(words[2:], " "))
		}
	}
	return values
}

func notesOf(out subject.Outcome, kind subject.NoteKind) (lines []int, text string) {
	for _, note := range out.Notes {
		if note.Kind == kind {
			lines, text = append(lines, note.Line), text+note.Text.In(english)
		}
	}
	slices.Sort(lines)
	return lines, text
}

func TestTrace(t *testing.T) {
	t.Parallel()
	s := prepare(t, "a.cpp", `#define rep(i, n) for (int i = 0; i < n; i++)
int a[2];
void down(int n) {
  if (n) down(n - 1);
  else a[1] = 5;
}
int main() {
  rep(i, 2) {
    if (i) continue;
    a[i] += 1;
  }
  down(1);
}`)
	want := "p 1 0 f 3|p 2 1 b 4|p 3 2 s 4|p 4 2 s 5|p 5 0 f 7|p 6 5 l 8|p 7 6 t 8|p 8 7 b 9|p 9 8 j 9|p 10 7 s 10|p 11 5 s 12|" +
		"v 1 0 a|v 2 1 n|v 3 5 i|= 1 [~]|c 5|s 6|" +
		"= 3 0|s 7|s 8|s 10|= 1 [1 ~]|e 7|= 3 1|s 7|s 8|s 9|e 7|" +
		"s 11|c 1|= 2 1|s 2|s 3|c 1|= 2 0|s 2|s 4|= 1 [1 5]|r|= 2 1|r|r|"
	if got := strings.ReplaceAll(watch(t, s, "", ample).Trace, "\n", "|"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Each line of a .values file is a name, and a value that it must have had.
func TestAllStateIsSeen(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct {
		output string
		unsafe []int
	}{"state.cpp": {"17 2 2 1 3 끝", nil}, "state.c": {"8 0", []int{41}}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := prepare(t, name, testdata(t, name))
			ran, err := s.Run("2", ample)
			if err != nil || strings.TrimSpace(ran.Output) != want.output {
				t.Fatalf("Run: %+v, %v", ran, err)
			}
			out := watch(t, s, "2", ample)
			if lines, text := notesOf(out, subject.Unsafe); out.Outcome != ran.Outcome || !slices.Equal(lines, want.unsafe) {
				t.Errorf("Watch: %+v, with faults at %v: %s", out.Outcome, lines, text)
			}
			seen := history(out.Trace)
			for line := range strings.Lines(testdata(t, name+".values")) {
				if variable, value, _ := strings.Cut(strings.TrimSpace(line), " "); !slices.Contains(seen[variable], value) {
					t.Errorf("%s was never %s, but %q", variable, value, seen[variable])
				}
			}
		})
	}
}

func TestFaultsNameTheirLines(t *testing.T) {
	t.Parallel()
	source := testdata(t, "faults.cpp")
	s := prepare(t, "faults.cpp", source)
	marked := func(fault string) []int {
		var lines []int
		for i, line := range strings.Split(source, "\n") {
			if strings.HasSuffix(line, "// "+fault) {
				lines = append(lines, i+1)
			}
		}
		return lines
	}
	for fault, words := range map[string]string{
		"row": "Index -1 is out of bounds for board, whose size is 4", "column": "Index 4 is out of bounds for board[1]",
		"vector": "Index 3 is out of bounds for v, whose size is 3", "array": "Index 2", "varying": "Index 3 is out of bounds for grid[0]",
		"empty": "q.front() was called on an empty", "division": "zero is 0", "return": "owes came to its end",
	} {
		out := watch(t, s, fault, time.Second)
		if lines, text := notesOf(out, subject.Unsafe); !slices.Equal(lines, marked(fault)) || !strings.Contains(text, words) {
			t.Errorf("%s: at %v: %s", fault, lines, text)
		}
		if out.Ending != debug.Finished && !slices.Equal(out.Lines, marked(fault)) {
			t.Errorf("%s: %s at %v", fault, out.Ending, out.Lines)
		}
		if fault == "row" && strings.TrimSpace(out.Output) != "ok" {
			t.Errorf("a stray read must not end the program: %+v", out.Outcome)
		}
	}
	for fault, detail := range map[string]string{"null": "Segmentation fault", "exception": "out_of_range"} {
		out := watch(t, s, fault, ample)
		if out.Ending != debug.Crashed || !slices.Equal(out.Lines, marked(fault)) || !strings.Contains(out.Detail, detail) || len(history(out.Trace)["fault"]) == 0 {
			t.Errorf("%s: %+v at %v", fault, out.Outcome, out.Lines)
		}
	}
	if out := watch(t, s, "recursion", ample); out.Detail != "Stack overflow" || len(out.Lines) == 0 || out.Lines[0] != marked("recursion")[0] {
		t.Errorf("recursion: %+v at %v", out.Outcome, out.Lines)
	}
	if out := watch(t, s, "loop", time.Second/2); out.Ending != debug.TimedOut || !slices.Equal(out.Lines, marked("loop")) {
		t.Errorf("loop: %+v at %v", out.Outcome, out.Lines)
	}
	if out, err := s.Run("flood", ample); out.Ending != debug.Flooded || err != nil {
		t.Errorf("flood: %s, %v", out.Ending, err)
	}
	if out := watch(t, s, "", ample); out.Ending != debug.Crashed || !strings.Contains(out.Detail, "3") || !slices.Equal(out.Lines, marked("code")) {
		t.Errorf("exit code: %+v at %v", out.Outcome, out.Lines)
	}
	for input, isCut := range map[string]bool{"deep": true, "long": true, "dangling": false, "exit": false} {
		out := watch(t, s, input, ample)
		if strings.TrimSpace(out.Output) != "ok" || len(out.Notes) > 0 || !slices.Contains(history(out.Trace)["held"], "3") {
			t.Errorf("%s: %+v, %v", input, out.Outcome, out.Notes)
		}
		if lines := strings.Count(out.Trace, "\n"); strings.HasSuffix(out.Trace, "\nx\n") != isCut || lines > subject.MaxEvents {
			t.Errorf("%s: the trace has %d lines, and should be cut: %t", input, lines, isCut)
		}
	}
}

func TestHabits(t *testing.T) {
	t.Parallel()
	s := prepare(t, "habits.cpp", testdata(t, "habits.cpp"))
	for input, want := range map[string]struct {
		output string
		lines  []int
	}{
		"s 4": {"5 fopen", []int{1, 7, 9, 10, 11, 13, 14}},
		"f 4": {"6", []int{1, 7, 9, 10, 11, 21, 23, 27}},
		"r 4": {"6", []int{1, 7, 9, 10, 11, 25, 27}},
	} {
		ran, err := s.Run(input, ample)
		if err != nil {
			t.Fatal(err)
		}
		for _, out := range []subject.Outcome{ran, watch(t, s, input, ample)} {
			lines, _ := notesOf(out, subject.Adapted)
			if out.Ending != debug.Finished || strings.TrimSpace(out.Output) != want.output || !slices.Equal(lines, want.lines) {
				t.Errorf("%s: %+v, adapted at %v", input, out.Outcome, lines)
			}
		}
	}
}

func TestWhatTheCompilerNotices(t *testing.T) {
	t.Parallel()
	s := prepare(t, "a.cc", "template <class T> concept Any = true;\nint main() {\n  int sum;\n  return sum;\n}")
	out, err := s.Run("", ample)
	_, warning := notesOf(out, subject.Warning)
	lines, fault := notesOf(out, subject.Unsafe)
	if err != nil || !strings.Contains(warning, "C++20") || !slices.Equal(lines, []int{4}) || !strings.Contains(fault, "sum is read") {
		t.Errorf("%q, and at %v %q: %v", warning, lines, fault, err)
	}
}

func TestSetup(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, source string
		line         int
		words        string
	}{
		{"a.c", "int main() {\n  int a = 1;\n  return b;\n}", 3, "'b'"},
		{"a.cpp", "template <class T> int f(T t) {\n  return t.size();\n}\nint main() { return f(1); }", 2, "does not compile"},
		{"a.cpp", "\n#include <no_such.h>\nint main() {}", 2, "header no_such.h"},
		{"a.cpp", "\nint solve(int);\nint main() { return solve(1); }", 2, "solve(int) is used but never defined"},
		{"a.cpp", "int solution() { return 1; }", 0, "no main"},
	} {
		_, err := Prepare(t.Context(), c.name, c.source)
		if setup, ok := errors.AsType[*subject.Setup](err); !ok || setup.Line != c.line || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%q: %#v: %v", c.source, err, err)
		}
	}
}

func TestMissingCompiler(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for chosen, words := range map[string]string{"": "neither g++ nor clang++", "no such++": "CXX names no such++"} {
		t.Setenv("CXX", chosen)
		_, err := Prepare(t.Context(), "a.cpp", "int main() {}")
		if _, ok := errors.AsType[*subject.Setup](err); !ok || !strings.Contains(err.Error(), words) {
			t.Errorf("CXX=%s: %v", chosen, err)
		}
	}
}

func TestCancellingLeavesNothing(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err := Prepare(ctx, "a.c", "int main() { for (volatile int on = 1; on;); }")
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, cancel)
	if _, err := s.Run("", time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("Run: %v", err)
	}
	s.Close()
	if _, err := os.Stat(s.(*program).folder); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the folder is left: %v", err)
	}
}

// A compiled program starts so fast that each input has a process of its own. This shows what the runner adds to that.
func BenchmarkInputs(b *testing.B) {
	s := prepare(b, "a.cpp", "#include <iostream>\nint main() { int n, a[20][20] = {}; std::cin >> n;\n"+
		"for (int i = 0; i < n; i++) a[i % 4][i % 3] += i;\nstd::cout << a[1][1]; }")
	watch(b, s, "1", ample)
	for name, play := range map[string]func() error{
		"Run":           func() error { _, err := s.Run("100", ample); return err },
		"Watch":         func() error { _, err := s.Watch("100", side, ample); return err },
		"WatchToTheCut": func() error { _, err := s.Watch("100000", side, ample); return err },
		"BareNewProcess": func() error {
			cmd := exec.Command(filepath.Join(s.(*program).folder, judgeFile))
			cmd.Stdin = strings.NewReader("100")
			_, err := cmd.Output()
			return err
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := play(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "inputs/s")
		})
	}
}
