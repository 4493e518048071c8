package main

import (
	"fmt"
	"os"
	"time"

	"kankan/engine"
)

// meter shows progress: in place on a terminal, and a line now and then elsewhere.
type meter struct {
	*cli
	last  time.Time
	width int
}

func (m *meter) show(text engine.Text) {
	terminal, interval := false, 2*time.Second
	if file, ok := m.errs.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			terminal, interval = true, 100*time.Millisecond
		}
	}
	if time.Since(m.last) < interval {
		return
	}
	if m.last = time.Now(); !terminal {
		m.warn(text)
		return
	}
	m.clear()
	m.width, _ = fmt.Fprint(m.errs, m.text(text))
}

func (m *meter) clear() {
	if m.width > 0 {
		fmt.Fprintf(m.errs, "\r%*s\r", m.width, "")
	}
}
