package hash

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func middleScene(t testing.TB, p *engine.Problem) (*engine.Input, string, engine.Scene) {
	in, err := p.Parse(p.Examples[0].Input, nil)
	if err != nil {
		t.Fatal(err)
	}
	best, _ := in.Puzzle.Solve(nil)
	run, _ := in.Puzzle.Start(best.Plan)
	for i := 0; i < 5 && run.Step(); i++ {
		continue
	}
	return in, best.Plan, run.View().Scene
}

// painted spells what a still keeps of a scene.
func painted(s engine.Scene) string {
	pieces := slices.Clone(s.Pieces)
	for i := range pieces {
		pieces[i].ID, pieces[i].Via, pieces[i].Pulse = 0, nil, false
	}
	return fmt.Sprintln(s.Rows, s.Cols, s.Below, s.Fills, s.Labels, s.Edges, s.Lines, pieces)
}

func TestAStillKeepsThePictureOfEveryProblem(t *testing.T) {
	for _, p := range problems.All() {
		_, _, scene := middleScene(t, p)
		marks := []engine.Cell{{Row: 1, Col: 2}}
		got, ok := UnpackStill(Still{scene, marks}.Pack())
		if !ok || painted(got.Scene) != painted(scene) || !slices.Equal(got.Marks, marks) {
			t.Errorf("%s: got\n%.300s\nwant\n%.300s", p.ID, painted(got.Scene), painted(scene))
		}
	}
}

func describe(l Link) string {
	v, mistake := l.View, "none"
	if v.Mistake != nil {
		mistake = v.Mistake.ID
	}
	still, _ := UnpackStill(v.Still)
	return fmt.Sprintf("%s plan=%s at=%v zero=%t camera=%s mistake=%s plan=%s past=%d\nstill=%v %s%s",
		l.Input.Problem.ID, l.Plan, l.At, v.ZeroBased, v.Camera, mistake, v.MistakePlan, v.Past, still.Marks, painted(still.Scene), l.Input.Text())
}

// These links have been released. Add to the file, and never change what it holds.
func TestFrozenViewsOpenWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/v3.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Split(string(data), "=== ")[1:] {
		hash, want, _ := strings.Cut(text, "\n")
		if l, err := Decode(hash, problems.Find); err != nil || describe(l) != want {
			t.Errorf("%s: %v", hash, err)
		}
	}
}

// A link names a mistake by its ID, so these have been released too.
func TestNoMistakeLosesItsID(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		words := strings.Fields(line)
		p, _ := problems.Find(words[0])
		for _, id := range words[1:] {
			if mistakeOf(p, id) == nil || strings.Trim(id, alphabet) != "" {
				t.Errorf("%s has no mistake %s that a link can name", p.ID, id)
			}
		}
	}
}

func TestAMadeUpViewIsRefused(t *testing.T) {
	const board = "v3.castle.IVFqpJQ.1_2_3.0-start."
	for view, accepted := range map[string]bool{
		"z": true, "qLater": true, "mdouble-count.w1_2_4": true, "": false, "c5": false, "c200_1": false, "c200_-1_1": false,
		"mnothing": false, "mdouble-count.w1_1_1": false, "mdouble-count.w1_2_4.p-1": false, "sAAAA": false,
	} {
		if _, err := Decode(board+view+"."+checksum(board+view), problems.Find); (err == nil) != accepted {
			t.Errorf("%q: %v", view, err)
		}
	}
}

func FuzzView(f *testing.F) {
	for _, p := range problems.All() {
		in, plan, scene := middleScene(f, p)
		view := View{true, "250_10_20", &p.Mistakes[0], plan, 2, Still{Scene: scene}.Pack()}
		hash := Link{Input: in, Plan: plan, View: view}.Encode()
		f.Add(hash[:len(hash)-8])
	}
	f.Fuzz(func(t *testing.T, body string) {
		l, err := Decode(body+"."+checksum(body), problems.Find)
		if err != nil {
			return
		}
		if again, err := Decode(l.Encode(), problems.Find); err != nil || again.View.Still != l.View.Still || again.View.Mistake != l.View.Mistake {
			t.Fatalf("%s does not survive a second trip: %v", body, err)
		}
	})
}
