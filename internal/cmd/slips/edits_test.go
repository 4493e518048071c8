package main

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEdits(t *testing.T) {
	for _, test := range []struct {
		lang   language
		source string
		want   []string
	}{
		{python, "a < b", []string{"a <= b"}},
		{python, "0<=r>=c", []string{"0<r>=c", "0<=r>c"}},
		{python, "a += 1", []string{"a = 1"}},
		{python, "a[i - 1] -= f(x)+1", []string{"a[i] -= f(x)+1", "a[i - 1] = f(x)+1", "a[i - 1] -= f(x)"}},
		{python, "if a: break\r\ncontinue", []string{"if a: continue\r\ncontinue", "if a: break\r\nbreak"}},
		{python, "a = n - 1 if b else -1", []string{"a = n if b else -1"}},
		{python, "return -1, [0, -1], a + 10, a + 1.5, a + 1e9, a + 1 * b, a[::-1], breaks", nil},
		{python, "def f() -> int: a << 1 >> b\n-1", nil},
		{python, "'a < b' \"\\\" + 1\" # a < b's\n'''\nbreak ' '''\n\"\"\"\na += 1\"\"\"", nil},
		{python, "'#' < b # 한글", []string{"'#' <= b # 한글"}},
		{cpp, "#include <bits/stdc++.h>\nvector<pair<int, int> > v; map<int, set<int>> m; cin >> p->x; i++; a <<= 1;", nil},
		{cpp, "// a < b\n/* break;\n a += 1 */ R\"(\n a < \" b)\"; '<';", nil},
		{cpp, "1'000 < n + 1'0; '\"' > c;", []string{"1'000 <= n + 1'0; '\"' > c;", "1'000 < n + 1'0; '\"' >= c;"}},
		{cpp, "r < 0 || r > n", []string{"r <= 0 || r > n", "r < 0 || r >= n"}},
		{java, "List<int[]> a = new ArrayList<>(); f(x -> x >>> 1); \"\"\"\n a < b \"\"\";", nil},
		{java, "case -1: return a.size() - 1;", []string{"case -1: return a.size();"}},
	} {
		var got []string
		for _, e := range edits(test.lang, test.source) {
			got = append(got, e.apply(test.source))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s %q: got %q, want %q", test.lang, test.source, got, test.want)
		}
	}
}

func TestPlaceCountsPastComments(t *testing.T) {
	const source = "/* 한글\n */\nif (a < b)"
	if line, column := edits(cpp, source)[0].place(source); line != 3 || column != 7 {
		t.Errorf("got line %d, column %d, want 3 and 7", line, column)
	}
}

func TestShuffledTakesKindsInTurn(t *testing.T) {
	all := edits(python, "a < b < c < d < e < f < g\na += b + 1\nbreak")
	order := func(seed uint64) []edit { return shuffled(all, rand.New(rand.NewPCG(seed, 0))) }
	kinds := map[string]bool{}
	for _, e := range order(1)[:4] {
		kinds[e.kind] = true
	}
	if len(kinds) != 4 {
		t.Errorf("the first four are of the kinds %v", kinds)
	}
	if !slices.Equal(order(1), order(1)) || slices.Equal(order(1), order(2)) {
		t.Error("the seed alone should decide the order")
	}
	if sorted := slices.SortedFunc(slices.Values(order(1)), func(a, b edit) int { return a.start - b.start }); !slices.Equal(sorted, all) {
		t.Errorf("got %v, want each of %v once", sorted, all)
	}
}
