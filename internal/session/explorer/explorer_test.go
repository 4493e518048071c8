package explorer_test

import (
	"testing"

	"kankan/engine"
	"kankan/internal/session/explorer"
	"kankan/internal/session/player"
	"kankan/internal/session/sessiontest"
)

func TestPlacingArchers(t *testing.T) {
	_, doc := sessiontest.Document(t, "castle", "3 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 0 0 0\n")
	runner := &sessiontest.Runner{}
	p := player.New(runner)
	p.Play(doc.Good(), "", engine.Position{})
	e := explorer.New(runner, p)
	e.Prepare()
	runner.Settle()
	if ranked := e.Placements.Ranked(); len(ranked) != 20 || ranked[19].Score != 0 || e.Placements.Above(2) != 1 {
		t.Fatalf("ranked %v", ranked)
	}
	wall := func(col int) engine.Cell { return engine.Cell{Row: 3, Col: col} }
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() { e.Placements.Press(engine.Cell{}); e.Placements.Drag(wall(5)) }, "1,2,3"},
		{func() { e.Placements.Press(wall(3)) }, "1,2,4"},
		{func() { e.Placements.Press(wall(0)); e.Placements.Drag(engine.Cell{Col: 9}) }, "2,4,6"},
		{func() { e.Placements.Nudge(engine.Left) }, "2,4,5"},
		{e.BackToBest, "1,2,3"},
		{e.TakeBack, "2,4,5"},
	} {
		if step.do(); p.Plan() != step.want {
			t.Fatalf("step %d: plan %s, want %s", i, p.Plan(), step.want)
		}
	}
}
