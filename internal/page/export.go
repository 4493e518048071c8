package page

import (
	"kankan/engine"
	"kankan/internal/jobs"
	"kankan/internal/ui"
	"kankan/internal/wire"
)

// A GIF is bounded in frames, to stay under GitHub's 10 MB, and in scene data, to keep memory low.
const (
	gifFrames     = 200
	gifSceneBytes = 6 << 20
)

func (a *App) fileName(format string) string { return "kankan-" + a.doc.problem.ID + "." + format }

// picture is what the exporter needs of one frame: scene, heading, caption and counters.
func (a *App) picture(f engine.Frame) []string {
	var counters []engine.Text
	for _, counter := range f.Counters {
		counters = append(counters, engine.Say("{0} {1}", "{0} {1}", counter.Name, counter.Value))
	}
	problem := a.doc.problem
	return []string{wire.Scene(f.Scene, 0, f.Index), a.text(engine.Join(" · ", problem.Title, problem.Where(f.Position))), a.text(f.Caption), a.text(engine.Join("  ·  ", counters...))}
}

func (a *App) export(format string, pictures []string) {
	s := &a.sharing
	a.task(&s.export, "export", append([]string{format, a.origin()}, pictures...), func(reply []string) {
		s.file = []string{reply[0], a.fileName(format), reply[1]}
	})
}

func (a *App) exportPNG() { a.export("png", a.picture(a.player.frame)) }

func (a *App) exportGIF() {
	s, t := &a.sharing, a.player.timeline
	s.export.stop()
	switch {
	case !a.setup.GIF:
		s.export.failure = engine.Say("이 빌드에는 GIF 인코더가 없습니다. npm이 있는 곳에서 다시 빌드하세요.", "This build has no GIF encoder. Build again where npm exists.")
		return
	case !a.player.complete:
		s.export.failure = engine.Say("아직 계산 중입니다. 끝난 뒤에 다시 눌러 주세요.", "The run is still being worked out. Try again when it is done.")
		return
	}
	from, to, _ := a.chosenRounds()
	first, last := a.framesOf(from, to)
	if most := max(2, min(gifFrames, gifSceneBytes/len(a.picture(t.Frame(last))[0]))); last-first >= most {
		s.export.failure = engine.Say("장면 {0}개는 GIF로 만들기에 너무 깁니다(최대 {1}개). 회차 범위를 좁혀 주세요. 예: {2}–{3}",
			"{0} frames are too many for a GIF (at most {1}). Choose a range of rounds, such as {2} to {3}.", last-first+1, most, from, max(from, t.Frame(first+most-1).Round-1))
		return
	}
	cancelled := false
	s.export.cancel = func() { cancelled = true }
	var pictures []string
	var gather func()
	gather = func() {
		for start := jobs.Now(); !cancelled && first <= last && jobs.Now()-start < growSlice; first++ {
			pictures = append(pictures, a.picture(t.Frame(first))...)
		}
		if !cancelled && first > last {
			a.export("gif", pictures)
		} else if !cancelled {
			a.after(0, gather)
		}
	}
	gather()
}

// exportView shows the finished file in the page too, for browsers that refuse downloads.
func (a *App) exportView() *ui.Node {
	s := &a.sharing
	if busy := a.workView(&s.export, a.say("그림을 만드는 중", "Making the picture"), nil); busy != nil || s.file == nil {
		return busy
	}
	return ui.E("div.stack#exported",
		ui.E("div.row", ui.T("a.button.primary#download", a.say("{0} 내려받기 ({1} KB)", "Download {0} ({1} KB)", s.file[1], (jobs.Int(s.file[2])+999)/1000)).Set("href", s.file[0], "download", s.file[1]),
			ui.T("span.hint", a.say("내려받기가 안 되면 그림을 길게 눌러 저장하세요.", "If the download is refused, press and hold the picture to save it."))),
		ui.E("img").Set("src", s.file[0], "alt", a.say("내보낸 그림", "The exported picture")))
}
