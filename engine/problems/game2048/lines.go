package game2048

// lines is a board as gapless lines along one axis, a tile being its exponent.
// A zero follows each line. Lines of columns read downwards, and of rows rightwards.
type lines struct {
	tiles [maxSide][maxSide + 2]uint8
	count [maxSide]uint8
}

func (l *lines) push(line int, exponent uint8) {
	l.tiles[line][l.count[line]] = exponent
	l.count[line]++
}

// mergeFront merges each line from its front. It is lopsided if merging from
// the back could give other lines, which takes three equal tiles in a row.
func (s *search) mergeFront(from, to *lines, c *census) (merged, lopsided bool) {
	for i := range s.side {
		in, out := &from.tiles[i], &to.tiles[i]
		count, n := int(from.count[i]), 0
		for j := 0; j < count; j++ {
			t := in[j]
			if t == in[j+1] {
				run := 2
				for in[j+run] == t {
					run++
				}
				pairs := run / 2
				c[t] -= int16(2 * pairs)
				c[t+1] += int16(pairs)
				merged, lopsided = true, lopsided || run%2 == 1
				for range pairs {
					out[n] = t + 1
					n++
				}
				j += 2*pairs - 1
				continue
			}
			out[n] = t
			n++
		}
		out[n], to.count[i] = 0, uint8(n)
	}
	return merged, lopsided
}

// mergeBack merges each line from its back: an odd run keeps its first tile.
func (s *search) mergeBack(from, to *lines) {
	for i := range s.side {
		in, out := &from.tiles[i], &to.tiles[i]
		count, n := int(from.count[i]), 0
		for j := 0; j < count; {
			t, run := in[j], 1
			for in[j+run] == t {
				run++
			}
			out[n] = t
			n += run & 1
			for range run / 2 {
				out[n] = t + 1
				n++
			}
			j += run
		}
		out[n], to.count[i] = 0, uint8(n)
	}
}

// cross lays the lines against one of their walls, and reads the lines across them.
func (s *search) cross(from, to *lines, end int) {
	to.count = [maxSide]uint8{}
	for i := range s.side {
		line := from.tiles[i][:from.count[i]]
		offset := end * (s.side - len(line))
		for j, t := range line {
			k := (offset + j) % maxSide
			n := to.count[k]
			to.tiles[k][n%maxSide] = t
			to.count[k] = n + 1
		}
	}
	for k := range s.side {
		to.tiles[k][to.count[k]] = 0
	}
}
