package java

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kankan/engine/debug"
	"kankan/internal/subject"
)

// recording is a trace with names and line numbers in place of IDs.
type recording struct {
	events []string            // such as "l3", "e3", "r" and "i=1"
	values map[string][]string // all that each variable has held
	open   int                 // calls not left
}

func watch(t *testing.T, s subject.Subject, input string) (subject.Outcome, recording) {
	t.Helper()
	o, err := s.Watch(input, 4, ample)
	if err != nil || o.Trace == "" {
		t.Fatalf("no trace: %v", err)
	}
	r := recording{values: map[string][]string{}}
	points, names := map[string]string{}, map[string]string{}
	for line := range strings.Lines(o.Trace) {
		words := strings.Fields(line)
		switch words[0] {
		case "p":
			points[words[1]] = words[3] + words[4]
		case "v":
			names[words[1]] = words[3]
		case "s":
			r.events = append(r.events, points[words[1]])
		case "e":
			r.events = append(r.events, "e"+points[words[1]][1:])
		case "c":
			r.events, r.open = append(r.events, points[words[1]]), r.open+1
		case "r":
			r.events, r.open = append(r.events, "r"), r.open-1
		case "=":
			name, value := names[words[1]], strings.Join(words[2:], " ")
			r.events, r.values[name] = append(r.events, name+"="+value), append(r.values[name], value)
		}
	}
	return o, r
}

func TestChangesFollowTheirStatements(t *testing.T) {
	s := prepare(t, `class Main { public static void main(String[] args) {
		int[] a = {0, 0};
		for (int i = 0; i < 2; i++)
			if (i == 0) continue;
			else a[i] += next();
	}
	static int calls;
	static int next() { return ++calls; } }`)
	_, r := watch(t, s, "")
	want := "calls=0 f1 args=[] s2 a=[0 0] l3 i=0 t3 b4 j4 e3 i=1 t3 b4 s5 f8 j8 calls=1 r a=[0 1] e3 i=2 r"
	if got := strings.Join(r.events, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAllStateIsSeen(t *testing.T) {
	s := prepare(t, read(t, "State.java"))
	o, r := watch(t, s, "3")
	for name, want := range map[string]string{
		"r": "9", "Node.r": "1", "board": "[[0 0] [5 0]]", "roomy": "[[~] [0 7 ~] ~]", "row": "[0 0 -1 ~]",
		"letters": "[97]", "flags": "[1 0]", "queue": "[[1 2]]", "map": `{"a\"\n": {1099511627776}}`,
		"text": `"가나"`, "point": "<x: 2 y: 3>", "bits": "{3}", "way": "1", "far": "inf",
		"ring": "<r: 1 next: null>", "huge": "null", "turns": "2",
	} {
		if got := r.values[name]; len(got) == 0 || got[len(got)-1] != want {
			t.Errorf("%s: %v, want %s last", name, got, want)
		}
	}
	if got := r.values["n"]; !slices.Equal(got, []string{"2", "1", "0", "1", "2"}) {
		t.Errorf("a recursion gave %v", got)
	}
	if r.values["mark"] != nil || r.values["unused"] != nil || r.open != 0 {
		t.Errorf("stateless values, or %d calls open", r.open)
	}
	if again, _ := watch(t, s, "3"); again.Trace != o.Trace {
		t.Error("two traces of one input differ")
	}
	if o, r := watch(t, s, "0"); o.Ending != debug.Crashed || r.open != 2 {
		t.Errorf("%v with %d calls open", o.Ending, r.open)
	}
	o, _ = watch(t, s, "1000001")
	lines := strings.Count(o.Trace, "\n")
	if o.Output != "499999500000" || lines != subject.MaxEvents || !strings.HasSuffix(o.Trace, "\nx\n") {
		t.Errorf("%q after %d lines", o.Output, lines)
	}
}

func TestInstrumentingKeepsTheMeaning(t *testing.T) {
	for _, c := range []struct {
		file    string
		version int
		output  string
	}{
		{"Syntax.java", 8, "3212310995116277760.25trueyxc82-2461f2s9534null1-5"},
		{"Modern.java", 17, "Cell[r=0, c=2]x522121"},
		{"Compact.java", 25, "3 6"},
	} {
		t.Run(c.file, func(t *testing.T) {
			if version(t) < c.version {
				t.Skip("the JDK is too old")
			}
			s := prepare(t, read(t, c.file))
			ran, err := s.Run("3", ample)
			watched, r := watch(t, s, "3")
			if err != nil || ran.Output != c.output || watched.Output != c.output || r.open != 0 {
				t.Errorf("%+v, watched %q with %d calls open, %v", ran.Outcome, watched.Output, r.open, err)
			}
		})
	}
}

// version allows for Java 8, whose javac says 1.8.
func version(t *testing.T) int {
	said, _ := exec.Command(needJDK(t).javac, "-version").CombinedOutput()
	_, number, _ := strings.Cut(strings.TrimSpace(string(said)), "javac ")
	major, _, _ := strings.Cut(number, ".")
	n, _ := strconv.Atoi(major)
	return max(n, 8)
}
