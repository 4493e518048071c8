package marbles

import (
	"slices"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/kit/kittest"
)

const elevenTilts = "6 6\n######\n#..#R#\n#.#O.#\n#....#\n#B.#.#\n######\n"

func TestAWayPastTheLimitIsDrawnAndListed(t *testing.T) {
	frames := kittest.Frames(Problem, elevenTilts, "")
	scene := frames[0].Scene
	if len(frames) != 1 || frames[0].Score != failure {
		t.Fatalf("%d frames, and a score of %d", len(frames), frames[0].Score)
	}
	want := []string{"1–5 | → ↑ → ↓ ← | within", "6–10 | ↓ → ↑ → ↑ | within", "11 | ← | over"}
	if got := kittest.Rows(scene.Table); !slices.Equal(got, want) || !scene.Table.Rows[2].Lit {
		t.Errorf("the table is %q", got)
	}
	at, theHole := engine.Cell{Row: 1, Col: 4}, engine.Cell{Row: 2, Col: 3}
	for _, line := range scene.Lines {
		if !line.Arrow {
			continue
		}
		if line.Through[0] != at || (line.Style == engine.Dashed) != (line.Through[1] == theHole) {
			t.Fatalf("after %v comes %v", at, line)
		}
		at = line.Through[1]
	}
	if at != theHole || len(scene.Labels) != 11 || !slices.Equal(kittest.Labels(scene, at), []string{"11 > 10"}) {
		t.Errorf("the arrows end at %v, with the labels %v", at, scene.Labels)
	}
}

func TestAUsersOwnTiltsReplaceThatWay(t *testing.T) {
	scene := kittest.Frames(Problem, elevenTilts, "D")[0].Scene
	if got := kittest.Rows(scene.Table); len(scene.Lines) > 0 || !slices.Equal(got, []string{"1 | ↓ down"}) {
		t.Errorf("got %q and %v", got, scene.Lines)
	}
}
