package child

import "kankan/engine/debug"

// Gap stands where the middle of a long output was left out.
const Gap = "\n[…]\n"

// sink keeps the start and the end of what a program prints, and reports when that is too much.
type sink struct {
	keep       int // bytes, at each end
	flood      func()
	start, end []byte
	total      int
}

func (s *sink) Write(p []byte) (int, error) {
	if s.total += len(p); s.total > debug.MaxOutput {
		s.flood()
		return len(p), nil
	}
	room := min(s.keep-len(s.start), len(p))
	s.start = append(s.start, p[:room]...)
	// Sliding only when it has doubled keeps the copying in proportion.
	if s.end = append(s.end, p[room:]...); len(s.end) > 2*s.keep {
		s.end = append(s.end[:0], s.end[len(s.end)-s.keep:]...)
	}
	return len(p), nil
}

func (s *sink) String() string {
	if s.total <= 2*s.keep {
		return string(s.start) + string(s.end)
	}
	return string(s.start) + Gap + string(s.end[max(len(s.end)-s.keep, 0):])
}
