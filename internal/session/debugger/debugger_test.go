package debugger_test

import (
	"testing"

	"kankan/engine"
	"kankan/internal/protocol"
	"kankan/internal/session/debugger"
	"kankan/internal/session/player"
	"kankan/internal/session/sessiontest"
)

func TestAFindingKnowsWhatItWasAbout(t *testing.T) {
	const counterexample = "1\n2\n"
	store, doc := sessiontest.Document(t, "2048", "2\n2 2\n4 0\n")
	runner := &sessiontest.Runner{Replies: map[string]protocol.Message{protocol.KindStress: &protocol.Finding{Input: counterexample}}}
	stress := debugger.New(runner, player.New(runner), store, doc).Stress
	stress.Code.Type("print(0)")
	stress.Run(func() bool { return true })
	doc.Type("2\n2")
	if runner.Settle(); doc.Text() != "2\n2" || stress.Shown() || stress.Stale() {
		t.Fatalf("the input is %q", doc.Text())
	}
	if stress.Code.Type("print(0) "); !stress.Stale() || len(stress.Code.Entries()) != 2 {
		t.Error("the code that was tested must stay, and its finding be marked")
	}
	stress.Code.Type("print(0)")
	if doc.Choose(engine.Options{"moves": 10}); !stress.Stale() {
		t.Error("the finding is for 5 moves")
	}
	if stress.Open(); doc.Text() != counterexample || doc.Options()["moves"] != 5 || doc.State().Own {
		t.Errorf("opened %+v", doc.State())
	}
}
