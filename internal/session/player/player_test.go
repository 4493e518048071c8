package player_test

import (
	"testing"

	"kankan/engine"
	"kankan/internal/session/player"
	"kankan/internal/session/sessiontest"
)

// begin returns a player whose run is worked out only as the test allows.
func begin(t *testing.T, id, text string) (*player.Player, *sessiontest.Runner) {
	_, doc := sessiontest.Document(t, id, text)
	runner := &sessiontest.Runner{Tick: 10}
	p := player.New(runner)
	if p.Play(doc.Good(), "", engine.Position{}); p.Complete() && !p.Searching() {
		t.Fatal("the run is complete already")
	}
	return p, runner
}

const long = "3 1 900\n1 2 3\n4 0 4\n4 4 4\n"

func TestAJumpWaitsForTheRun(t *testing.T) {
	for name, c := range map[string]struct {
		id, text string
		jump     func(*player.Player)
		index    int
		overshot bool
	}{
		"a round":          {"tail", long, func(p *player.Player) { p.SeekRound(700) }, 2098, false},
		"past the end":     {"tail", long, func(p *player.Player) { p.SeekRound(6000) }, 2700, true},
		"the end":          {"tail", long, (*player.Player).SeekEnd, 2700, false},
		"a frame":          {"tail", long, func(p *player.Player) { p.Seek(999) }, 999, false},
		"the later of two": {"tail", long, func(p *player.Player) { p.SeekEnd(); p.Seek(2) }, 2, false},
		"the next gain":    {"snake", "99\n1\n1 90\n1\n999 D\n", (*player.Player).SeekNextGain, 89, false},
		"during a search":  {"castle", "3 3 1\n1 0 0\n0 0 0\n0 0 0\n", func(p *player.Player) { p.SeekRound(2) }, 4, false},
	} {
		p, runner := begin(t, c.id, c.text)
		c.jump(p)
		if runner.Settle(); p.Index() != c.index || p.Overshot() != c.overshot || p.Jumping() {
			t.Errorf("%s: at %d, overshot %v", name, p.Index(), p.Overshot())
		}
	}
}

func TestPlaybackLoopsItsRounds(t *testing.T) {
	p, runner := begin(t, "tail", long)
	runner.Settle()
	p.Loop(&player.Rounds{From: 2, To: 2})
	p.Toggle()
	for _, want := range []int{3, 4, 5, 6, 3, 4} {
		if p.Index() != want {
			t.Fatalf("at %d, want %d", p.Index(), want)
		}
		p.Tick()
	}
}
