package tail

import (
	"slices"
	"strconv"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/kit/kittest"
)

func TestAScoreFrameAgreesWithItsSumAndShowsTheTurn(t *testing.T) {
	for _, example := range Problem.Examples {
		for _, frame := range kittest.Frames(Problem, example.Input, "") {
			if frame.Gain == 0 {
				continue
			}
			hit := frame.Scene.Focus[0]
			for _, person := range frame.Scene.Pieces {
				if person.At == hit {
					j, _ := strconv.Atoi(person.Label)
					if sum := person.Label + "² = " + strconv.Itoa(j*j); !slices.Contains(kittest.Labels(frame.Scene, hit), sum) {
						t.Fatalf("round %d: person %d stands under %q", frame.Round, j, kittest.Labels(frame.Scene, hit))
					}
				}
				leads := frame.Board.At(person.At) == head
				if leads != (person.Shape == engine.Pointer) {
					t.Fatalf("round %d: a %s stands on a %d", frame.Round, person.Shape, frame.Board.At(person.At))
				}
				turned := leads && person.Role == engine.Series(frame.Series)
				if turned && !slices.Contains(kittest.Labels(frame.Scene, person.At), person.Label+"→1") {
					t.Fatalf("round %d: the new head has no note", frame.Round)
				}
			}
		}
	}
}
