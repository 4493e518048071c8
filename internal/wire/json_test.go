package wire

import (
	"strings"
	"testing"

	"kankan/engine"
)

func TestARunEndsWhereTheMarksDiffer(t *testing.T) {
	var scene engine.Scene
	mark := func(row, col int, role engine.Role, style engine.Style, text string) {
		scene.Fill(role, style, engine.Cell{Row: row, Col: col})
		scene.Label(role, style, engine.Cell{Row: row, Col: col}, text)
	}
	mark(0, 0, "a", engine.Solid, "1")
	mark(0, 1, "a", engine.Solid, `"`)
	mark(0, 2, "b", engine.Solid, "role")
	mark(0, 3, "b", engine.Soft, "style")
	mark(0, 5, "b", engine.Soft, "gap")
	mark(1, 6, "b", engine.Soft, "row")
	mark(1, 6, "b", engine.Soft, "again")
	got := Scene(scene, 0, 0, engine.Locale{})
	for _, want := range []string{
		`"fills":[[0,0,"a",0,2],[0,2,"b",0,1],[0,3,"b",1,1],[0,5,"b",1,1],[1,6,"b",1,1],[1,6,"b",1,1]],`,
		`"labels":[[0,0,"a",0,["1","\u0022"]],[0,2,"b",0,["role"]],[0,3,"b",1,["style"]],[0,5,"b",1,["gap"]],[1,6,"b",1,["row"]],[1,6,"b",1,["again"]]],`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s\nwant it to hold %s", got, want)
		}
	}
}
