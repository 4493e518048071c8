package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kankan/engine"
)

func TestStressTellsSetUpFromACounterexample(t *testing.T) {
	for _, c := range []struct {
		source, says string
		code         int
	}{
		{"n = input()\nif n\n", "syntax or compile error. The error is at line 2 of sol.py", 2},
		{"input()\nimport no_such_module\n", "module that it imports is missing", 2},
		{"open('no-such-input.txt')\n", "reads a file that is not there", 2},
		{"print(7)\n", "never read standard input", 2},
		{"import random\ninput()\nrandom.choice([])\n", "The error is at line 3 of sol.py", 1},
	} {
		path := filepath.Join(t.TempDir(), "sol.py")
		if err := os.WriteFile(path, []byte(c.source), 0o644); err != nil {
			t.Fatal(err)
		}
		out, errs, code := kankan(t, "", "stress", "shark", "--time", "1s", "--timeout", "5m", "--", "python3", path)
		setUp := out == "" && strings.Contains(errs, "kankan debug shark "+path)
		if code != c.code || !strings.Contains(out+errs, c.says) || setUp != (code == 2) {
			t.Errorf("%q: exit %d\n%s%s", c.source, code, out, errs)
		}
	}
}

func TestAJavaCrashNamesTheUsersLine(t *testing.T) {
	const trace = "java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat a.Main.read(Main.java:12)\n\tat a.Main.main(Main.java:5)\n"
	if got := crashPlace(trace).In(engine.Locale{English: true}); !strings.Contains(got, "line 12 of Main.java") {
		t.Error(got)
	}
}
