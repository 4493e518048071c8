package explorer_test

import (
	"slices"
	"testing"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/explorer"
	"kankan/internal/session/player"
	"kankan/internal/session/sessiontest"
)

func explore(in *engine.Input, plan string, runner *sessiontest.Runner) (*explorer.Explorer, *player.Player) {
	p := player.New(runner)
	p.Play(in, plan, engine.Position{})
	p.NeedAnswer()
	e := explorer.New(runner, p)
	e.Prepare()
	runner.Settle()
	return e, p
}

func TestPlacingArchers(t *testing.T) {
	_, doc := sessiontest.Document(t, "castle", "3 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 1 1 0 0 0\n")
	e, p := explore(doc.Good(), "3, 1,2", &sessiontest.Runner{})
	if f := e.Fork(); len(f.Ranked) != 20 || f.Answers[f.Ranked[19]] != 0 || f.Ahead(2) != 1 {
		t.Fatalf("ranked %v", f.Ranked)
	}
	wall := func(col int) engine.Cell { return engine.Cell{Row: 3, Col: col} }
	for i, step := range []struct {
		do   func()
		want string
	}{
		{func() { e.Press(engine.Cell{}); e.Drag(wall(5)) }, "3, 1,2"},
		{func() { e.Press(wall(3)) }, "1,2,4"},
		{func() { e.Press(wall(0)); e.Drag(engine.Cell{Col: 9}) }, "2,4,6"},
		{func() { e.Nudge(engine.Left) }, "2,4,5"},
		{func() { e.Nudge(engine.Down); e.Nudge(engine.Left) }, "1,4,5"},
		{e.BackToBest, "1,2,3"},
		{e.TakeBack, "1,4,5"},
	} {
		if step.do(); p.Plan() != step.want {
			t.Fatalf("step %d: plan %s, want %s", i, p.Plan(), step.want)
		}
	}
}

// jumps is neither a Placer nor a Mover: each step picks one of the first row's cells, and less is better.
type jumps struct{ engine.Puzzle }

func (jumps) Fork(plan string, at engine.Position) string { return plan[:min(at.Round, len(plan))] }
func (jumps) Name(plan string) engine.Text                { return engine.Plain(plan) }

func (jumps) Rate(string, engine.Watch) (engine.Solution, []int, bool) {
	return engine.Solution{}, nil, false
}

func (jumps) Choices(fork string) (choices []engine.Choice) {
	for col, letter := range "URD" {
		at := engine.Position{Round: len(fork) + 1, Phase: "move"}
		choices = append(choices, engine.Choice{Plan: fork + string(letter), At: at, Cells: []engine.Cell{{Col: col}}})
	}
	return choices
}

func TestAChooserOfItsOwn(t *testing.T) {
	_, doc := sessiontest.Document(t, "2048", "3\n2 2 0\n4 0 0\n0 0 0\n")
	in := *doc.Good()
	in.Puzzle = jumps{in.Puzzle}
	ratings := &protocol.Ratings{Best: protocol.Solution{Answer: 3}, Answers: []int{-1, 9, 3}}
	e, p := explore(&in, "U", &sessiontest.Runner{Replies: map[string]protocol.Message{protocol.KindRate: ratings}})
	if !slices.Equal(e.Fork().Ranked, []int{2, 1, 0}) || e.Current() != 0 || !e.Stepwise() || e.Steers() {
		t.Fatalf("ranked %v, playing %d", e.Fork().Ranked, e.Current())
	}
	e.Press(engine.Cell{Col: 1})
	e.Drag(engine.Cell{Col: 0})
	if e.Press(engine.Cell{Col: 2}); p.Plan() != "RD" || p.Frame().Round != 2 {
		t.Errorf("plan %q at round %d", p.Plan(), p.Frame().Round)
	}
}
