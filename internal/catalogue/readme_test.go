package catalogue

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"kankan/engine"
	"kankan/engine/problems"
)

var update = flag.Bool("update", false, "rewrite the tables of problems in the READMEs")

const tableStart, tableEnd = "<!-- make readme writes this table -->\n", "<!-- end of the table -->\n"

var inKorean = strings.NewReplacer("Samsung", "삼성", "H1", "상반기", "H2", "하반기", "AM", "오전", "PM", "오후")

func table(english bool) string {
	text := "| ID | 문제 | 번호 | 재생할 수 있는 크기 |\n"
	if english {
		text = "| ID | Problem | Number | Plays up to |\n"
	}
	text += "| --- | --- | --- | --- |\n"
	for _, p := range problems.All() {
		title, number, size := p.Title.In(engine.Locale{}), inKorean.Replace(p.Number), p.Form.Scale()
		if other := p.Title.In(engine.Locale{English: true}); english && other != title {
			title, number = title+", "+other, p.Number
		}
		text += fmt.Sprintf("| `%s` | %s | %s | %s = %d |\n", p.ID, title, number, size.Name, size.HardMax)
	}
	return text
}

func TestTheReadmesListEveryProblem(t *testing.T) {
	for path, english := range map[string]bool{"../../README.md": true, "../../README.ko.md": false} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		before, rest, _ := strings.Cut(string(data), tableStart)
		_, after, _ := strings.Cut(rest, tableEnd)
		want := before + tableStart + "\n" + table(english) + "\n" + tableEnd + after
		if *update {
			err = os.WriteFile(path, []byte(want), 0o644)
		}
		if err != nil || !*update && string(data) != want {
			t.Errorf("%s is out of date: run make readme (%v)", path, err)
		}
	}
}
