package java

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kankan/engine/debug"
	"kankan/internal/subject"
)

const ample = time.Minute

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "cache")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(cache) }()
	_ = os.Setenv("XDG_CACHE_HOME", cache)
	m.Run()
}

func needJDK(t testing.TB) jdk {
	tools, err := findJDK()
	if err != nil {
		t.Skip(err)
	}
	return tools
}

func read(t testing.TB, name string) string {
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(source), "\r", "")
}

func prepare(t testing.TB, source string) subject.Subject {
	needJDK(t)
	s, err := Prepare(t.Context(), "any name.java", source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// linesOf finds the lines that end in these comments.
func linesOf(source string, comments ...string) []int {
	var lines []int
	for _, comment := range comments {
		before, _, _ := strings.Cut(source, "// "+comment+"\n")
		lines = append(lines, strings.Count(before, "\n")+1)
	}
	return lines
}

func hasNote(o subject.Outcome, kind subject.NoteKind, line int) bool {
	return slices.ContainsFunc(o.Notes, func(n subject.Note) bool { return n.Kind == kind && n.Line == line })
}

func TestHabitsBehaveAsOnAJudge(t *testing.T) {
	source := read(t, "Habits.java")
	s := prepare(t, source)
	cases := []struct {
		input, output string
		ending        debug.Ending
		at            []string
		detail        string
		adapted       string
	}{
		{input: "fresh", output: "1 null"},
		{input: "echo 한글", output: "한글"},
		{input: "exit", output: "before"},
		{input: "hook", output: "hook"},
		{input: "unflushed"},
		{input: "closed", output: "kept"},
		{input: "descriptor", output: "abc"},
		{input: "thread", output: "late"},
		{input: "daemon", output: "done"},
		{input: "pool", output: "5"},
		{input: "set-in", output: "set-in", adapted: "set-in"},
		{input: "files 1\n2\n", output: "7files2filestext"},
		{input: "set-out", output: "filed", adapted: "set-out"},
		{input: "log", output: "5"},
		{input: "deep", output: "1000000"},
		{input: "status", ending: debug.Crashed, at: []string{"status"}, detail: "exit(3)"},
		{input: "index", ending: debug.Crashed, at: []string{"index", "caller"}, detail: "OutOfBounds"},
		{input: "thread-crash", ending: debug.Crashed, at: []string{"index", "thread"}},
		{input: "initialiser", ending: debug.Crashed, at: []string{"initialiser", "late"}, detail: "OutOfBounds"},
		{input: "overflow", ending: debug.Crashed, at: []string{"recursion"}, detail: "StackOverflowError"},
		{input: "memory", ending: debug.Crashed, at: []string{"memory"}, detail: "OutOfMemoryError"},
		{input: "loop", ending: debug.TimedOut, at: []string{"loop"}},
		{input: "flood", ending: debug.Flooded},
		{input: "fresh", output: "1 null"},
	}
	for _, c := range cases {
		t.Run(strings.Fields(c.input)[0], func(t *testing.T) {
			limit := ample
			if c.ending == debug.TimedOut {
				limit = 200 * time.Millisecond
			}
			ran, runErr := s.Run(c.input, limit)
			watched, watchErr := s.Watch(c.input, 4, limit)
			if err := errors.Join(runErr, watchErr); err != nil {
				t.Fatal(err)
			}
			for _, o := range []subject.Outcome{ran, watched} {
				if o.Ending != cmp.Or(c.ending, debug.Finished) || o.Output != c.output || !strings.Contains(o.Detail, c.detail) {
					t.Errorf("%v, output %.40q, detail %q", o.Ending, o.Output, o.Detail)
				}
				if want := linesOf(source, c.at...); c.at != nil && !slices.Equal(o.Lines, want) {
					t.Errorf("lines %v, want %v", o.Lines, want)
				}
				if c.adapted != "" && !hasNote(o, subject.Adapted, linesOf(source, c.adapted)[0]) {
					t.Error("the habit has no note")
				}
				if !hasNote(o, subject.Warning, 1) || !hasNote(o, subject.Warning, 11) {
					t.Error("no warning of the package or of the class's name")
				}
			}
			if ran.Trace != "" || !strings.Contains(watched.Trace, "\ns ") {
				t.Error("Watch alone should give a trace")
			}
		})
	}
	t.Run("long output keeps both ends", func(t *testing.T) {
		o, err := s.Run("long", ample)
		if err != nil || len(o.Output) > 3<<20 || !strings.HasPrefix(o.Output, "first") || !strings.HasSuffix(o.Output, "last") {
			t.Errorf("%d bytes, %v", len(o.Output), err)
		}
	})
	t.Run("runs at once stay apart", func(t *testing.T) {
		var runs sync.WaitGroup
		for _, word := range []string{"a", "b", "c"} {
			runs.Go(func() {
				for range 10 {
					if o, err := s.Run("echo "+word, ample); err != nil || o.Output != word {
						t.Errorf("%s: %q, %v", word, o.Output, err)
					}
				}
			})
		}
		runs.Wait()
	})
}

func TestWhatCannotBeJudgedIsSetup(t *testing.T) {
	needJDK(t)
	for _, c := range []struct {
		source, says string
		line         int
	}{
		{"class Main {\n  void f() {\n    int n = missing;\n  }\n}", "missing", 3},
		{"class Solution {\n  int solution(int n) { return n; }\n}", "main(String[] args)", 0},
	} {
		_, err := Prepare(t.Context(), "Main.java", c.source)
		if setup, ok := errors.AsType[*subject.Setup](err); !ok || setup.Line != c.line || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q: %v", c.source, err)
		}
	}
}

func TestMissingToolsAreSetup(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	t.Setenv("JAVA_HOME", "")
	expect := func(words string) {
		t.Helper()
		_, err := Prepare(t.Context(), "Main.java", "")
		if _, ok := errors.AsType[*subject.Setup](err); !ok || !strings.Contains(err.Error(), words) {
			t.Errorf("want %q, got %v", words, err)
		}
	}
	install := func(tool string) {
		for _, name := range []string{tool, tool + ".exe"} {
			if err := os.WriteFile(filepath.Join(dir, name), nil, 0o700); err != nil {
				t.Fatal(err)
			}
		}
	}
	expect("not found")
	install("java")
	expect("JRE")
	install("javac")
	expect("did not work")
}

func TestCancellingEndsRunsAndLeavesNoFiles(t *testing.T) {
	needJDK(t)
	scratch := filepath.Join(t.TempDir(), "임시 폴더")
	if err := os.Mkdir(scratch, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", scratch)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err := Prepare(ctx, "Main.java", `class Main { public static void main(String[] a) throws Exception {
		new java.io.PrintWriter(System.out).print(1);
		if (a.length == 0 && new java.io.File("../spin").exists()) for (;;); } }`)
	if err != nil {
		t.Fatal(err)
	}
	o, err := s.Run("", ample)
	if err != nil || !hasNote(o, subject.Warning, 2) || !hasNote(o, subject.Warning, 0) {
		t.Errorf("want warnings of the unflushed writer and the unread input: %+v, %v", o, err)
	}
	if err := os.WriteFile(filepath.Join(s.(*program).dir, "spin"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, cancel)
	if _, err := s.Run("", time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	s.Close()
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func BenchmarkInputs(b *testing.B) {
	const input, answer = "8\n", "14"
	tools, source := needJDK(b), read(b, "Grid.java")
	measure := func(name string, run func() (string, error)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if output, err := run(); err != nil || strings.TrimSpace(output) != answer {
					b.Fatal(output, err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "inputs/s")
		})
	}
	s := prepare(b, source)
	if _, err := s.Watch(input, 8, ample); err != nil {
		b.Fatal(err)
	}
	measure("run", func() (string, error) {
		o, err := s.Run(input, ample)
		return o.Output, err
	})
	measure("watch", func() (string, error) {
		o, err := s.Watch(input, 8, ample)
		return o.Output, err
	})
	dir := b.TempDir()
	file := filepath.Join(dir, "Main.java")
	if err := errors.Join(os.WriteFile(file, []byte(source), 0o600), exec.Command(tools.javac, file).Run()); err != nil {
		b.Fatal(err)
	}
	measure("process", func() (string, error) {
		cmd := exec.Command(tools.java, "-cp", dir, "Main")
		cmd.Stdin = strings.NewReader(input)
		output, err := cmd.Output()
		return string(output), err
	})
}
