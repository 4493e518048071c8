package sharing_test

import (
	"testing"

	"kankan/engine"
	"kankan/internal/session/player"
	"kankan/internal/session/sessiontest"
	"kankan/internal/session/sharing"
)

func TestARangeIsNeverBentToFit(t *testing.T) {
	_, doc := sessiontest.Document(t, "tail", "3 1 5\n1 2 3\n4 0 4\n4 4 4\n")
	runner := &sessiontest.Runner{}
	p := player.New(runner)
	p.Play(doc.Good(), "", engine.Position{})
	s := sharing.New(runner, p)
	for typed, want := range map[[2]string]*player.Rounds{
		{"", ""}: {From: 1, To: 5}, {"2", ""}: {From: 2, To: 5}, {" 3 ", "3"}: {From: 3, To: 3},
		{"3", "2"}: nil, {"0", ""}: nil, {"", "6"}: nil, {"1.5", ""}: nil,
	} {
		s.SetRange(typed[0], typed[1])
		if got, valid := s.Rounds(); valid != (want != nil) || valid && got != *want {
			t.Errorf("%q: got %v, valid %v", typed, got, valid)
		}
	}
}
