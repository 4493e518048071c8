package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// cannedReport makes the test binary stand in for kankan, and print the variable's value.
const cannedReport = "SLIPS_TEST_REPORT"

func TestMain(m *testing.M) {
	if text := os.Getenv(cannedReport); text != "" {
		fmt.Println(text)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}

func slips(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	check(t, run(t.Context(), args, &out, io.Discard))
	return out.String()
}

func expect(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestPublicPrograms(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"me/repo/a b.py": "", "me/repo/c.java": "", "me/repo/d.rs": "",
		"list.tsv": "problem\tverdict\trepository\tpath\tfaulty_lines\r\n" +
			"2048-10\tright\tme/repo\ta b.py\t\r\ncastle\twrong\tme/repo\tc.java\t3-4,9\n" +
			"chess\tright\tme/repo\ta b.py\n2048-7\tright\tme/repo\ta b.py\ncastle\tright\tme/repo\tgone.py\ncastle\tright\tme/repo\td.rs\n",
	})
	found, left, err := publicPrograms(filepath.Join(folder, "list.tsv"), folder)
	if check(t, err); len(found) != 2 || left != (skipped{unlisted: 2, missing: 1, foreign: 1}) {
		t.Fatalf("got %+v and %v", found, left)
	}
	if found[0].name != "12094" || !found[0].right || found[1].right || found[1].faulty != "3-4,9" {
		t.Errorf("got %+v", found)
	}
}

func TestBadFlags(t *testing.T) {
	write := "--write=" + t.TempDir()
	for want, args := range map[string][]string{
		"--write DIR":      {},
		"--set":            {write, "--set=all"},
		"--programs":       {write, "--list=a.tsv"},
		"--language":       {write, "--language=go"},
		"--jobs":           {write, "--jobs=0"},
		"--kankan":         {"--measure=a.tsv", "--kankan=" + filepath.Join(t.TempDir(), "absent")},
		"no program fits":  {write, "--own", ownFolder, "--problem=chess"},
		"only flags, foun": {write, "castle"},
	} {
		if err := run(t.Context(), args, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}

// counter is right where the archers reach every enemy. Of its two slips, only that of line 9 matters.
const counter = `input()
rows = [input().split() for _ in range(3)]
kills = 0
# step: start kills
for row in rows[::-1]:
    # round
    if len(row) > 99:
        raise ValueError
    kills += row.count("1")
    # step: aim+shoot kills
print(kills)
`

func TestWriteThenMeasure(t *testing.T) {
	const input = "3 3 1\n1 0 0\n0 0 0\n1 1 0\n"
	folder := folderOf(t, map[string]string{"own/castle.count.py": counter, "cases/castle/a.in": input})
	in := func(name string) string { return filepath.Join(folder, name) }
	args := []string{"--own", in("own"), "--cases", in("cases"), "--inputs=0", "--timeout=1m", "--write", in("slips")}
	for range 2 {
		expect(t, slips(t, args...), "1 wrong, 0 crash", "1 not shown to be wrong")
	}
	manifest, err := os.ReadFile(in("slips/own/manifest.tsv"))
	check(t, err)
	expect(t, string(manifest), "castle\tcastle.count.9-11.py\tcastle.count.py\tpython\t9\tassign\twrong\n")

	t.Setenv(cannedReport, fmt.Sprintf(`{"verdict":"wrong","input":%q,"expected":"3\n","step":{"round":3,"phase":"shoot"},"lines":[1,6]}`, input))
	args = append(args, "--measure", in("results.tsv"), "--kankan", os.Args[0])
	expect(t, slips(t, append(args, "--limit=1")...), "Measured 1 of 2", "| Right programs accused | 1 of 1 (100.0%) | - | - | 1 of 1")
	expect(t, slips(t, args...), "Measured 2 of 2", "true first one | 1 of 1", "three of the slip | 1 of 1")
	rows, err := readTable(in("results.tsv"))
	if check(t, err); len(rows) != 2 || rows[1]["step"] != "3:shoot" || rows[1]["truth"] != "2:aim,2:shoot" {
		t.Errorf("got %v", rows)
	}

	t.Setenv(cannedReport, "panic")
	expect(t, slips(t, append(args, "--measure", in("again.tsv"))...), "not judged | 1 of 1", "accused | 0 of 1", "Slips caught | 0 of 1")
}

func TestFigures(t *testing.T) {
	slip := func(lang, fails, verdict, step, truth, lines, seconds string) record {
		return record{
			"role": roleSlip, "language": lang, "fails": fails, "faulty": "10",
			"verdict": verdict, "step": step, "truth": truth, "lines": lines, "seconds": seconds,
		}
	}
	var out strings.Builder
	printFigures(&out, []record{
		{"role": roleRight, "language": "cpp", "verdict": "passed", "seconds": "90"},
		{"role": roleWrong, "language": "cpp", "verdict": "wrong", "faulty": "5,20-30", "lines": "33", "seconds": "9"},
		slip("python", "wrong", "wrong", "1:aim", "2:aim,1:aim", "1,13", "1"),
		slip("python", "wrong", "wrong", "1:aim", truthNone, "6,14", "2"),
		slip("python", "crash", "crash", "1:aim", truthUnknown, "7", "4"),
		slip("java", "wrong", "passed", "", "", "", "90"),
	})
	expect(t, out.String(),
		"| Right programs accused | - | 0 of 1 (0.0%) | - | 0 of 1 (0.0%) |",
		"| Slips caught | 3 of 3 (100.0%) | - | 0 of 1 (0.0%) | 3 of 4 (75.0%) |",
		"wrong-answer slips | 2 of 2 (100.0%) | - | 0 of 1 (0.0%) | 2 of 3 (66.7%) |",
		"true first one | 1 of 2 ", "could not be checked | 1 of 3 ", "of the slip | 2 of 3 ", "fault | - | 1 of 1 ",
		"median | 2.0 s | 9.0 s | - | 3.0 s |")
}
