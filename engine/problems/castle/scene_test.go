package castle

import (
	"slices"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/kit/kittest"
)

const sharedTarget = "3 3 3\n0 0 0\n0 0 0\n0 1 0\n"

func TestOverlappingRangesHaveAContourEachAndOneTint(t *testing.T) {
	counts := map[engine.Style]int{}
	for _, fill := range kittest.Frames(Problem, sharedTarget, "1,2,3")[1].Scene.Fills {
		if fill.At == (engine.Cell{Row: 1, Col: 1}) {
			counts[fill.Style]++
		}
	}
	if counts[engine.Contour] != archerCount || counts[engine.Soft] != 1 {
		t.Errorf("fills by style: %v", counts)
	}
}

func TestEveryArcherNotesItsDistanceOnASharedTarget(t *testing.T) {
	aim := kittest.Frames(Problem, sharedTarget, "1,2,3")[1]
	if got := kittest.Labels(aim.Scene, engine.Cell{Row: 2, Col: 1}); !slices.Equal(got, []string{"2", "1", "2"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheWallHasARampartInEachColumn(t *testing.T) {
	pieces := kittest.Frames(Problem, sharedTarget, "")[0].Scene.Pieces
	wall := slices.DeleteFunc(pieces, func(p engine.Piece) bool { return p.Shape != engine.Rampart || p.At.Row != 3 })
	if len(wall) != 3 {
		t.Errorf("got %v", wall)
	}
}
