package paint

import (
	"testing"

	"kankan/engine"
)

func TestMarksThatShareACellAllShow(t *testing.T) {
	at := engine.Cell{Row: 2, Col: 2}
	for name, add := range map[string]func(*engine.Scene, engine.Role){
		"note":    func(s *engine.Scene, role engine.Role) { s.Label(role, engine.Soft, at, "2") },
		"badge":   func(s *engine.Scene, role engine.Role) { s.Label(role, engine.Outline, at, "2") },
		"frame":   func(s *engine.Scene, role engine.Role) { s.Fill(role, engine.Outline, at) },
		"contour": func(s *engine.Scene, role engine.Role) { s.Fill(role, engine.Contour, at) },
	} {
		scene, roles := engine.Scene{Rows: 5, Cols: 5}, []engine.Role{engine.Good, engine.Bad, engine.Warn}
		for _, role := range roles {
			add(&scene, role)
		}
		card := Card("t", "", nil, scene)
		for _, role := range roles {
			pixels := 0
			for i := range 630 * 700 {
				if card.RGBAAt(i%700, i/700) == colour(role) {
					pixels++
				}
			}
			if pixels < 100 {
				t.Errorf("the %s %s has %d pixels", role, name, pixels)
			}
		}
	}
}
