package debug

import (
	"slices"

	"kankan/engine"
)

// strictness is how printed values are held against true ones.
type strictness int

const (
	literal       strictness = iota // those that arise in play mean themselves too
	exact                           // the problem's own values mean themselves; others are marks
	renamed                         // any consistent labels
	occupied                        // only which cells hold something
	occupiedLoose                   // the same, where a label means both vacant and occupied
)

// lens compares boards, and remembers what each label has turned out to mean.
type lens struct {
	form       *engine.Form
	strictness strictness
	variant    int // 0, or which reprint of the board; for occupied, 1 if all vacant values count
	labels     [][2]int
}

func (l *lens) want(run engine.Run) engine.Grid {
	if l.variant > 0 && l.strictness < occupied {
		return run.(engine.Reprinter).Reprints()[l.variant-1]
	}
	return run.Board()
}

func (l *lens) brush(value int) (engine.Brush, bool) {
	for i := range l.form.Brushes {
		if l.form.Brushes[i].Value == value {
			return l.form.Brushes[i], true
		}
	}
	return engine.Brush{}, false
}

func (l *lens) native(value int) bool {
	_, painted := l.brush(value)
	_, named := l.form.Names[value]
	amounts := !l.form.Amount.IsZero() || !l.form.InPlay.IsZero()
	return painted || named && l.strictness == literal || amounts && !isSymbol(value)
}

// differences lists the cells that disagree. Labels are learnt only from a board that has none.
func (l *lens) differences(got, want engine.Grid) []engine.Cell {
	var cells []engine.Cell
	known := len(l.labels)
	for i, value := range got.Cells {
		if !l.agrees(value, want.Cells[i]) {
			cells = append(cells, engine.Cell{Row: i / got.Cols, Col: i % got.Cols})
		}
	}
	if len(cells) > 0 {
		l.labels = l.labels[:known]
	}
	return cells
}

func (l *lens) agrees(got, want int) bool {
	blank := l.form.Brushes[0].Value
	if l.strictness >= occupied {
		gotBrush, _ := l.brush(got)
		wantBrush, _ := l.brush(want)
		if got == blank || got == symbols+'.' || got == symbols+'∅' || gotBrush.Vacant && l.variant == 1 {
			return wantBrush.Vacant
		}
		return !wantBrush.Vacant || l.strictness == occupiedLoose && got == want
	}
	if got == blank || l.strictness <= exact && l.native(got) {
		return got == want
	}
	blanks := 0
	for _, label := range l.labels {
		if label[0] == got {
			return label[1] == want
		}
		if label[1] == blank {
			blanks++
		}
	}
	// Two of the problem's own values that stand for one thing are an error, not a renaming.
	if l.native(got) && (want == blank || slices.ContainsFunc(l.labels, func(label [2]int) bool { return label[1] == want && l.native(label[0]) })) {
		return false
	}
	if len(l.labels) == maxLabels || want == blank && blanks == maxBlanks {
		return false
	}
	l.labels = append(l.labels, [2]int{got, want})
	return true
}

// With no bound on the marks for an empty cell, any numbers at all would pass for an empty board.
const maxLabels, maxBlanks = 400, 3

func (l *lens) notes() []engine.Text {
	if l.strictness >= occupied {
		return []engine.Text{engine.Say("값이 문제의 값과 맞지 않아 어느 칸이 차 있는지만 비교했습니다.",
			"The values do not match the problem's, so only which cells are occupied was compared.")}
	}
	if l.variant > 0 {
		return append([]engine.Text{engine.Say("입력과 다른 표기(번호를 매기거나 일부를 뺀 격자)로 보고 비교했습니다.",
			"The boards were read in another notation than the input's, with things numbered or left out.")}, l.unchecked()...)
	}
	var meanings []engine.Text
	for _, label := range l.labels {
		if label[0] != label[1] && len(meanings) < 8 {
			meanings = append(meanings, engine.Plain(spell(l.form, label[0])+" → "+l.form.Spell(label[1])))
		}
	}
	if len(meanings) == 0 {
		return nil
	}
	return []engine.Text{engine.Say("값을 이렇게 바꿔 읽었습니다: {0}.", "These labels were read as: {0}.", engine.Join(", ", meanings...))}
}

// unchecked names the marks that passed for an empty cell.
func (l *lens) unchecked() []engine.Text {
	var marks []engine.Text
	for _, label := range l.labels {
		if label[1] == l.form.Brushes[0].Value {
			marks = append(marks, engine.Plain(spell(l.form, label[0])))
		}
	}
	if marks == nil {
		return nil
	}
	return []engine.Text{engine.Say("다음 표시는 빈칸으로 보았고, 그 위치는 검사하지 않았습니다: {0}.",
		"These marks were taken for empty cells, and their places went unchecked: {0}.", engine.Join(", ", marks...))}
}

// sameCensus reports whether two boards hold the same values equally often.
func sameCensus(a, b engine.Grid) bool {
	a, b = a.Clone(), b.Clone()
	slices.Sort(a.Cells)
	slices.Sort(b.Cells)
	return a.Equal(b)
}

// mostlyAlike reports whether most occupied cells of a board were printed with their own values.
func (l *lens) mostlyAlike(got, want engine.Grid) bool {
	same, all := 0, 0
	for i, value := range want.Cells {
		if brush, _ := l.brush(value); !brush.Vacant {
			all++
			if got.Cells[i] == value {
				same++
			}
		}
	}
	return 5*same >= 3*all
}
