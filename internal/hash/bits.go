package hash

import (
	"math/bits"
	"strings"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// bitWriter packs six bits a character, the highest first.
type bitWriter struct {
	sextets []byte
	length  int
}

func (w *bitWriter) fixed(value, width int) {
	for bit := width - 1; bit >= 0; bit-- {
		if w.length%6 == 0 {
			w.sextets = append(w.sextets, 0)
		}
		w.sextets[w.length/6] |= byte(value>>bit&1) << (5 - w.length%6)
		w.length++
	}
}

// natural writes the Elias gamma code of value+1.
func (w *bitWriter) natural(value int) { w.fixed(value+1, 2*bits.Len(uint(value+1))-1) }

// signed writes 0, -1, 1, -2 and so on as the naturals 0, 1, 2, 3.
func (w *bitWriter) signed(value int) { w.natural(max(2*value, -2*value-1)) }

func (w *bitWriter) String() string {
	text := make([]byte, len(w.sextets))
	for i, sextet := range w.sextets {
		text[i] = alphabet[sextet]
	}
	return string(text)
}

// bitReader returns zeros once it has failed.
type bitReader struct {
	text   string
	next   int
	failed bool
}

func (r *bitReader) fixed(width int) int {
	value := 0
	for range width {
		if r.failed = r.failed || r.next/6 >= len(r.text); r.failed {
			return 0
		}
		value = value<<1 | strings.IndexByte(alphabet, r.text[r.next/6])>>(5-r.next%6)&1
		r.next++
	}
	return value
}

func (r *bitReader) natural() int {
	zeros := 0
	for ; r.fixed(1) == 0; zeros++ {
		if r.failed = r.failed || zeros > 40; r.failed {
			return 0
		}
	}
	return (1<<zeros | r.fixed(zeros)) - 1
}

// upTo reads a natural that something is about to be allocated or indexed by.
func (r *bitReader) upTo(most int) int {
	value := r.natural()
	if r.failed = r.failed || value > most; r.failed {
		return 0
	}
	return value
}

func (r *bitReader) signed() int {
	value := r.natural()
	return value>>1 ^ -(value & 1)
}
