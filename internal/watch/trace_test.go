package watch

import (
	"slices"
	"strings"
	"testing"

	"kankan/engine/problems"
)

func TestValuesAreReadAsEachLanguageWritesThem(t *testing.T) {
	for text, want := range map[string][]int{
		`[[1, 2], (3, -4)]`:      {1, 2, 3, -4},
		`[true False None 2.0]`:  {1, 0, Unknown, 2},
		`<r: 1, c: [2 ~]>`:       {1, 2},
		`{(0, 1): 5, (2, 3): 6}`: {5, 6},
		`['#.', "\'"]`:           {'#', '.', '\''},
		`[inf -inf 2147483647]`:  {infinity, -infinity, infinity},
		`[0.5 nan]`:              {Unknown, Unknown},
		`[1, [2`:                 {1, 2},
		`{1: 2, 3}`:              {Unknown},
	} {
		if got := readValue(text).leaves(nil); !slices.Equal(got, want) {
			t.Errorf("%s holds %v, want %v", text, got, want)
		}
	}
	if got := readValue("[[1 ~] ~]").at(5).at(7); got.kind != number || got.number != 0 {
		t.Errorf("what a fixed array leaves out is %+v, want 0", got)
	}
}

const twoTurns = "p 1 0 s 1\np 2 0 l 2\np 3 2 t 2\np 4 3 s 3\nv 1 0 a\ns 1\n= 1 [0, 0]\ns 2\ns 3\ns 4\n= 1 [1, 0]\ne 3\ns 3\ns 4\n= 1 [1, 1]\n"

func TestAStatementEndsWithItsChanges(t *testing.T) {
	for _, finished := range []bool{true, false} {
		p := newProgram()
		trace := p.read(twoTurns, finished)
		var got []string
		for _, id := range trace.visits[p.site(site{-1, 4})] {
			got = append(got, p.variables[0].texts[trace.versionAt(0, trace.nodes[id].end)])
		}
		// A crash leaves the second turn unfinished.
		if want := []string{"[1, 0]", "[1, 1]"}[:1+count(finished)]; !slices.Equal(got, want) {
			t.Errorf("finished %v: the statement left %v, want %v", finished, got, want)
		}
	}
}

func TestEachCallerHasItsOwnSitesButARecursionDoesNot(t *testing.T) {
	const called = "c 1\ns 2\nc 1\ns 2\nr\nr\n"
	p := newProgram()
	trace := p.read("p 1 0 f 1\np 2 1 s 2\np 3 0 s 3\np 4 0 s 4\ns 3\n"+called+"s 4\n"+called, true)
	var visits []int
	for id, s := range p.sites {
		if s.point == 2 {
			visits = append(visits, len(trace.visits[id]))
		}
	}
	if !slices.Equal(visits, []int{2, 2}) {
		t.Errorf("the body's sites have %v visits, want 2 for each of two callers", visits)
	}
}

func FuzzLearn(f *testing.F) {
	for i, trace := range []string{twoTurns, "", "r\nr\ne 9\ns 9\nc 9\n= 3 [", "p 1 1 t 1\np 2 1 l 0\ns 1\ns 2\nv 1 7 a\n= 1 <:{'", strings.Repeat("c 1\n", 50)} {
		for problem := range 3 {
			f.Add(trace, uint8(problem), i%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, trace string, problem uint8, finished bool) {
		p := problems.All()[int(problem)%len(problems.All())]
		in, _ := p.Parse(p.Mistakes[0].Trap, nil)
		runs := []Run{{Input: in, Trace: trace, Finished: finished, Shown: true}, {Input: in, Trace: trace, Passed: true, Finished: true}}
		if r := Learn("", runs, nil).Result(0, nil); r.Summary.IsZero() || len(r.Lines) > mostLines {
			t.Errorf("the result is %+v", r)
		}
	})
}
