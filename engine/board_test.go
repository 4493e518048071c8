package engine

import "testing"

func TestVeerGoesRoundTheCompass(t *testing.T) {
	compass := []Direction{Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft}
	for i, from := range compass {
		for eighths := -9; eighths <= 9; eighths++ {
			if got, want := from.Veer(eighths), compass[(i+eighths+16)%8]; got != want || from.Turn(eighths) != from.Veer(2*eighths) {
				t.Errorf("%s by %d is %s, want %s", from.Arrow(), eighths, got.Arrow(), want.Arrow())
			}
		}
	}
}

func TestABoardShowsItsGridTurned(t *testing.T) {
	scene := Scene{Rows: 9, Cols: 9, Boards: []Board{
		{At: Cell{1, 4}, Rows: 3, Cols: 2, Layer: 1, Turn: 1},
		{At: Cell{5, 0}, Rows: 1, Cols: 4, From: Cell{0, 4}},
		{At: Cell{7, 7}, Rows: 2, Cols: 2, Layer: NoLayer},
	}}
	for place, cell := range map[Place]Cell{{1, Cell{0, 0}}: {1, 5}, {1, Cell{1, 2}}: {3, 4}, {0, Cell{0, 5}}: {5, 1}} {
		shown, _ := scene.Show(place)
		if found, _ := scene.Locate(cell); shown != cell || found != place {
			t.Errorf("%v shows at %v, and %v is %v", place, shown, cell, found)
		}
	}
	for _, cell := range []Cell{{0, 0}, {7, 7}, {4, 4}} {
		if place, ok := scene.Locate(cell); ok {
			t.Errorf("%v is %v", cell, place)
		}
	}
}
