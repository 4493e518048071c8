package dust

import (
	"testing"

	"kankan/engine"
)

func begin(t testing.TB, sheet engine.Sheet, r rules) *game {
	puzzle, _, err := open(sheet)
	if err != nil {
		t.Fatal(err)
	}
	run, _ := puzzle.Start("")
	g := run.(*game)
	g.rules = r
	return g
}

func TestTheQuickSpreadAgreesWithTheRules(t *testing.T) {
	smallest := engine.Grid{Rows: 4, Cols: 2, Cells: []int{90, 7, purifier, 1000, purifier, 31, 55, 0}}
	sheets := []engine.Sheet{{Grid: smallest, Params: []int{9}}}
	for seed := range uint64(200) {
		sheets = append(sheets, Problem.Random(seed, 6+int(seed%12), -1))
	}
	for _, sheet := range sheets {
		plain, quick := begin(t, sheet, trueRules), begin(t, sheet, quickRules())
		for plain.Step() && quick.Step() {
			if !plain.room.Equal(quick.room) {
				t.Fatalf("they part at %v\n%s", plain.Now.Position, Problem.Write(sheet))
			}
		}
	}
}

func BenchmarkTheJudgesLargest(b *testing.B) {
	sheet := engine.Sheet{Grid: engine.NewGrid(50, 50), Params: []int{1000}}
	for i := range sheet.Grid.Cells {
		sheet.Grid.Cells[i] = i * 37 % judgeMost
	}
	placePurifier(sheet.Grid, 20)
	for name, r := range map[string]rules{"plain": trueRules, "quick": quickRules()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for g := begin(b, sheet, r); g.Step(); {
				}
			}
		})
	}
}
