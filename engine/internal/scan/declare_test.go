package scan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/internal/scan/scantest"
)

func like(id string) *engine.Problem {
	all := scantest.Layouts()
	return all[slices.IndexFunc(all, func(p *engine.Problem) bool { return p.ID == "like-"+id })]
}

func TestDeclaredLayoutsReadAndWrite(t *testing.T) {
	ranks := "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n"
	const ranked = "[1 2 3 4 2 3 4 1 3 4 1 2 4 1 2 3]"
	for _, c := range []struct{ id, text, want string }{
		{"maze", "2 2 8\n0 9\n3 0\n1 1\n1 1\n2 2\n", "{2 2 [0 9 3 0]} [8] [] [[[1 1] [1 1]] [[2 2]]]"},
		{"fireballs", "2 1 5\n1 2 7 8 3\n", "{2 2 [0 0 0 0]} [5] [] [[[1 2 7 8 3]]]"},
		{"fireballs", "2 0 5\n", "{2 2 [0 0 0 0]} [5] [] [[]]"},
		{"heaters", "2 3 1\n0 1 0\n5 0 0\n1\n2 3 1\n", "{2 3 [0 1 0 5 0 0]} [1] [] [[[2 3 1]]]"},
		{"heaters", "2 2 1\n0 1\n5 0\n0\n", "{2 2 [0 1 5 0]} [1] [] [[]]"},
		{"fishbowls", "4 7\n5 20 3 1\n", "{1 4 [5 20 3 1]} [7] [] []"},
		{"escape", "2 2 0\n0 1\n3 4\n" + strings.Repeat("0 1\n1 2\n", 5), "{2 2 [0 1 3 4]} [2] [" + strings.Repeat(" {2 2 [0 1 1 2]}", 5)[1:] + "] [[]]"},
		{"stacks", "2 1\n0 1\n2 0\n2 1 4\n", "{2 2 [0 1 2 0]} [] [] [[[2 1 4]]]"},
		{"dice", "1 2 1 2 3\n7 0\n4 4 1\n", "{1 2 [7 0]} [] [] [[[1 2]] [[4] [4] [1]]]"},
		{"dice", "1 1 1 1 0\n7\n\n", "{1 1 [7]} [] [] [[[1 1]] []]"},
		{"clones", "1 3\n4 3 2\n1 4\n", "{4 4 [" + strings.Repeat(" 0", 16)[1:] + "]} [3] [] [[[4 3 2]] [[1 4]]]"},
		{"medusa", "2 2\n1 1 2 2\n1 2 2 1\n0 1\n0 0\n", "{2 2 [0 1 0 0]} [] [] [[[1 1 2 2]] [[1 2] [2 1]]]"},
		{"medusa", "2 0\n1 1 2 2\n\n0 1\n0 0\n", "{2 2 [0 1 0 0]} [] [] [[[1 1 2 2]] []]"},
		{"mintchoco", "2 1\nTC\nMT\n10 2\n3 44\n", "{2 2 [0 1 2 0]} [1] [{2 2 [10 2 3 44]}] []"},
		{"adultshark", "2 2 9\n1 0\n0 2\n4 1\n" + ranks + ranks, "{2 2 [1 0 0 2]} [2 9] [] [[[4] [1]] [" + ranked + " " + ranked + "]]"},
		{"belt", "2 3\n1 2 3 4\n", "{2 2 [1 2 3 4]} [3] [] []"},
	} {
		p := like(c.id)
		s, err := p.Read(c.text)
		if got := fmt.Sprint(s.Grid, s.Params, s.Layers, s.Listings); err != nil || got != c.want || p.Write(s) != c.text {
			t.Errorf("%s: got %s, %v from\n%s", c.id, got, err, c.text)
		}
	}
}

func TestDeclaredLayoutsPointAtTheFault(t *testing.T) {
	for _, c := range []struct{ id, text, want string }{
		{"maze", "2 1 8\n0 9\n3 0\n1 3\n2 2\n", "Line 4, column 3: Expected a whole number from 1 to 2 for column c, found “3”."},
		{"maze", "2 2 8\n0 9\n3 0\n1 1\n2 2\n", "Line 5, column 4: Expected the value, found the end of the input."},
		{"fireballs", "2 1 5\n1 2 7 8 5\n", "Line 2, column 9: Expected a whole number from 1 to 4 for direction d, found “5”."},
		{"fireballs", "2 2 5\n1 2 7 8\n1 2 7 8 3\n", "Line 2, column 8: Expected direction d, found nothing."},
		{"fishbowls", "6 7\n1 1 1 1 1 1\n", "Line 1, column 1: Expected one of 4, 8 and so on up to 288 for value N, found “6”."},
		{"dice", "1 2 2 1 1\n7 0\n4\n", "Line 1, column 5: Expected a whole number from 1 to 1 for row r, found “2”."},
		{"dice", "1 2 1 1 2\n7 0\n4 4 1\n", "Line 3, column 5: Expected the end of the input, found “1”."},
		{"mintchoco", "2 1\nTC\nMX\n1 2\n3 4\n", "Line 3, column 2: Expected T, C, M in a cell, found “X”."},
		{"belt", "2 3\n1 2 3\n", "Line 2, column 6: Expected 4 values"},
	} {
		if _, err := like(c.id).Read(c.text); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.id, err, c.want)
		}
	}
}
