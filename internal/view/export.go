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
	return sharing.Painter{ZeroBased: d.preferences.Locale().ZeroBased, Camera: d.session.Camera, Picture: d.picture}
}

// picture is all that the player shows of its frame.
func (d *shareDialog) picture() string {
	problem, f := d.session.Desk.Input.Problem, d.session.Player.Frame()
	var counters []engine.Text
	for _, counter := range f.Counters {
		counters = append(counters, words.Pair.With(counter.Name, counter.Value))
	}
	main, rival := d.stage.runPictures()
	p := wire.Picture{
		Panels:  []wire.Panel{{Scene: main.scene, Overlay: main.overlay}},
		Heading: d.text(engine.Join(" · ", problem.Title, problem.Where(f.Position))),
		Caption: d.text(f.Caption), Counters: d.text(engine.Join("  ·  ", counters...)),
	}
	if rival != nil {
		p.Panels[0].Title, p.Panels[0].Tone = "✓ "+main.title, "right"
		p.Panels = append(p.Panels, wire.Panel{Scene: rival.scene, Overlay: rival.overlay, Title: rival.heading(), Tone: rival.tone})
	}
	if d.wantsTable() {
		p.Table.Head = f.Scene.Table.Head
		_, p.Table.Rows = window(&f.Scene.Table)
	}
	return p.JSON(d.preferences.Locale())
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
		main, rival := d.stage.runPictures()
		boards := ui.E("div", d.stage.board("#still", main).Set("aria-label", d.say(words.Preview)))
		if rival != nil {
			boards.Add(d.stage.board("#still-rival", rival).Set("aria-label", rival.title))
		}
		return ui.E("div.still", boards, ui.T("p", d.text(d.session.Player.Frame().Caption)))
	}
	name, kilobytes := d.fileName(format), (file.Bytes+999)/1000
	download := ui.T("a.button.primary#download", d.say(words.Download, name, kilobytes)).Set("href", file.URL, "download", name)
	return ui.E("div.stack#exported", ui.E("div.row", download, ui.T("span.hint", d.say(words.HoldToSave))),
		ui.E("img").Set("src", file.URL, "alt", d.say(words.Exported)))
}
