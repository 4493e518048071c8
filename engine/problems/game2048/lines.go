package game2048

import "math/bits"

// line is gapless, a tile being its exponent. It is read eight tiles at a time, and eight zeros follow its last.
type line [maxSide + 10]uint8

// lines is a board along one axis. Lines of columns read downwards, and of rows rightwards.
type lines struct {
	tiles [maxSide]line
	count [maxSide]uint8
}

func (l *lines) push(line int, exponent uint8) {
	l.tiles[line][l.count[line]] = exponent
	l.count[line]++
}

// load and store each compile to one instruction.
func load(l *line, at int) uint64 {
	b := (*[8]byte)(l[at:])
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

func store(l *line, at int, w uint64) {
	b := (*[8]byte)(l[at:])
	b[0], b[1], b[2], b[3] = byte(w), byte(w>>8), byte(w>>16), byte(w>>24)
	b[4], b[5], b[6], b[7] = byte(w>>32), byte(w>>40), byte(w>>48), byte(w>>56)
}

const eachByte = 0x0101010101010101

// alike has the top bit of each byte in which two words agree. No exponent has that bit itself.
func alike(a, b uint64) uint64 { return (0x80*eachByte - (a ^ b)) & (0x80 * eachByte) }

// oddRun is where a run of three, five or more equal tiles lies once it has merged from the front.
type oddRun struct{ line, first, last uint8 }

// merge merges each line from its front, and appends its odd runs to a list.
func (s *search) merge(from, to *lines, c *census, odd []oddRun) (merged bool, _ []oddRun) {
	for i := range s.side {
		in, out := &from.tiles[i], &to.tiles[i]
		read, written := 0, 0
		for {
			eight := load(in, read)
			store(out, written, eight)
			unmerged := bits.TrailingZeros64(alike(eight, load(in, read+1))) / 8
			if read, written = read+unmerged, written+unmerged; unmerged == 8 {
				continue
			}
			t, first := in[read], written
			if t == 0 {
				break
			}
			for ; in[read] == t && in[read+1] == t; read, written = read+2, written+1 {
				out[written] = t + 1
				c[t] -= 2
				c[t+1]++
			}
			if merged = true; in[read] == t {
				odd = append(odd, oddRun{uint8(i), uint8(first), uint8(written)})
			}
		}
		store(out, written, 0)
		to.count[i] = uint8(written)
	}
	return merged, odd
}

// turnBack makes lines that merged from the front into those that merged from the back: an odd run keeps its first tile, not its last.
func (l *lines) turnBack(odd []oddRun) {
	for _, run := range odd {
		tiles := &l.tiles[run.line]
		tiles[run.first], tiles[run.last] = tiles[run.last], tiles[run.first]
	}
}

// places has a bit for each tile of a line that has an exponent.
func (l *lines) places(line int, exponent uint8) (found uint64) {
	// The product gathers the top bit of each byte in its top byte.
	const gather = 0x0002040810204081
	tiles, wanted := &l.tiles[line], uint64(exponent)*eachByte
	for at := 0; at < int(l.count[line]); at += 8 {
		found |= alike(load(tiles, at), wanted) * gather >> 56 << (at & 63)
	}
	return found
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
		store(&to.tiles[k], int(to.count[k]), 0)
	}
}
