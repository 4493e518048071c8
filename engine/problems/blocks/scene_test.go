package blocks

import (
	"strings"
	"testing"

	"kankan/engine/internal/kit/kittest"
)

func TestTheTableNamesCellsOnlyUntilBlocksMove(t *testing.T) {
	for _, frame := range kittest.Frames(Problem, Problem.Examples[0].Input, "")[1:7] {
		rows := kittest.Rows(frame.Scene.Table)
		standing := frame.Phase == "choose" || frame.Phase == "clear"
		if len(rows) != shortlist || strings.Contains(strings.Join(rows, ""), "(") != standing {
			t.Errorf("%s: %q", frame.Phase, rows)
		}
	}
}
