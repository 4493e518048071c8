package view

import (
	"kankan/engine"
	"kankan/internal/session/sharing"
	"kankan/internal/ui"
	"kankan/internal/view/words"
	"kankan/internal/wire"
)

func (d *shareDialog) fileName(format string) string {
	return "kankan-" + d.session.Desk.Input.Problem.ID + "." + format
}

func (d *shareDialog) painter() sharing.Painter {
	problem := d.session.Desk.Input.Problem
	return sharing.Painter{ZeroBased: d.preferences.Locale().ZeroBased, Picture: func(f *engine.Frame) string {
		var counters []engine.Text
		for _, counter := range f.Counters {
			counters = append(counters, words.Pair.With(counter.Name, counter.Value))
		}
		heading := engine.Join(" · ", problem.Title, problem.Where(f.Position))
		return wire.Picture(f, d.text(heading), d.text(f.Caption), d.text(engine.Join("  ·  ", counters...)), d.preferences.Locale())
	}}
}

func (d *shareDialog) pngButton() *ui.Node {
	return button("#export-png", d.say(words.AsPNG), func() { d.sharing.ExportPNG(d.painter()) })
}

func (d *shareDialog) exportGIF() {
	switch _, valid := d.sharing.Rounds(); {
	case !d.session.Setup.GIF:
		d.flash(words.NoEncoder)
	case !d.session.Player.Complete() || d.session.Player.Searching():
		d.flash(words.StillWorking)
	case !valid:
		d.screen.Focus("from")
	default:
		d.sharing.ExportGIF(d.painter())
	}
}

func (d *shareDialog) exportStatus() *ui.Node {
	if long := d.sharing.Export.TooLong(); long != nil {
		return failed(d.say(words.TooManyFrames, long.Frames, long.Most, long.Fitting.From, long.Fitting.To))
	}
	return d.task(&d.sharing.Export.Task, words.MakingPicture, nil)
}

// exported shows the finished file in the page too, for browsers that refuse downloads. Until then it shows the frame.
func (d *shareDialog) exported() *ui.Node {
	file, format := d.sharing.Export.File()
	if file == nil {
		frame := d.session.Player.Frame()
		still := ui.E("k-board#still").Set("role", "img", "aria-label", d.say(words.Preview), "origin", d.origin(), ".scene", wire.Scene(frame.Scene, stillRun, 0, d.preferences.Locale()))
		return ui.E("div.still", still, ui.T("p", d.text(frame.Caption)))
	}
	name, kilobytes := d.fileName(format), (file.Bytes+999)/1000
	download := ui.T("a.button.primary#download", d.say(words.Download, name, kilobytes)).Set("href", file.URL, "download", name)
	return ui.E("div.stack#exported", ui.E("div.row", download, ui.T("span.hint", d.say(words.HoldToSave))),
		ui.E("img").Set("src", file.URL, "alt", d.say(words.Exported)))
}
