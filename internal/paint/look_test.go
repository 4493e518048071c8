package paint

import (
	"encoding/json"
	"image/color"
	"math"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func TestEveryRoleAndShapeOfEverySceneHasALook(t *testing.T) {
	var themes struct{ Light, Dark map[engine.Role][2]string }
	if err := json.Unmarshal(lookJSON, &themes); err != nil {
		t.Fatal(err)
	}
	roles := map[engine.Role]bool{}
	for i := range 50 {
		roles[engine.Series(i)], roles[engine.Scale(i)], roles[engine.Heat(i)] = true, true, true
	}
	for _, p := range problems.All() {
		for _, example := range p.Examples {
			in, _ := p.Parse(example.Input, nil)
			best, _ := in.Puzzle.Solve(nil)
			for run, _ := in.Puzzle.Start(best.Plan); run.Step(); {
				scene := run.View().Scene
				for _, piece := range scene.Pieces {
					if roles[piece.Role] = true; theLook().Shapes[piece.Shape].Layers == nil {
						t.Fatalf("%s: no shape %q", p.ID, piece.Shape)
					}
				}
				for _, fill := range scene.Fills {
					roles[fill.Role] = true
				}
				for _, label := range scene.Labels {
					roles[label.Role] = true
				}
				for _, line := range scene.Lines {
					roles[line.Role] = true
				}
			}
		}
	}
	for role := range roles {
		if themes.Light[role][1] == "" || themes.Dark[role][1] == "" {
			t.Errorf("no colours for %q", role)
		}
	}
}

// distance is the "redmean" estimate of how unlike two colours look, from 0 to about 765.
func distance(a, b color.RGBA) float64 {
	red := (float64(a.R) + float64(b.R)) / 512
	r, g, bl := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return math.Sqrt((2+red)*r*r + 4*g*g + (3-red)*bl*bl)
}

func TestHighLevelsOfTheScaleAreFarFromTheirNeighbours(t *testing.T) {
	var themes struct{ Light, Dark map[engine.Role][2]string }
	if err := json.Unmarshal(lookJSON, &themes); err != nil {
		t.Fatal(err)
	}
	for _, theme := range []map[engine.Role][2]string{themes.Light, themes.Dark} {
		for level := 6; level < 14; level++ {
			a, b := theme[engine.Scale(level-1)][0], theme[engine.Scale(level)][0]
			if d := distance(parseColour(a), parseColour(b)); d < 150 {
				t.Errorf("level %d: %s is only %.0f from %s", level, b, d, a)
			}
		}
	}
}
