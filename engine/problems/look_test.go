package problems_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"kankan/engine"
)

// look is the names that the painters know.
type look struct {
	Light, Dark map[engine.Role]json.RawMessage
	Shapes      map[engine.Shape]json.RawMessage
}

func readLook(t *testing.T) (l look) {
	data, err := os.ReadFile("../../internal/paint/look.json")
	if err == nil {
		err = json.Unmarshal(data, &l)
	}
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryRoleAndShapeHasALook(t *testing.T) {
	l := readLook(t)
	forEachSample(t, func(s *sample) error {
		if err := l.check(s.input.Problem.Sketch(s.input.Sheet)); err != nil {
			return fmt.Errorf("the sketch: %w", err)
		}
		for index, run := range s.frames() {
			if err := l.check(run.View().Scene); err != nil {
				return atFrame(index, run, err)
			}
		}
		return nil
	})
}

func (l *look) check(s engine.Scene) error {
	roles := map[engine.Role]bool{}
	for _, piece := range s.Pieces {
		if roles[piece.Role] = true; l.Shapes[piece.Shape] == nil {
			return fmt.Errorf("look.json has no shape %q", piece.Shape)
		}
	}
	for _, fill := range s.Fills {
		roles[fill.Role] = true
	}
	for _, label := range s.Labels {
		roles[label.Role] = true
	}
	for _, line := range s.Lines {
		roles[line.Role] = true
	}
	for _, edge := range s.Edges {
		roles[edge.Role] = true
	}
	for _, row := range s.Table.Rows {
		if row.Role != "" {
			roles[row.Role] = true
		}
	}
	for role := range roles {
		if l.Light[role] == nil || l.Dark[role] == nil {
			return fmt.Errorf("look.json has no role %q", role)
		}
	}
	return nil
}

func TestUnknownLooksAreFound(t *testing.T) {
	l := readLook(t)
	for want, s := range map[string]engine.Scene{
		`shape "blob"`: {Pieces: []engine.Piece{{Shape: "blob", Role: engine.Ink}}},
		`role ""`:      {Pieces: []engine.Piece{{Shape: engine.Disc}}},
		`role "fill"`:  {Fills: []engine.Fill{{Role: "fill"}}},
		`role "label"`: {Labels: []engine.Label{{Role: "label"}}},
		`role "line"`:  {Lines: []engine.Line{{Role: "line"}}},
		`role "edge"`:  {Edges: []engine.Edge{{Role: "edge"}}},
		`role "row"`:   {Table: engine.Table{Rows: []engine.TableRow{{Role: "row"}}}},
	} {
		wantFault(t, l.check(s), want)
	}
}
