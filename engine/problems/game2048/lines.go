package game2048

import "math/bits"

// line is gapless, a tile being its exponent. It is read eight tiles at a time, and eight zeros follow its last.
type line [maxSide + 10]uint8

// lines is a board along one axis. Lines of columns read downwards, and of rows rightwards.
type lines struct {
	tiles [maxSide]line
	count [maxSide]uint8
}

// push takes remainders only to spare the checks of bounds.
func (l *lines) push(line int, exponent uint8) {
	k := uint(line) % maxSide
	n := l.count[k]
	l.tiles[k][n%maxSide], l.count[k] = exponent, n+1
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

// runFrom counts the equal tiles from one on, of which there are three at least.
func runFrom(l *line, at int) int {
	run := 3
	for l[at+run] == l[at] {
		run++
	}
	return run
}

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
			t := in[read]
			if t == 0 {
				break
			}
			// Most runs are a pair, which needs no loop.
			run := 2
			if in[read+2] == t {
				run = runFrom(in, read)
				for j := 1; j < run/2; j++ {
					out[written+j] = t + 1
				}
				if run%2 == 1 {
					odd = append(odd, oddRun{uint8(i), uint8(written), uint8(written + run/2)})
				}
			}
			pairs := run >> 1
			out[written], merged = t+1, true
			c[t] -= int16(2 * pairs)
			c[t+1] += int16(pairs)
			read, written = read+2*pairs, written+pairs
		}
		store(out, written, 0)
		to.count[i] = uint8(written)
	}
	return merged, odd
}

// places has a bit for each tile of a line that has an exponent.
func (l *lines) places(line int, exponent uint8) (found uint64) {
	// The product gathers the top bit of each byte in its top byte.
	const gather = 0x0002040810204081
	tiles, wanted := &l.tiles[line], uint64(exponent)*eachByte
	count := int(l.count[line])
	// Most lines end within these three words, and what lies past the end is cut off below.
	found = alike(load(tiles, 0), wanted)*gather>>56 | alike(load(tiles, 8), wanted)*gather>>56<<8 | alike(load(tiles, 16), wanted)*gather>>56<<16
	for at := 24; at < count; at += 8 {
		found |= alike(load(tiles, at), wanted) * gather >> 56 << (at & 63)
	}
	return found & (1<<count - 1)
}

// cross lays the lines against one of their walls, and reads the lines across them.
func (s *search) cross(from, to *lines, end int) {
	to.count = [maxSide]uint8{}
	for i := range s.side {
		line := from.tiles[i][:from.count[i]]
		k := end * (s.side - len(line))
		// A turn of a loop costs more in WebAssembly than the work in it.
		for ; len(line) >= 4; line, k = line[4:], k+4 {
			to.push(k, line[0])
			to.push(k+1, line[1])
			to.push(k+2, line[2])
			to.push(k+3, line[3])
		}
		for j, t := range line {
			to.push(k+j, t)
		}
	}
	for k := range s.side {
		store(&to.tiles[k], int(to.count[k]), 0)
	}
}
