package wire

import "kankan/engine"

// runs writes marks that stand side by side in a row and look alike as one array: the
// first one's row, column, role and style, then what finish adds. A heat map has
// thousands of marks and few runs, which makes it far quicker to write and to parse.
func (w *writer) runs(before string, count int, mark func(i int) engine.Fill, finish func(from, to int)) {
	w.raw(before)
	w.raw("[")
	for from, to := 0, 0; from < count; from = to {
		first := mark(from)
		for next := first; to < count && mark(to) == next; to++ {
			next.At.Col++
		}
		if from > 0 {
			w.raw(",")
		}
		w.open("", first.At)
		w.text(",", string(first.Role))
		w.number(",", int(first.Style))
		finish(from, to)
		w.raw("]")
	}
	w.raw("]")
}

func (w *writer) fills(before string, fills []engine.Fill) {
	w.runs(before, len(fills), func(i int) engine.Fill { return fills[i] }, func(from, to int) { w.number(",", to-from) })
}

func (w *writer) labels(before string, labels []engine.Label) {
	w.runs(before, len(labels), func(i int) engine.Fill {
		return engine.Fill{At: labels[i].At, Role: labels[i].Role, Style: labels[i].Style}
	}, func(from, to int) {
		w.list(",", to-from, func(i int) { w.text("", labels[from+i].Text) })
	})
}

func (w *writer) edges(before string, edges []engine.Edge) {
	w.list(before, len(edges), func(i int) {
		w.open("", edges[i].At)
		w.text(",", string(edges[i].Role))
		w.number(",", int(edges[i].Style))
		w.number(",", int(edges[i].Side))
		w.raw("]")
	})
}

// Edges writes edges alone, for what the page lays over a scene.
func Edges(edges []engine.Edge) string {
	var w writer
	w.edges("", edges)
	return string(w.out)
}

// Fills writes fills alone, for what the page lays over a scene.
func Fills(fills []engine.Fill) string {
	var w writer
	w.fills("", fills)
	return string(w.out)
}

// Scene writes a scene. The painter animates between neighbouring indexes of one run.
// What few scenes use is written only where it is used.
func Scene(s engine.Scene, run, index int, locale engine.Locale) string {
	w := writer{make([]byte, 0, 1024+4*len(s.Fills)+10*len(s.Labels)+128*len(s.Pieces))}
	w.number(`{"run":`, run)
	w.number(`,"index":`, index)
	w.number(`,"rows":`, s.Rows)
	w.number(`,"cols":`, s.Cols)
	w.number(`,"below":`, s.Below)
	w.number(`,"turn":`, s.Turn)
	w.cells(`,"focus":`, s.Focus)
	w.flag(`,"follow":`, s.Follow)
	w.fills(`,"fills":`, s.Fills)
	w.list(`,"lines":`, len(s.Lines), func(i int) {
		line := s.Lines[i]
		w.cells(`{"through":`, line.Through)
		w.text(`,"role":`, string(line.Role))
		w.number(`,"style":`, int(line.Style))
		w.flag(`,"arrow":`, line.Arrow)
		w.raw("}")
	})
	w.list(`,"pieces":`, len(s.Pieces), func(i int) { w.piece(&s.Pieces[i]) })
	w.labels(`,"labels":`, s.Labels)
	w.list(`,"exits":`, len(s.Exits), func(i int) {
		w.open("", s.Exits[i].To)
		w.number(",", s.Exits[i].ID)
		w.raw("]")
	})
	if len(s.Boards) > 0 {
		w.list(`,"boards":`, len(s.Boards), func(i int) { w.board(&s.Boards[i], locale) })
	}
	if len(s.Edges) > 0 {
		w.edges(`,"edges":`, s.Edges)
	}
	if len(s.Spins) > 0 {
		w.list(`,"spins":`, len(s.Spins), func(i int) { w.spin(&s.Spins[i]) })
	}
	w.mention(`,"wraps":`, s.Wraps)
	w.mention(`,"round":`, s.Round)
	w.raw("}")
	return string(w.out)
}

func (w *writer) piece(piece *engine.Piece) {
	w.number(`{"id":`, piece.ID)
	w.cell(`,"at":`, piece.At)
	w.text(`,"shape":`, string(piece.Shape))
	w.text(`,"role":`, string(piece.Role))
	w.text(`,"label":`, piece.Label)
	w.number(`,"heading":`, int(piece.Heading))
	w.cells(`,"body":`, piece.Body)
	w.cells(`,"via":`, piece.Via)
	w.flag(`,"faint":`, piece.Faint)
	w.flag(`,"pulse":`, piece.Pulse)
	if piece.Note != "" {
		w.text(`,"note":`, piece.Note)
	}
	if piece.Count > 1 {
		w.number(`,"count":`, piece.Count)
	}
	if seat := piece.Seat; seat.Of > 1 {
		w.number(`,"seat":[`, seat.Index)
		w.number(",", seat.Of)
		w.flag(",", seat.Stacked)
		w.raw("]")
	}
	if piece.Span != (engine.Cell{}) {
		w.cell(`,"span":`, piece.Span)
	}
	w.raw("}")
}

func (w *writer) board(board *engine.Board, locale engine.Locale) {
	w.cell(`{"at":`, board.At)
	w.number(`,"rows":`, board.Rows)
	w.number(`,"cols":`, board.Cols)
	if !board.Title.IsZero() {
		w.text(`,"title":`, board.Title.In(locale))
	}
	// The numbers of a turned board would run the wrong way.
	if board.Numbered && board.Turn&3 == 0 {
		w.cell(`,"first":`, board.From)
	}
	w.mention(`,"bare":`, board.Bare)
	w.raw("}")
}

func (w *writer) spin(spin *engine.Spin) {
	w.cell(`{"from":`, spin.From)
	w.number(`,"rows":`, spin.Rows)
	w.number(`,"cols":`, spin.Cols)
	w.cell(`,"to":`, spin.To)
	w.number(`,"turn":`, spin.Turn)
	w.raw("}")
}
