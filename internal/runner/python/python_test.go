package python

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kankan/engine"
	"kankan/engine/debug"
	"kankan/internal/subject"
)

var update = flag.Bool("update", false, "rewrite testdata/traces/*.trace")

const (
	ample = time.Minute
	brief = 100 * time.Millisecond
)

// interpreter is found once, since a shim may be slow. Set PYTHON to test another version.
var interpreter string

func TestMain(m *testing.M) {
	interpreter, _ = find(context.Background())
	_ = os.Setenv("PYTHON", interpreter)
	os.Exit(m.Run())
}

func needPython(t testing.TB) {
	if interpreter == "" {
		t.Skip("no Python")
	}
}

func prepare(t testing.TB, source string) subject.Subject {
	t.Helper()
	needPython(t)
	s, err := Prepare(t.Context(), filepath.Join(t.TempDir(), "내 풀이.py"), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// play watches if side is not 0.
func play(t testing.TB, s subject.Subject, side int, limit time.Duration) subject.Outcome {
	t.Helper()
	run := s.Run
	if side > 0 {
		run = func(input string, limit time.Duration) (subject.Outcome, error) { return s.Watch(input, side, limit) }
	}
	outcome, err := run("3 4\n", limit)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func eachProgram(t *testing.T, folder string, test func(t *testing.T, path string, s subject.Subject)) {
	paths, _ := filepath.Glob("testdata/" + folder + "/*.py")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			test(t, path, prepare(t, read(t, path)))
		})
	}
}

func TestHabitsPassOnEveryRunOfOneInterpreter(t *testing.T) {
	eachProgram(t, "seven", func(t *testing.T, _ string, s subject.Subject) {
		first := s.(*program).idle[0]
		for _, side := range []int{0, 0, 5, 0} {
			got := play(t, s, side, ample)
			if got.Ending != debug.Finished || got.Output != "7\n" || strings.Contains(got.Trace, "\ns ") != (side > 0) {
				t.Fatalf("side %d: %+v, with %d bytes of trace", side, got.Outcome, len(got.Trace))
			}
		}
		if !slices.Equal(s.(*program).idle, []*worker{first}) {
			t.Error("the interpreter was started again")
		}
	})
}

func TestTraces(t *testing.T) {
	eachProgram(t, "traces", func(t *testing.T, path string, s subject.Subject) {
		path = strings.TrimSuffix(path, "py") + "trace"
		if *update {
			if err := os.WriteFile(path, []byte(play(t, s, 5, ample).Trace), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		for range 2 {
			if got := play(t, s, 5, ample).Trace; got != read(t, path) {
				t.Fatalf("got\n%s", got)
			}
		}
	})
}

func TestFailuresNameTheirLines(t *testing.T) {
	for _, c := range []struct {
		source string
		ending debug.Ending
		detail string
		lines  []int
	}{
		{"def f(a):\n\n    return a[3]\n\f\nf([])\n", debug.Crashed, "line 3, in f\n    return a[3]\nIndexError", []int{3, 5}},
		{"x = [\n    1,\n    1 // 0,\n]\n", debug.Crashed, "ZeroDivisionError", []int{3}},
		{"import heapq, random\nrandom.choice([])\n", debug.Crashed, "IndexError", []int{2}},
		{"input()\ninput()\n", debug.Crashed, "EOFError", []int{2}},
		{"print(7)\nexit(3)\n", debug.Crashed, "exit status 3", []int{2}},
		{read(t, "testdata/endless-recursion.py"), debug.Crashed, "RecursionError", []int{3, 4}},
		{"def f(n):\n    a = [[n]]\n    n and f(n - 1)\nf(1010)\n", debug.Crashed, "RecursionError", []int{3, 4}},
		{"def f():\n    while True: pass\nf()\n", debug.TimedOut, "", []int{2, 3}},
		{"import os\nwhile True: sum(range(9999)) and os.write(1, b'x' * 99)\n", debug.TimedOut, "", []int{2}},
		{"def f():\n    maxint += 1\nf()\n", debug.Crashed, "UnboundLocalError", []int{2, 3}},
		{"import time\n\ntime.sleep(999)\n", debug.TimedOut, "", []int{3}},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			s, limit := prepare(t, c.source), ample
			if c.ending == debug.TimedOut {
				limit = 3 * brief
			}
			for _, side := range []int{0, 5} {
				got := play(t, s, side, limit)
				if got.Ending != c.ending || !strings.Contains(got.Detail, c.detail) || !slices.Equal(got.Lines, c.lines) {
					t.Errorf("side %d: %+v at %v", side, got.Outcome, got.Lines)
				}
				if strings.Contains(got.Trace, "\ns 1\n") == (side == 0) {
					t.Errorf("side %d: %d bytes of trace", side, len(got.Trace))
				}
			}
		})
	}
}

func TestOneEndlessOperationIsEnded(t *testing.T) {
	t.Parallel()
	got := play(t, prepare(t, "x = 1\nsum(range(10**15))\n"), 5, brief)
	if got.Ending != debug.TimedOut || !slices.Equal(got.Lines, []int{2}) {
		t.Errorf("%+v at %v", got.Outcome, got.Lines)
	}
}

func TestADeadInterpreterIsReplaced(t *testing.T) {
	t.Parallel()
	s := prepare(t, "import os\nif input() == '3 4':\n    os.abort()\nprint(1)\n")
	if got := play(t, s, 0, ample); got.Ending != debug.Crashed || !slices.Equal(got.Lines, []int{3}) {
		t.Errorf("%+v at %v", got.Outcome, got.Lines)
	}
	if got, err := s.Run("0\n", ample); err != nil || got.Output != "1\n" {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestSignalsAndPoolsOfThreadsAreReal(t *testing.T) {
	t.Parallel()
	for _, source := range []string{
		"import sys, signal\nassert signal.signal(signal.SIGTERM, print) != print\nprint(7)\n",
		"from concurrent.futures import ThreadPoolExecutor\ndef f(n): return n\nprint(sum(ThreadPoolExecutor(2).map(f, [3, 4])))\n",
	} {
		s := prepare(t, source)
		for _, side := range []int{0, 5} {
			if got := play(t, s, side, ample); got.Ending != debug.Finished || got.Output != "7\n" {
				t.Errorf("%s: %+v", source, got.Outcome)
			}
		}
	}
}

func TestLongOutput(t *testing.T) {
	t.Parallel()
	got := play(t, prepare(t, "print('first\\0')\nfor _ in range(2000): print('x' * 9999)\nprint(7)\n"), 0, ample)
	if !strings.HasPrefix(got.Output, "first\x00\n") || !strings.HasSuffix(got.Output, "x\n7\n") || len(got.Output) > 4*keptBytes {
		t.Errorf("%s, with %d bytes", got.Ending, len(got.Output))
	}
	for _, source := range []string{"while True: print('x' * 9999)", "f = open('out', 'w')\nwhile True: f.write('x' * 9999)"} {
		if got := play(t, prepare(t, source), 0, ample); got.Ending != debug.Flooded || got.Output != "" {
			t.Errorf("%s, with %d bytes", got.Ending, len(got.Output))
		}
	}
}

func TestACutTraceLetsTheProgramFinish(t *testing.T) {
	t.Parallel()
	for _, source := range []string{
		"def f(n):\n    yield n\nfor i in range(200000):\n    for n in f(i): pass\nprint(n)\n",
		"s = 'x' * 3000\nfor i in range(200000):\n    t = s + str(i)\nprint(i)\n",
	} {
		got := play(t, prepare(t, source), 5, 10*ample)
		lines := strings.Count(got.Trace, "\n")
		isFull := lines == subject.MaxEvents || len(got.Trace) > 15<<20
		if got.Output != "199999\n" || !strings.HasSuffix(got.Trace, "\nx\n") || !isFull || len(got.Trace) > 17<<20 {
			t.Errorf("%+v, with %d lines in %d bytes", got.Outcome, lines, len(got.Trace))
		}
	}
}

func TestWhatCannotBeInstrumentedStillRuns(t *testing.T) {
	t.Parallel()
	// The tree of this sum is deeper than the rewriter can recurse.
	if got := play(t, prepare(t, "print(7"+strings.Repeat(" + 0", 600)+")\n"), 5, ample); got.Output != "7\n" || got.Trace != "" {
		t.Errorf("%+v", got)
	}
}

func TestSetup(t *testing.T) {
	needPython(t)
	for _, c := range []struct {
		source, cause string
		line          int
	}{
		{"x = 1\nif x\n    pass\n", "Syntax error", 2},
		{"if 1:\n        x = 1\n    print (x)\n", "unindent", 3},
		{"x = 1\nreturn x\n", "outside function", 2},
		{"x = 1\ny = 2\x00\n", "Syntax error", 2},
		{"x = 1\nprint x\n", "Python 2 (print)", 2},
		{"try: pass\nexcept IOError, e: pass\nprint 'a'\n", "Python 2", -1},
		{"\nn = int(raw_input())\n", "Python 2 (raw_input)", 2},
		{"import sys\nprint(sys.maxint)\n", "Python 2 (maxint)", 2},
		{"import sys\nimport no_such_module as np\n", "no module named no_such_module", 2},
		{"def f():\n    import no_such_module.part\nf()\n", "no module named no_such_module", 2},
		{"\nfrom math import no_such_name\n", "no_such_name", 2},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			s, err := Prepare(t.Context(), "a.py", c.source)
			if err == nil {
				defer s.Close()
				_, err = s.Run("3 4\n", ample)
			}
			setup, ok := errors.AsType[*subject.Setup](err)
			if !ok || !strings.Contains(err.Error(), c.cause) || c.line > 0 && setup.Line != c.line {
				t.Errorf("%#v: %v", setup, err)
			}
		})
	}
}

func TestNotes(t *testing.T) {
	t.Parallel()
	needPython(t)
	folder := t.TempDir()
	for name, text := range map[string]string{"tools.py": "calls = []\n", "colorsys.py": "1 / 0\n", "input.txt": "0 0\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Prepare(t.Context(), filepath.Join(folder, "a.py"), `import tools, colorsys, sys
try: import no_such_module
except ImportError: tools.calls.append(1)
sys.stdin = open("input.txt")
sys.stdout = open(__file__ + ".out", "w")
print(input(), tools.calls)
`)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	want := []struct {
		kind subject.NoteKind
		line int
		name string
	}{{subject.Warning, 1, "tools"}, {subject.Adapted, 4, "input.txt"}, {subject.Adapted, 5, "a.py.out"}}
	for range 2 {
		got := play(t, s, 0, ample)
		if got.Output != "3 4 [1]\n" || len(got.Notes) != len(want) {
			t.Fatalf("%+v", got)
		}
		for i, note := range got.Notes {
			if text := note.Text.In(engine.Locale{}); note.Kind != want[i].kind || note.Line != want[i].line || !strings.Contains(text, want[i].name) {
				t.Errorf("%+v: %s", note, text)
			}
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestRunsGoOnAtOnceWithTheirOwnInputs(t *testing.T) {
	t.Parallel()
	s := prepare(t, "print(open(0).read(), end='')")
	var group sync.WaitGroup
	for _, letter := range []string{"a", "b", "c"} {
		group.Go(func() {
			for _, length := range []int{200_000, 3, 0, 50} {
				input := strings.Repeat(letter, length)
				if got, err := s.Run(input, ample); err != nil || got.Output != input {
					t.Errorf("%d bytes for %d: %v", len(got.Output), length, err)
				}
			}
		})
	}
	group.Wait()
}

func TestCancellingLeavesNothing(t *testing.T) {
	t.Parallel()
	needPython(t)
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Prepare(ctx, "a.py", "while True: pass")
	if err != nil {
		t.Fatal(err)
	}
	running := s.(*program).idle[0]
	time.AfterFunc(brief, cancel)
	if _, err := s.Run("", time.Hour); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	<-running.ended
	s.Close()
	if _, err := os.Stat(s.(*program).folder); !errors.Is(err, os.ErrNotExist) {
		t.Error("the folder is left:", err)
	}
}

func TestFindPassesOverWhatIsNotPython3(t *testing.T) {
	needPython(t)
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	const stub, old, good = "echo Python was not found; exit 49", `printf 'python 2 7\n/old'`, `printf 'python 3 12\n/a b/python'`
	for _, c := range []struct{ python3, python, chosen, want string }{
		{stub, good, "", "/a b/python"},
		{stub, old, "", "is 2.7"},
		{"true", stub, "", "not found"},
		{good, good, "nothing", "PYTHON is set to nothing"},
		{old, good, "python -3", "/a b/python"},
	} {
		folder := t.TempDir()
		for name, script := range map[string]string{"python3": c.python3, "python": c.python} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv("PATH", folder)
		t.Setenv("PYTHON", c.chosen)
		got, err := find(t.Context())
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

// BenchmarkInputs holds a resident interpreter against a new process for each input.
func BenchmarkInputs(b *testing.B) {
	const source = "import sys\nfrom collections import deque\nprint(sum(deque(map(int, sys.stdin.readline().split()))))\n"
	s := prepare(b, source)
	for name, once := range map[string]func() string{
		"resident": func() string { return play(b, s, 0, ample).Output },
		"process": func() string {
			cmd := exec.Command(interpreter, "-c", source)
			cmd.Stdin = strings.NewReader("3 4\n")
			out, _ := cmd.Output()
			return string(out)
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := once(); strings.TrimSpace(got) != "7" {
					b.Fatal(got)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "inputs/s")
		})
	}
}
