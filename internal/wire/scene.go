package wire

import "kankan/engine"

// Marks that stand side by side in a row and look alike are one array: the first one's row, column, role
// and style, and then their count or their texts. A heat map has thousands of marks, so these
// functions append to a slice of their own, which spares a write barrier and a call for each number.

func appendMark(out []byte, at engine.Cell, role engine.Role, style engine.Style) []byte {
	if out[len(out)-1] != '[' {
		out = append(out, ',')
	}
	out = appendNumber(append(appendNumber(append(out, '['), at.Row), ','), at.Col)
	return append(appendText(append(out, ','), string(role)), ',', byte('0'+style), ',')
}

func (w *writer) fills(before string, fills []engine.Fill) {
	out := append(append(w.out, before...), '[')
	for len(fills) > 0 {
		first, n := &fills[0], 1
		for ; n < len(fills); n++ {
			if f := &fills[n]; f.At.Col != first.At.Col+n || f.At.Row != first.At.Row || f.Style != first.Style || f.Role != first.Role {
				break
			}
		}
		out, fills = append(appendNumber(appendMark(out, first.At, first.Role, first.Style), n), ']'), fills[n:]
	}
	w.out = out
	w.raw("]")
}

func (w *writer) labels(before string, labels []engine.Label) {
	out := append(append(w.out, before...), '[')
	for len(labels) > 0 {
		first, n := &labels[0], 1
		out = appendText(append(appendMark(out, first.At, first.Role, first.Style), '['), first.Text)
		for ; n < len(labels); n++ {
			if l := &labels[n]; l.At.Col != first.At.Col+n || l.At.Row != first.At.Row || l.Style != first.Style || l.Role != first.Role {
				break
			}
			out = appendText(append(out, ','), labels[n].Text)
		}
		out, labels = append(out, ']', ']'), labels[n:]
	}
	w.out = out
	w.raw("]")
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
	w := writer{make([]byte, 0, 1024+16*len(s.Fills)+20*len(s.Labels)+100*len(s.Pieces))}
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
	if len(piece.Body) > 0 {
		w.cells(`,"body":`, piece.Body)
	}
	if len(piece.Via) > 0 {
		w.cells(`,"via":`, piece.Via)
	}
	w.mention(`,"faint":`, piece.Faint)
	w.mention(`,"pulse":`, piece.Pulse)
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
