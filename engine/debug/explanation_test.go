package debug

import (
	"strings"
	"testing"
	"time"

	"kankan/engine"
)

func TestExplainNamesWhatItHadNoTimeFor(t *testing.T) {
	// Millions of plans for most mistakes, so no machine finishes in the budget.
	in := tenMoves(t, "2048-explain.in")
	e, err := ExplainWithin(in, "3", time.Millisecond, nil)
	verdict := e.Verdict().In(english)
	if err != nil || !hasID(e.Unchecked, "far-pair") || !strings.Contains(verdict, "The far pair merges") || strings.Contains(verdict, "No known mistake") {
		t.Errorf("%v: %s", err, verdict)
	}
	if _, err := ExplainWithin(in, "3", time.Hour, func(p engine.Progress) bool { return p.Total == 0 }); err == nil {
		t.Error("it was not cancelled")
	}
}

func TestExplainInTimeChecksEveryMistake(t *testing.T) {
	e, err := ExplainWithin(input(t, "castle", "3 3 2\n0 0 0\n0 0 0\n0 1 0\n"), "3", time.Hour, nil)
	if err != nil || len(e.Unchecked) > 0 || !hasID(e.Suspects, "double-count") || strings.Contains(e.Verdict().In(english), "not checked") {
		t.Errorf("%v: %+v", err, e)
	}
}

func TestAShortAnswerIsToldHowManyNumbersItNeeds(t *testing.T) {
	if got := VerdictOn("1\n4 1\n", "1", 0).In(english); !strings.Contains(got, "has 3 numbers") {
		t.Error(got)
	}
}
