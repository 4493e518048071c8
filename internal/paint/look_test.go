package paint

import (
	"encoding/json"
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
