package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"kankan/engine"
)

func TestRareFeaturesAreWrittenOnlyWhereTheyAreUsed(t *testing.T) {
	at := engine.Cell{Row: 1, Col: 2}
	plain := Scene(engine.Scene{Pieces: []engine.Piece{{Count: 1, Seat: engine.Seat{Of: 1}}}}, 0, 0, engine.Locale{})
	full := Scene(engine.Scene{
		Pieces: []engine.Piece{{Note: "n", Count: 2, Seat: engine.Seat{Index: 1, Of: 3, Stacked: true}, Span: at}},
		Boards: []engine.Board{
			{At: at, Rows: 3, Cols: 4, Title: engine.Say("바닥", "Floor"), Numbered: true, From: at},
			{Numbered: true, Turn: -1, Bare: true},
		},
		Edges: []engine.Edge{{At: at, Side: engine.Left, Role: "a", Style: engine.Dashed}},
		Spins: []engine.Spin{{From: at, Rows: 2, Cols: 3, Turn: -1}},
		Wraps: true, Round: true,
	}, 0, 0, engine.Locale{English: true})
	if !json.Valid([]byte(full)) {
		t.Errorf("not JSON: %s", full)
	}
	for key, value := range map[string]string{
		`"note":`: `"n"`, `"count":`: `2`, `"seat":`: `[1,3,true]`, `"span":`: `[1,2]`, `"wraps":`: `true`, `"round":`: `true`,
		`"boards":`: `[{"at":[1,2],"rows":3,"cols":4,"title":"Floor","first":[1,2]},{"at":[0,0],"rows":0,"cols":0,"bare":true}]`,
		`"edges":`:  `[[1,2,"a",3,4]]`,
		`"spins":`:  `[{"from":[1,2],"rows":2,"cols":3,"to":[0,0],"turn":-1}]`,
	} {
		if !strings.Contains(full, key+value) {
			t.Errorf("got %s\nwant it to hold %s", full, key+value)
		}
		if strings.Contains(plain, key) {
			t.Errorf("a plain scene has %s", key)
		}
	}
}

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
