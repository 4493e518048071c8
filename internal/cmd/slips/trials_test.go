package main

import (
	"path/filepath"
	"testing"
	"time"

	"kankan/engine/debug"
)

// scripted prints "ok" for any input but those listed.
func scripted(outcomes map[string]debug.Outcome) debug.Program {
	return func(input string, _ time.Duration) (debug.Outcome, error) {
		if outcome, listed := outcomes[input]; listed {
			return outcome, nil
		}
		return debug.Outcome{Ending: debug.Finished, Output: " ok\r\n"}, nil
	}
}

func TestRefute(t *testing.T) {
	type script = map[string]debug.Outcome
	wrong := debug.Outcome{Ending: debug.Finished, Output: "no"}
	ok := func() string { return "ok\n" }
	for name, test := range map[string]struct {
		original, slip script
		input, fails   string
	}{
		"harmless":              {nil, nil, "", ""},
		"first failure":         {nil, script{"b": wrong, "c": {Ending: debug.Crashed}}, "b", "wrong"},
		"endless output":        {nil, script{"a": {Ending: debug.Flooded}}, "a", "timeout"},
		"original wrong too":    {script{"b": wrong}, script{"b": wrong, "c": {Ending: debug.Crashed}}, "c", "crash"},
		"original too slow too": {script{"a": {Ending: debug.TimedOut}}, script{"a": {Ending: debug.TimedOut}}, "", ""},
	} {
		judge := referee{[]trial{{"a", ok}, {"b", ok}, {"c", ok}}, scripted(test.original), time.Second, time.Hour}
		if input, fails, err := judge.refute(scripted(test.slip)); input != test.input || fails != test.fails || err != nil {
			t.Errorf("%s: got %q, %q, %v", name, input, fails, err)
		}
	}
}

func TestTrialsBeginWithLegalCases(t *testing.T) {
	const short, long, illegal = "3 3 1\n0 0 0\n0 0 0\n1 1 1\n", "3 4 1\n0 0 0 0\n0 0 0 0\n1 0 0 1\n", "2 3 1\n0 0 0\n1 1 1\n"
	cases := folderOf(t, map[string]string{"castle/a.in": long, "castle/b.in": short, "castle/c.in": illegal, "castle/b.out": "3"})
	castle, _ := findTask("castle")
	got, err := trials(castle, cases, 3)
	if err != nil || len(got) != 5 {
		t.Fatalf("got %d trials, %v", len(got), err)
	}
	if got[0].input != short || got[0].answer() != "3\n" || got[1].input != long {
		t.Errorf("got %q with answer %q, then %q", got[0].input, got[0].answer(), got[1].input)
	}
	if _, err := trials(castle, filepath.Join(cases, "absent"), 3); err == nil {
		t.Error("a missing folder of cases should be an error")
	}
}
