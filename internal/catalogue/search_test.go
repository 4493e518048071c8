package catalogue

import (
	"slices"
	"strings"
	"testing"

	"kankan/engine/problems"
)

func TestSearch(t *testing.T) {
	c := Catalogue{Entries: Read(Write(List(problems.All())))}
	for query, want := range map[string]string{
		"백준 3190": "snake 3190", "3190번": "snake 3190", "boj 3190": "snake 3190", "BOJ3190": "snake 3190", "[백준] #3190 뱀": "snake 3190",
		"2048 hard": "2048 12094", "2048(Easy)": "2048 12100", "백준 12094번": "2048 12094", "2048": "2048 2048",
		"팩맨": "clones clones", "시공의돌풍": "dust 17144", "아기상어": "shark shark", "ㅇㄱㅅㅇ": "shark shark", "캐슬 ㄷㅍ": "castle castle",
		"술래잡기": "seeker seeker", "코드트리 빵": "bread bread", "코드트리빵": "bread bread", "주사위 굴리기 2": "dice2 dice2", "dice2": "dice2 dice2",
		"2023년 상반기 오후": "maze maze", "Rudolph’s": "rudolph rudolph", "미세먼지 안녕": "dust dust",
	} {
		if found := c.Search(query); len(found) == 0 || found[0].ID+" "+found[0].Name != want {
			t.Errorf("%s: %d found, want %s first: %v", query, len(found), want, found[:min(1, len(found))])
		}
	}
	for query, want := range map[string]int{"": len(c.Entries), "삼성": len(c.Entries), "3190번": 1, "백준 99999": 0, "없는 문제": 0} {
		if got := len(c.Search(query)); got != want {
			t.Errorf("%q finds %d, want %d", query, got, want)
		}
	}
}

func TestEveryProblemIsFiledAndComesFirstByItsTitles(t *testing.T) {
	c := Catalogue{Entries: List(problems.All())}
	if !slices.Equal(Read(Write(c.Entries)), c.Entries) {
		t.Error("Read does not undo Write")
	}
	for _, e := range c.Entries {
		if e.Techniques == "" {
			t.Errorf("%s has no technique", e.ID)
		}
		for _, title := range []string{e.ID, e.Korean, e.English, strings.ReplaceAll(e.Korean, " ", ""), e.Twin} {
			if found := c.Search(title); title != "" && (len(found) == 0 || found[0].ID != e.ID) {
				t.Errorf("%s does not find %s first", title, e.ID)
			}
		}
	}
}
