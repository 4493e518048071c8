package game2048

import (
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/kit/kittest"
)

func checkCaption(t *testing.T, frame engine.Frame, ko, en string) {
	t.Helper()
	gotKo, gotEn := frame.Caption.In(engine.Locale{}), frame.Caption.In(engine.Locale{English: true})
	if !strings.Contains(gotKo, ko) || !strings.Contains(gotEn, en) {
		t.Errorf("got %q and %q, want %q and %q in them", gotKo, gotEn, ko, en)
	}
}

func TestACaptionNamesTheSideOfTheNewTile(t *testing.T) {
	const column, row = "3\n2 0 0\n2 0 0\n4 0 0", "3\n2 2 4\n0 0 0\n0 0 0"
	for _, c := range [][4]string{
		{column, "U", "(2, 1)의 4는 바로 위의 4", "the 4 above it"},
		{column, "D", "(3, 1)의 4는 바로 위의 4", "the 4 above it"},
		{"3\n4 0 0\n2 0 0\n2 0 0", "D", "(2, 1)의 4는 바로 아래의 4", "the 4 below it"},
		{row, "L", "(1, 2)의 4는 바로 왼쪽의 4", "the 4 to its left"},
		{"3\n4 2 2\n0 0 0\n0 0 0", "L", "(1, 1)의 4는 바로 오른쪽의 4", "the 4 to its right"},
	} {
		checkCaption(t, kittest.Frames(Problem, c[0], c[1])[1], c[2], c[3])
	}
}

func TestARunWithNoMovesSaysWhy(t *testing.T) {
	for _, c := range [][4]string{
		{"2\n2 4\n4 2", "", "움직이는 블록이 없어", "No push in any direction"},
		{"4\n2 4 8 2\n2 4 0 16\n4 32 2 8\n64 2 16 4", "", "64보다 큰 블록을 만들 수 없어", "Tiles can move, but 5 moves"},
		{"2\n2 2\n0 0", engine.NoMoves, "2보다 큰 블록을 만들 수 있습니다", "can be made within 5 moves"},
	} {
		frames := kittest.Frames(Problem, c[0], c[1])
		if len(frames) != 1 {
			t.Fatalf("%d frames for\n%s", len(frames), c[0])
		}
		checkCaption(t, frames[0], c[2], c[3])
		checkCaption(t, frames[0], "탐색 탭", "Explore tab")
	}
}

func TestAProspectAgreesWithTheFullSearch(t *testing.T) {
	for seed := range uint64(200) {
		p := puzzle{Problem.Random(seed, 1+int(seed%8), -1).Grid, 1 + int(seed%maxMoves)}
		best, _ := p.Solve(nil)
		grows := best.Answer > slices.Max(p.board.Cells)
		if got := p.prospect(); got != unknown && grows != (got == promising) {
			t.Fatalf("seed %d: prospect %d, but the answer is %d", seed, got, best.Answer)
		}
	}
}

func TestTilesOfUpToTwentyTwoValuesAllLookDifferent(t *testing.T) {
	seen := map[string]int{}
	for value := 2; value <= 1<<22; value *= 2 {
		shape, role := lookOf(value)
		look := string(role) + string(shape)
		if seen[look] != 0 {
			t.Errorf("%d looks like %d", value, seen[look])
		}
		seen[look] = value
	}
}
