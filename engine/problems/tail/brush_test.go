package tail

import (
	"slices"
	"testing"

	"kankan/engine"
)

var teamBrush = form.Brushes[len(form.Brushes)-1]

func TestTheTeamBrush(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"turns a long team", "3 1 1\n122\n402\n443\n", "3 2 2\n4 0 2\n4 4 1\n"},
		{"turns a full loop", "3 1 1\n122\n302\n222\n", "3 2 2\n1 0 2\n2 2 2\n"},
		{"turns a full loop the other way", "3 1 1\n132\n202\n222\n", "3 1 2\n2 0 2\n2 2 2\n"},
		{"turns a pair", "2 1 1\n1 3\n4 4\n", "3 1\n4 4\n"},
		{"turns a team on an open track", "3 1 1\n122\n002\n003\n", "3 2 2\n0 0 2\n0 0 1\n"},
		{"makes a team of a lone head", "2 1 1\n1 4\n4 4\n", "1 2\n4 3\n"},
		{"replaces a team from any other cell", "3 1 1\n412\n402\n432\n", "1 2 3\n4 0 4\n4 4 4\n"},
	} {
		sheet, err := Problem.Read(c.before)
		if err != nil {
			t.Fatal(c.name, err)
		}
		if got := form.Print(form.Paint(sheet, teamBrush, engine.Cell{}).Grid); got != c.after {
			t.Errorf("%s:\n%s", c.name, got)
		}
	}
}

func TestTheTeamBrushReversesEveryGeneratedTeam(t *testing.T) {
	teams := func(s engine.Sheet) []team {
		p, _, err := open(s)
		if err != nil {
			t.Fatal(err)
		}
		return p.(puzzle).start.teams
	}
	for seed := range uint64(100) {
		sheet := Problem.Random(seed, 0, -1)
		for _, before := range teams(sheet) {
			want := slices.Clone(before.body)
			slices.Reverse(want)
			after := teams(form.Paint(sheet, teamBrush, before.body[0]))
			if !slices.ContainsFunc(after, func(t team) bool { return slices.Equal(t.body, want) }) {
				t.Fatalf("seed %d: the team at %v did not turn round", seed, before.body[0])
			}
		}
	}
}
