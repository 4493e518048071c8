package debug

import (
	"slices"
	"strings"

	"kankan/engine"
	"kankan/engine/internal/scan"
)

// padding is what a program prints round its board.
type padding struct{ top, bottom, left, right int }

var paddings = [...]padding{
	{}, {bottom: 1}, {top: 1}, {1, 1, 1, 1}, {top: 1, left: 1}, {bottom: 1, right: 1},
	{1, 1, 1, 0}, {top: 1, bottom: 1}, {left: 1, right: 1}, {left: 1}, {right: 1},
}

// printed is one board of a print, without its padding.
type printed struct {
	engine.Grid
	line   int
	unsure bool // spare rows touch it, so it may begin on another line
}

// layout is one way to cut a print's rows into boards.
type layout struct {
	padding
	packed    bool
	shrinking bool // boards lose rows, which are taken for empty ones at the top
	boards    []printed
	strays    int   // rows of the right width that are in no board
	changes   []int // for each count of boards, how many of them show something new
}

// layouts returns the ways to cut a print that account for a fair share of it.
func (c *comparison) layouts(text string, board size) []*layout {
	form := &c.in.Problem.Form
	text = scan.Decode(text)
	all := cutEveryWay(readRows(text, byTokens(form, board), c.proceed), board)
	// Where most lines were read as they stand, their spaces are no cells.
	if len(all) == 0 || 2*len(all[0].boards)*board.rows < strings.Count(text, "\n") || all[0].strays >= len(all[0].boards) {
		for _, read := range [...]rowReader{bySpaces(form, board), byColumns(form, board)} {
			l := cut(readRows(text, read, c.proceed), layout{}, board)
			if slices.ContainsFunc(l.boards, func(b printed) bool { return slices.Contains(b.Cells, space) }) {
				all = append(all, l)
			}
		}
	}
	for _, l := range all {
		l.countChanges()
	}
	return all
}

func cutEveryWay(rows []row, board size) []*layout {
	var all []*layout
	for _, packed := range [...]bool{false, true} {
		for _, pad := range paddings {
			// Where a board is one row, lines that touch are boards, and not one board with its padding.
			if board.rows > 1 || pad.top+pad.bottom == 0 {
				all = append(all, cut(rows, layout{padding: pad, packed: packed}, board))
			}
		}
	}
	if plain := all[0]; plain.strays > 0 && plain.strays >= len(plain.boards) {
		if l := cut(rows, layout{shrinking: true}, board); len(l.boards) > len(plain.boards) {
			all = append(all, l)
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(l *layout) bool {
		return len(l.boards) == 0 || slices.ContainsFunc(all, l.outdoneBy)
	})
}

// outdoneBy keeps a layout from passing by leaving the wrong boards unread.
func (l *layout) outdoneBy(other *layout) bool {
	if other.shrinking || len(other.boards) <= len(l.boards) {
		return false
	}
	sameRows := l.packed == other.packed && l.left+l.right == other.left+other.right
	return 2*len(l.boards) < len(other.boards) || sameRows && other.strays < l.strays
}

func cut(rows []row, l layout, board size) *layout {
	fits := func(r row) bool { return r.packed == l.packed && len(r.cells) == board.cols+l.left+l.right }
	// Where no two rows touch, blank lines stand between rows and so end no board.
	parting := textGap
	if slices.ContainsFunc(rows, func(r row) bool { return fits(r) && r.gap == noGap }) {
		parting = blankGap
	}
	var last []row // the last block that was a board, where boards shrink
	for len(rows) > 0 {
		length := 1
		if fits(rows[0]) {
			for length < len(rows) && fits(rows[length]) && rows[length].gap < parting && rows[length].style == rows[0].style {
				length++
			}
			if block := rows[:length]; l.shrinking && continues(last, block, board) {
				l.add(block, board, false)
				last = block
			} else {
				l.addBlock(block, board)
			}
		}
		rows = rows[length:]
	}
	return &l
}

// continues reports whether a block can follow another where boards lose a row at a time.
func continues(last, block []row, board size) bool {
	if last != nil && last[0].style != block[0].style {
		return false
	}
	lost := len(last) - len(block)
	return lost == 0 || lost == 1 || len(block) == board.rows || len(block) == board.rows-1
}

// addBlock cuts rows that touch into boards.
func (l *layout) addBlock(block []row, board size) {
	height := board.rows + l.top + l.bottom
	spare := len(block) % height
	l.strays += spare
	for ; len(block) >= height; block = block[height:] {
		l.add(block[l.top:l.top+board.rows], board, spare > 0)
		l.boards[len(l.boards)-1].line = block[0].line
	}
}

func (l *layout) add(rows []row, board size, unsure bool) {
	grid := engine.NewGrid(board.rows, board.cols)
	missing := board.rows - len(rows)
	for i, r := range rows {
		copy(grid.Cells[(missing+i)*board.cols:][:board.cols], r.cells[l.left:])
	}
	l.boards = append(l.boards, printed{grid, rows[0].line, unsure})
}

// countChanges measures evidence: a repeated board adds none, and nor does a blank one at the start.
func (l *layout) countChanges() {
	l.changes = make([]int, len(l.boards)+1)
	for i, board := range l.boards {
		l.changes[i+1] = l.changes[i]
		if i == 0 && !uniform(board.Grid) || i > 0 && !l.repeats(i) {
			l.changes[i+1]++
		}
	}
}

func (l *layout) repeats(i int) bool { return i > 0 && l.boards[i].Equal(l.boards[i-1].Grid) }

func (l *layout) blank() bool { return l.changes[len(l.boards)] == 0 }

func uniform(g engine.Grid) bool { return slices.Min(g.Cells) == slices.Max(g.Cells) }

func sameShape(a, b engine.Grid) bool { return a.Rows == b.Rows && a.Cols == b.Cols }

// holds reports whether any printed value passes a test.
func (l *layout) holds(test func(value int) bool) bool {
	return slices.ContainsFunc(l.boards, func(b printed) bool { return slices.ContainsFunc(b.Cells, test) })
}
