package debug

import (
	"slices"

	"kankan/engine"
)

// derived reports whether a problem's board is only one way to flatten its state,
// so that a right program may well print another array of the same size.
func derived(form *engine.Form) bool {
	return len(form.Listings) > 0 || len(form.Layers) > 0 || form.Size.Name != ""
}

// established is how many right boards show that a print is of the board, as it was read.
const established = 2

// positions lists the frames of a run.
func (c *comparison) positions(run engine.Run) []engine.Position {
	var frames []engine.Position
	for more := true; more && c.proceed(); more = run.Step() {
		frames = append(frames, run.Status().Position)
	}
	return frames
}

// literally compares a derived board. Its values are amounts, so none of them is read as another.
func (c *comparison) literally(found []layout, choices [][]string, notations int) *attempt {
	if found[0].boards[0].Rows == 1 {
		// Lines that touch are then boards, and not one board with its padding.
		if flat := slices.DeleteFunc(slices.Clone(found), func(l layout) bool { return l.top+l.bottom > 0 }); len(flat) > 0 {
			found = flat
		}
	}
	strict := c.bestOf(found, choices, literal, 1)
	misplaced := strict.matched == 0 && sameCensus(strict.layout.boards[0].Grid, strict.want)
	if c.stopped || misplaced || strict.complete() || strict.matched >= established {
		return strict
	}
	if marked := c.bestOf(found, choices, exact, notations); marked.beats(strict) {
		return marked
	}
	return strict
}

// convincing reports whether the print is shown to be of the board, and not of some other array.
func (a *attempt) convincing() bool {
	if a.complete() || a.matched >= established {
		return true
	}
	got := a.layout.boards[a.matched].Grid
	if !sameShape(got, a.want) {
		return false
	}
	sameAmount := !a.lens.form.Amount.IsZero() && total(got) > 0 && total(got) == total(a.want)
	near := 4*len(a.wrong) <= len(got.Cells) && a.lens.mostlyAlike(got, a.want)
	return sameAmount || near || sameCensus(got, a.want)
}

func total(board engine.Grid) (sum int) {
	for _, value := range board.Cells {
		sum += value
	}
	return sum
}

func sameShape(a, b engine.Grid) bool { return a.Rows == b.Rows && a.Cols == b.Cols }

func cannotTell(p *engine.Problem, a *attempt) error {
	return engine.Refuse(engine.Say(
		"판단할 수 없습니다. 출력 {0}번째 줄의 격자는 ‘{1}’의 격자와 많이 달라서, 틀린 것인지 다른 배열인지 알 수 없습니다. ‘격자를 텍스트로 복사’나 kankan trace가 주는 배열 하나만 처음부터 찍어 보세요.",
		"Cannot tell. The board at line {0} of the print is so unlike that of “{1}” that it may be wrong or another array. Print only the array that “Copy this board as text” or kankan trace gives, from the start.",
		a.layout.boards[a.matched].line, p.Where(a.at)))
}
