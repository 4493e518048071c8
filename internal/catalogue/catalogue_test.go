package catalogue

import (
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func TestAnUnknownNameIsRefusedAsTheWholeListWould(t *testing.T) {
	c := Catalogue{List(problems.All()), problems.All()[:1]}
	_, got := c.Find("nothing")
	_, want := problems.Find("nothing")
	for _, locale := range []engine.Locale{{}, {English: true}} {
		if got, want := engine.AsError(got).Text().In(locale), engine.AsError(want).Text().In(locale); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
