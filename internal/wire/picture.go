package wire

import "kankan/engine"

// Picture is one frame for the exporter: its boards, and the words round them.
type Picture struct {
	Panels                     []Panel
	Heading, Caption, Counters string
	Table                      engine.Table
}

// Panel is one board of a picture.
type Panel struct {
	Scene       string // from Scene
	Overlay     []engine.Fill
	Title, Tone string
}

// JSON is Frame in web/src/workers/card.js.
func (p *Picture) JSON(locale engine.Locale) string {
	var w writer
	w.list(`{"panels":`, len(p.Panels), func(i int) {
		w.raw(`{"scene":` + p.Panels[i].Scene)
		w.fills(`,"overlay":`, p.Panels[i].Overlay)
		w.text(`,"title":`, p.Panels[i].Title)
		w.text(`,"tone":`, p.Panels[i].Tone)
		w.raw("}")
	})
	w.text(`,"heading":`, p.Heading)
	w.text(`,"caption":`, p.Caption)
	w.text(`,"counters":`, p.Counters)
	texts := func(before string, all []engine.Text) {
		w.list(before, len(all), func(i int) { w.text("", all[i].In(locale)) })
	}
	texts(`,"head":`, p.Table.Head)
	w.list(`,"rows":`, len(p.Table.Rows), func(i int) {
		texts(`{"cells":`, p.Table.Rows[i].Cells)
		w.text(`,"role":`, string(p.Table.Rows[i].Role))
		w.flag(`,"lit":`, p.Table.Rows[i].Lit)
		w.raw("}")
	})
	w.raw("}")
	return string(w.out)
}
