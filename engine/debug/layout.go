package debug

import (
	"slices"

	"kankan/engine"
)

// padding is what a program prints round its board.
type padding struct{ top, bottom, left, right int }

var paddings = [...]padding{{}, {bottom: 1}, {top: 1}, {1, 1, 1, 1}, {top: 1, left: 1}, {bottom: 1, right: 1}, {1, 1, 1, 0}, {top: 1, bottom: 1}, {left: 1, right: 1}}

// printed is one board of a print, without its padding.
type printed struct {
	engine.Grid
	line int
}

// layout is one way to cut a print's rows into boards.
type layout struct {
	padding
	boards []printed
	strays int // rows of the right width that are in no board
}

// layouts returns the ways that account for a fair share of the print.
func layouts(rows []row, height, width int) []layout {
	var all []layout
	most := 0
	for _, pad := range paddings {
		for _, packed := range [...]bool{false, true} {
			if l := cut(rows, pad, packed, height, width); len(l.boards) > 0 {
				all, most = append(all, l), max(most, len(l.boards))
			}
		}
	}
	return slices.DeleteFunc(all, func(l layout) bool { return 2*len(l.boards) < most })
}

func cut(rows []row, pad padding, packed bool, height, width int) layout {
	l := layout{padding: pad}
	fits := func(r row) bool { return r.packed == packed && len(r.cells) == width+pad.left+pad.right }
	// Where no two rows touch, blank lines stand between rows and so end no board.
	parting := textGap
	if slices.ContainsFunc(rows, func(r row) bool { return fits(r) && r.gap == noGap }) {
		parting = blankGap
	}
	var run []row
	for _, r := range rows {
		if !fits(r) || r.gap >= parting {
			l.strays, run = l.strays+len(run), run[:0]
		}
		if fits(r) {
			run = append(run, r)
		}
		if len(run) == height+pad.top+pad.bottom {
			board := engine.Grid{Rows: height, Cols: width, Cells: make([]int, 0, height*width)}
			for _, kept := range run[pad.top : pad.top+height] {
				board.Cells = append(board.Cells, kept.cells[pad.left:pad.left+width]...)
			}
			l.boards, run = append(l.boards, printed{board, run[0].line}), run[:0]
		}
	}
	l.strays += len(run)
	return l
}

func (l layout) notes() []engine.Text {
	first := l.boards[0]
	notes := []engine.Text{engine.Say("{1}×{2} 격자 {0}개를 찾았습니다.", "Found {0} {0|board|boards} of {1}×{2}.", len(l.boards), first.Rows, first.Cols)}
	switch l.padding {
	case padding{}:
	case padding{bottom: 1}:
		notes = append(notes, engine.Say("격자마다 맨 아래의 한 줄은 덧붙인 줄로 보고 뺐습니다.", "An extra row under each board was left out."))
	case padding{top: 1}:
		notes = append(notes, engine.Say("격자마다 바로 위의 한 줄은 다른 값으로 보고 뺐습니다.", "A line of numbers above each board was left out."))
	default:
		notes = append(notes, engine.Say("격자 둘레의 여분 칸은 뺐습니다.", "The padding round each board was left out."))
	}
	if l.strays > 0 {
		notes = append(notes, engine.Say("온전한 격자를 이루지 못한 {0}줄은 검사하지 않았습니다.", "{0} {0|row that makes|rows that make} no whole board went unchecked.", l.strays))
	}
	return notes
}
