package problems_test

import (
	"maps"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

func TestAProblemIsFoundByIDOrNumber(t *testing.T) {
	for _, c := range []struct {
		name, id string
		options  engine.Options
	}{
		{"castle", "castle", nil},
		{"17135", "castle", nil},
		{"3190", "snake", nil},
		{"2048", "2048", nil},
		{"12100", "2048", engine.Options{"moves": 5}},
		{"12094", "2048", engine.Options{"moves": 10}},
	} {
		p, err := problems.Find(c.name)
		if err != nil || p.ID != c.id {
			t.Fatalf("%s: %v", c.name, err)
		}
		// The second round shows that the first one's options were a copy.
		for range 2 {
			options, ok := p.Named(c.name)
			if !ok || options == nil || !maps.Equal(options, c.options) {
				t.Fatalf("%s stands for %v", c.name, options)
			}
			options["moves"] = 1
		}
	}
	for _, name := range []string{"", "1713", "2022", "1", "12100, 12094", "Samsung 2022 H1 PM 1"} {
		if p, err := problems.Find(name); err == nil {
			t.Errorf("%q found %s", name, p.ID)
		}
	}
}
