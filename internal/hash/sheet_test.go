package hash

import (
	"reflect"
	"testing"

	"kankan/engine"
)

func TestSheetsThatVersion1CannotHold(t *testing.T) {
	form := &engine.Form{Rows: engine.Field{HardMax: 9}, List: [2]engine.Field{{HardMax: 9}}}
	for name, sheet := range map[string]engine.Sheet{
		"no grid":          {},
		"an unsorted list": {Grid: engine.NewGrid(1, 1), List: [][2]int{{5, 1}, {2, -3}}},
	} {
		got, ok := unpackSheet(packSheet(sheet, 2), 2, form)
		if fitsFirstVersion(sheet) || !ok || !reflect.DeepEqual(got, sheet) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
