package wire

import "kankan/engine"

// Picture writes one frame for the exporter: its scene, and the words round it.
func Picture(f *engine.Frame, heading, caption, counters string, locale engine.Locale) string {
	var w writer
	w.raw(`{"scene":` + Scene(f.Scene, 0, f.Index, locale))
	w.text(`,"heading":`, heading)
	w.text(`,"caption":`, caption)
	w.text(`,"counters":`, counters)
	w.raw("}")
	return string(w.out)
}
