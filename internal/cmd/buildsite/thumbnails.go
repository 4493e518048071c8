package main

import (
	"encoding/json"

	"kankan/engine"
	"kankan/engine/problems"
	"kankan/internal/wire"
)

// thumbnails is the picker's scenes by ID and language, so that it needs no problem's program.
func thumbnails() []byte {
	scenes := map[string]map[string]json.RawMessage{}
	for _, p := range problems.All() {
		scene := earlyScene(p)
		scenes[p.ID] = map[string]json.RawMessage{
			"ko": []byte(wire.Scene(scene, 0, 0, engine.Locale{})),
			"en": []byte(wire.Scene(scene, 0, 0, engine.Locale{English: true})),
		}
	}
	return must(json.Marshal(scenes))
}

// earlyScene is from far enough into the first example that something has happened.
func earlyScene(p *engine.Problem) engine.Scene {
	timeline := opening(p)
	return timeline.Frame(timeline.Len() / 4).Scene
}

// firstScene is what the player opens on.
func firstScene(p *engine.Problem) engine.Scene { return opening(p).Frame(0).Scene }

func opening(p *engine.Problem) *engine.Timeline {
	in := must(p.Parse(p.Examples[0].Input, nil))
	best, _ := in.Puzzle.Solve(nil)
	timeline := engine.NewTimeline(must(in.Puzzle.Start(best.Plan)))
	timeline.Grow(60)
	return timeline
}
