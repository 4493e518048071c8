package remarks

import (
	"strings"
	"testing"

	"kankan/engine"
	"kankan/internal/subject"
)

func TestRead(t *testing.T) {
	notes, setup := Read("library 1 numpy\n\nunknown 2 x\ninput-file 3 내 입력 {0}.txt\nmodule 7 scipy\nsyntax 9 bad")
	if len(notes) != 2 || notes[0].Kind != subject.Warning || notes[1].Kind != subject.Adapted || notes[1].Line != 3 {
		t.Fatalf("%+v", notes)
	}
	if text := notes[1].Text.In(engine.Locale{}); !strings.HasPrefix(text, "내 입력 {0}.txt 파일") {
		t.Error(text)
	}
	if setup == nil || setup.Line != 7 || !strings.Contains(setup.Error(), "scipy") {
		t.Errorf("%+v", setup)
	}
	if notes, setup := Read(""); notes != nil || setup != nil {
		t.Errorf("%+v, %+v", notes, setup)
	}
}
