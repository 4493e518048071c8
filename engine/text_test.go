package engine

import "testing"

func TestParticlesFollowTheSoundBeforeThem(t *testing.T) {
	for want, arg := range map[string]any{
		"1이 1을 1로": 1, "2가 2를 2로": 2, "3이 3을 3으로": 3, "9가 9를 9로": 9, "20이 20을 20으로": 20, "128이 128을 128로": 128,
		"(1, 5)가 (1, 5)를 (1, 5)로": Cell{0, 4}, "벽이 벽을 벽으로": "벽", "구슬이 구슬을 구슬로": "구슬", "사과가 사과를 사과로": "사과", "‘LU’가 ‘LU’를 ‘LU’로": "‘LU’",
	} {
		if got := Say("{0}{이} {0}{을} {0}{로}", "", arg).In(Locale{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := Say("{0}{은}", "", Cell{0, 2}).In(Locale{ZeroBased: true}); got != "(0, 2)는" {
		t.Errorf("counting from 0: got %q", got)
	}
}

func TestTemplates(t *testing.T) {
	for want, text := range map[string]Text{
		"1 kill, 2 kills": Say("", "{0} {0|kill|kills}, {1} {1|kill|kills}", 1, 2),
		"found {1}{이}":    Say("", "found {0}", "{1}{이}", 7),
		"10 is ten":       Say("", "{10} {10|are|is} {11}", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, "ten"),
		"a · b":           Join(" · ", Plain("a"), Text{}, Plain("b")),
		"(1, 1), (1, 1), (1, 1), (1, 1) and 2 more": Say("", "{0}", make([]Cell, 6)),
	} {
		if got := text.In(Locale{English: true}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
